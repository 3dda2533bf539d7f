import { writeSync } from 'node:fs';
import { errorCode } from '../text/errors';
import { pause } from './pause';

/** Not through Node's streams, which are slow to set up and change the mode of a pipe that the command shares. */
export function writeWhole(descriptor: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // With nobody reading, the exit code still tells the result.
      if (errorCode(error) !== 'EAGAIN') return;
      pause(5);
    }
  }
}
