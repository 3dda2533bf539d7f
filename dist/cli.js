#!/bin/sh
':' /* 2>/dev/null
_open= _free=
if [ -r /proc/$$/environ ]; then
  for _fd in /proc/$$/fd/*; do [ -e $_fd ] && ! [ $_fd -ef "$0" ] && _open="$_open ${_fd#/proc/$$/fd/}"; done
  for _fd in 3 4 5 6 7 8 9; do [ -e /proc/$$/fd/$_fd ] || _free=$_fd; done
fi
[ -n "$_free" ] || exec node "$0" "$@"
_seen=$(echo $_open; ulimit -Sn; command -p grep SigIgn /proc/self/status; command -p od -An -v -tx1 /proc/$$/environ)
unset NODE_OPTIONS
export LIMIT_ACTION_CALLER=$_free
eval 'exec '$_free'<<END
$_seen
END'
exec node "$0" "$@"
*/;
const [command, word, ...more] = process.argv.slice(2);
const isShell = command === 'shell' && process.env.LIMIT_ACTION_LINK && ![word, ...more].includes('--help');
const isHook = command === 'hook' && ['started', 'completed'].includes(word) && more.length === 0;
require(`./${command === 'run' ? 'cli-run' : isShell ? 'job-shell' : isHook ? 'job-hook' : 'cli-tools'}/index.js`);
