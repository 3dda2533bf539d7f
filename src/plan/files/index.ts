export { parseManifest } from './manifest';
export { parsePolicy } from './policy';
