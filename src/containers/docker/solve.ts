import { BinaryReader, BinaryWriter, WireType } from '@bufbuild/protobuf/wire';

/** BuildKit's calls that hand a Dockerfile to a frontend, with the numbers of their fields. */
const solveCalls: Record<string, { frontend: number; options: number; cacheImports?: number }> = {
  '/moby.buildkit.v1.frontend.LLBBridge/Solve': { frontend: 2, options: 3, cacheImports: 12 },
  '/moby.buildkit.v1.Control/Solve': { frontend: 6, options: 7 },
};

const parentOption = 'cgroup-parent';
const sharedCacheOptions = ['cache-from', 'cache-imports', 'build-arg:BUILDKIT_INLINE_CACHE'];
// gRPC's frame: whether the message is compressed, and its length.
const headerBytes = 5;

export interface Solve {
  cgroupParent: string | undefined;
  /** Whether it takes its cache from builds elsewhere, or gives it to them. */
  sharesCache: boolean;
  /** The request, with its `RUN` lines below this group. */
  under(cgroupParent: string): Buffer;
}

export const isSolve = (path: string): boolean => Object.hasOwn(solveCalls, path);

/** Undefined for a request that starts no frontend. */
export function parseSolve(path: string, frame: Buffer): Solve | undefined {
  const numbers = solveCalls[path];
  if (!numbers || frame[0] !== 0) return undefined;
  const fields = fieldsOf(frame.subarray(headerBytes));
  if (!textOf(fields, numbers.frontend)) return undefined;
  const entries = fields.filter(({ number }) => number === numbers.options).map(({ bytes }) => fieldsOf(bytes));
  const options = new Map(entries.map((entry) => [textOf(entry, 1), textOf(entry, 2)]));
  return {
    cgroupParent: options.get(parentOption) || undefined,
    sharesCache:
      fields.some(({ number }) => number === numbers.cacheImports) ||
      sharedCacheOptions.some((name) => !['', '0', 'false', '[]', 'null'].includes(options.get(name) ?? '')),
    under(cgroupParent) {
      // A later entry of a map replaces an earlier one.
      const entry = new BinaryWriter().tag(numbers.options, WireType.LengthDelimited).fork();
      entry.tag(1, WireType.LengthDelimited).string(parentOption).tag(2, WireType.LengthDelimited).string(cgroupParent);
      const longer = Buffer.concat([frame, entry.join().finish()]);
      longer.writeUInt32BE(longer.length - headerBytes, 1);
      return longer;
    },
  };
}

type Field = { number: number; bytes: Uint8Array };

/** Those that hold text or a message. */
function fieldsOf(message: Uint8Array): Field[] {
  const reader = new BinaryReader(message);
  const fields: Field[] = [];
  while (reader.pos < reader.len) {
    const [number, type] = reader.tag();
    if (type === WireType.LengthDelimited) fields.push({ number, bytes: reader.bytes() });
    else reader.skip(type, number);
  }
  return fields;
}

const textOf = (fields: Field[], wanted: number): string =>
  Buffer.from(fields.findLast(({ number }) => number === wanted)?.bytes ?? []).toString();
