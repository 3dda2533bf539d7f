import { dirname } from 'node:path';
import { shellWord } from '../text/quote';

/** A file of this copy's `dist/`, where each bundle has a folder. */
export const inDist = (file: string): string => [dirname(__dirname), file].join('/');

/** The command line of this very copy. */
export const thisCopy = (): string => [process.execPath, inDist('cli.js')].map(shellWord).join(' ');
