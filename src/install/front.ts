import { shellWord } from '../text/quote';

/** Names the descriptor that holds what the front saw. */
export const callerVariable = 'LIMIT_ACTION_CALLER';

/**
 * The lines of `sh` that start the command line. Before our code runs, Node forgets which signals were ignored, raises
 * the limit on open files, and hides which descriptors it was given; and the shell itself rewrites variables. So they
 * are noted here, in a here-document, which keeps values out of `ps`. No `*` may stand before a `/`: in `dist/cli.js`
 * this is a comment. `entry` is a shell word.
 */
export const frontLines = (node: string, entry: string): string => `_open= _free=
if [ -r /proc/$$/environ ]; then
  for _fd in /proc/$$/fd/*; do [ -e $_fd ] && ! [ $_fd -ef "$0" ] && _open="$_open \${_fd#/proc/$$/fd/}"; done
  for _fd in 3 4 5 6 7 8 9; do [ -e /proc/$$/fd/$_fd ] || _free=$_fd; done
fi
[ -n "$_free" ] || exec ${shellWord(node)} ${entry} "$@"
_seen=$(echo $_open; ulimit -Sn; command -p grep SigIgn /proc/self/status; command -p od -An -v -tx1 /proc/$$/environ)
unset NODE_OPTIONS
export ${callerVariable}=$_free
eval 'exec '$_free'<<END
$_seen
END'
exec ${shellWord(node)} ${entry} "$@"
`;

/** A `limit-action` command that runs the `dist/cli.js` at `cli` on the Node at `node`. */
export const frontScript = (node: string, cli: string): string => `#!/bin/sh\n${frontLines(node, shellWord(cli))}`;
