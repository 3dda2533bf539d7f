import type { Values } from '../plan/option-table';
import { adviceLines } from '../report/render/text';
import { runChecks } from './checks';
import type { commands } from './commands';
import { print, printJson } from './output';

const marks = { ok: '[ ok ]', note: '[note]', failed: '[FAIL]' };

export async function doctor(options: Values<typeof commands.doctor.options>): Promise<number> {
  const checks = await runChecks(options['new-scope']);
  const ok = checks.every(({ status }) => status !== 'failed');
  if (options.json) printJson({ ok, checks });
  else
    print(
      checks.flatMap(({ name, status, detail, fixes }) => [
        `${marks[status]} ${name}: ${detail}`,
        ...adviceLines(fixes),
      ]),
    );
  return ok ? 0 : 1;
}
