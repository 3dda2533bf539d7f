import type { SetupOptions } from '../setup/options';
import { setUp } from '../setup/setup';
import { print } from './output';

export async function setup(options: SetupOptions): Promise<number> {
  return (await setUp(options, (line) => print([line]))) ? 0 : 1;
}
