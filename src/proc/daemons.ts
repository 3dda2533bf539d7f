import { readdirSync } from 'node:fs';
import { argumentsOf, readProcessFile, variablesOf } from './read';

/**
 * The start of the path of our sockets for Docker. Not in TMPDIR, which may be too long for a socket's address. The dot
 * keeps it from a script's `rm -rf /tmp/*`.
 */
export const proxyPrefix = '/tmp/.limit-action-';

/** Tools whose client hands the work to a server. Command lines are matched, never kept. */
const tools = [
  { tool: 'Docker', client: /^docker(-compose|-buildx)?$/, server: /^[^\0]*dockerd(\0|$)/, mayBeRemote: true },
  { tool: 'sccache', client: /^sccache$/, server: /^[^\0]*sccache(\0--start-server)?\0?$/ },
  {
    tool: 'Gradle',
    client: /^java$/,
    clientArguments: /gradle-(wrapper|launcher|gradle-cli-main)/,
    server: /GradleDaemon/,
  },
  { tool: 'Bazel', client: /^bazel(isk|-real)?$/, server: /^bazel\(/ },
];

export function toolOfClient(pid: number, name: string): string | undefined {
  const match = tools.find(({ client }) => client.test(name));
  if (match?.tool === 'Docker' && !goesPastProxy(pid)) return undefined;
  if (!match?.clientArguments) return match?.tool;
  const commandLine = readProcessFile(pid, 'cmdline') ?? '';
  return match.clientArguments.test(commandLine) && !match.server.test(commandLine) ? match.tool : undefined;
}

/** A process that has just ended shows nothing, and counts as innocent. */
function goesPastProxy(pid: number): boolean {
  const [, command] = argumentsOf(pid);
  // A script by that name has yet to choose.
  if (command === undefined || command === 'context' || command.endsWith('/docker')) return false;
  const uid = readProcessFile(pid, 'status')?.match(/^Uid:\s+(\d+)/m)?.[1];
  const variable = variablesOf(pid);
  if (variable('PATH') === undefined) return uid !== undefined && Number(uid) !== process.getuid?.();
  return !variable('DOCKER_HOST')?.startsWith(`unix://${proxyPrefix}`);
}

/** Of the tools whose client was seen, those with no server among the processes that `isInside` accepts. */
export function toolsServedOutside(seen: Set<string>, isInside: (pid: number) => boolean): string[] {
  if (seen.size === 0) return [];
  const processes = readdirSync('/proc')
    .map(Number)
    .filter(Number.isInteger)
    .map((pid) => ({ pid, commandLine: readProcessFile(pid, 'cmdline') ?? '' }));
  return tools.flatMap(({ tool, server, mayBeRemote }) => {
    if (!seen.has(tool)) return [];
    const servers = processes.filter(({ commandLine }) => server.test(commandLine));
    return !servers.some(({ pid }) => isInside(pid)) && (mayBeRemote || servers.length > 0) ? tool : [];
  });
}
