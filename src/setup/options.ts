import { optional, toggle, type Values } from '../plan/option-table';
import { BadValue, parseMemoryOrShare } from '../plan/units';
import { quote } from '../text/quote';

function parseUnits(text: string): string[] {
  return text.split(/\s*,\s*/).map((name) => {
    if (!/^[\w:.@\\][\w:.@\\-]*$/.test(name) || /\.(scope|slice|socket|target|timer)$/.test(name)) {
      throw new BadValue(
        `${quote(name)} is not the name of a service. \`systemctl list-units --type service\` lists them.`,
      );
    }
    return name.endsWith('.service') ? name : `${name}.service`;
  });
}

export const setupOptions = {
  unit: optional(parseUnits, 'The services to change, with commas between them. By default, all `actions.runner.*`.'),
  'shared-memory': optional(parseMemoryOrShare, 'Put the runners in one slice with this memory cap, such as `48G`.'),
  restart: toggle(false, 'Restart the runners that need it, unless they are running a job.'),
  'dry-run': toggle(false, 'Show the changes, and make none.'),
  undo: toggle(false, 'Remove all that setup wrote.'),
};

export type SetupOptions = Values<typeof setupOptions>;
