// The commands that `run` need not load.
export { doctor } from './doctor';
export { setup } from './setup';
export { status } from './status';
export { translateLimits } from './translate';
