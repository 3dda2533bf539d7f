export { asRefusal } from '../refusal';
export { parseManifest } from './manifest';
export { parsePolicy } from './policy';
