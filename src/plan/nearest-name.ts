import { distance } from 'fastest-levenshtein';

/** What other tools call our options. */
const otherNames: Record<string, string[]> = {
  memory: ['mem', 'ram', 'memorymax', 'maxmemory', 'memorylimit', 'memlimit', 'maxmem', 'memorybytes', 'limitmemory'],
  swap: ['memoryswap', 'memoryswapmax', 'maxswap', 'swapmax', 'swaplimit'],
  'memory-reservation': ['memorylow', 'memorymin', 'memreservation'],
  'max-processes': [
    'pids',
    'pidsmax',
    'maxpids',
    'pidslimit',
    'tasksmax',
    'processes',
    'nproc',
    'maxprocs',
    'processlimit',
  ],
  cpus: ['cpu', 'cpuquota', 'cpumax', 'maxcpu', 'maxcpus', 'cpulimit', 'cores'],
  nofile: ['openfiles', 'maxopenfiles', 'maxfiles', 'limitnofile'],
  timeout: ['timeoutminutes', 'timeoutseconds', 'timelimit'],
};

const letters = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');
const sorted = (name: string): string => [...name].sort().join('');

/** The known name that `typed` most likely stands for, if any is close. */
export function nearestName(typed: string, known: readonly string[]): string | undefined {
  const word = letters(typed);
  const synonym = known.find((name) => Object.hasOwn(otherNames, name) && otherNames[name]?.includes(word));
  if (synonym) return synonym;

  let nearest: string | undefined;
  let least = word.length > 5 ? 3 : 2;
  for (const name of known) {
    const target = letters(name);
    const edits = distance(word, target);
    // Swapping two letters is one slip, but two edits.
    const slips = edits === 2 && sorted(word) === sorted(target) ? 1 : edits;
    if (slips < least) [nearest, least] = [name, slips];
  }
  return nearest;
}
