// Over minutes of sampling, V8 would load its optimizing compilers and widen its young heap: 10 MiB, for no gain here.
const frugalFlags = '--turbo-filter=~ --maglev-filter=~ --semi-space-growth-factor=1';
const defaultFlags = '--turbo-filter=* --maglev-filter=* --semi-space-growth-factor=2';

// A shorter run need not pay for loading `node:v8`.
const longRun = 1000;

/** Keeps this process's memory flat until the returned function is called. */
export function holdFootprint(): () => void {
  let v8: typeof import('node:v8') | undefined;
  const timer = setTimeout(() => {
    v8 = require('node:v8') as typeof import('node:v8');
    v8.setFlagsFromString(frugalFlags);
  }, longRun);
  return () => {
    clearTimeout(timer);
    // The code cache is written at exit, and the next run would reject one made under other flags.
    v8?.setFlagsFromString(defaultFlags);
  };
}
