// The least that a Node action can do to run a script.
require('node:child_process')
  .spawn('bash', ['-e', '-c', process.env.INPUT_RUN], { stdio: 'inherit' })
  .on('exit', (code) => {
    process.exitCode = code;
  });
