import { choice, optional, toggle, type Values } from '../plan/option-table';
import { BadValue, parseMemoryOrShare } from '../plan/units';
import { quote } from '../text/quote';

function parseUnits(text: string): string[] {
  const names = text.split(/\s*,\s*/).map((name) => {
    if (!/^[\w:.@\\][\w:.@\\-]*$/.test(name) || /\.(scope|slice|socket|target|timer)$/.test(name)) {
      throw new BadValue(
        `${quote(name)} is not the name of a service. \`systemctl list-units --type service\` lists them.`,
      );
    }
    return name.endsWith('.service') ? name : `${name}.service`;
  });
  return [...new Set(names)];
}

export const setupOptions = {
  unit: optional(parseUnits, 'The services to change, with commas between them. By default, all `actions.runner.*`.'),
  'all-jobs': {
    ...choice(
      ['auto', 'true', 'false'],
      "Put every job under the policy, through the runner's job hooks. `false` takes the hooks away, and `auto` keeps the host as it is.",
    ),
    isSwitch: true,
  },
  'shared-memory': optional(
    (text) => (text.toLowerCase() === 'unlimited' ? ('unlimited' as const) : parseMemoryOrShare(text)),
    'Put the runners in one slice with this memory cap, such as `48G`. `unlimited` drops the cap.',
  ),
  restart: toggle(false, 'Restart the runners that need it, unless they are running a job.'),
  wait: toggle(false, 'Restart them, and each busy one when its job ends.'),
  'dry-run': toggle(false, 'Show the changes, and make none.'),
  undo: toggle(false, 'Remove all that setup wrote, except the history.'),
};

export type SetupOptions = Values<typeof setupOptions>;
