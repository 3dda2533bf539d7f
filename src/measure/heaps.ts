import { MiB } from '../plan/units';

/** A process whose runtime sizes its heap from the memory limit. */
export interface Heap {
  runtime: 'jvm' | 'node';
  name: string;
  /** Of the limit. */
  share: number;
  /** What it may take under any limit. */
  leastBytes: number;
  /** The most that the whole process held. */
  bytes: number;
}

export function runtimeOf(name: string): Heap['runtime'] | undefined {
  if (['java', 'javac', 'javadoc', 'jshell'].includes(name)) return 'jvm';
  return name === 'node' || name.startsWith('npm ') || name === 'npm' ? 'node' : undefined;
}

export const optionVariables = {
  jvm: ['JAVA_TOOL_OPTIONS', 'JDK_JAVA_OPTIONS', '_JAVA_OPTIONS'],
  node: ['NODE_OPTIONS'],
};

/** From a process's arguments and option variables. Undefined where they fix the heap's size. */
export function heapRule(runtime: Heap['runtime'], options: string): Pick<Heap, 'share' | 'leastBytes'> | undefined {
  if (runtime === 'node') {
    return /--max[-_]old[-_]space[-_]size[= ]\d/.test(options) ? undefined : { share: 0.5, leastBytes: 200 * MiB };
  }
  if (/-Xmx\d|-XX:MaxHeapSize=/.test(options)) return undefined;
  const percentage = Number([...options.matchAll(/-XX:MaxRAMPercentage=([\d.]+)/g)].at(-1)?.[1]) || 25;
  return { share: percentage / 100, leastBytes: 0 };
}
