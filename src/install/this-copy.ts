import { dirname } from 'node:path';

/** A file of this copy's `dist/`, where each bundle has a folder. */
export const inDist = (file: string): string => [dirname(__dirname), file].join('/');
