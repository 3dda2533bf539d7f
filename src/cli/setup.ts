import type { SetupOptions } from '../host/setup/options';
import { setUp } from '../host/setup/setup';
import { print } from './output';

export async function setup(options: SetupOptions): Promise<number> {
  return (await setUp(options, (line) => print([line]))) ? 0 : 1;
}
