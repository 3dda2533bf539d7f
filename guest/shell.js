const { spawn } = require('node:child_process');

const word = (text) => `'${String(text).replaceAll("'", `'\\''`)}'`;

/** Runs a program with `input` on its stdin. */
function capture([program, ...args], input = '', options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, options);
    const chunks = { stdout: [], stderr: [] };
    for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => chunks[name].push(chunk));
    child.stdin.on('error', () => {}).end(input);
    child.on('error', reject).on('close', (exitCode) => {
      resolve({
        exitCode,
        stdout: Buffer.concat(chunks.stdout).toString(),
        stderr: Buffer.concat(chunks.stderr).toString(),
      });
    });
  });
}

async function mustSucceed(running) {
  const { exitCode, stdout, stderr } = await running;
  if (exitCode !== 0) throw new Error(`A set-up command exited with ${exitCode}:\n${stdout}${stderr}`);
  return stdout.trim();
}

/** The braces make bash read the whole script before any of it can read stdin. */
const whole = (script) => `{\n${script}\n} </dev/null\n`;

module.exports = { capture, mustSucceed, whole, word };
