// Ending the process is safe: the launcher's watchdog then kills the command.
process.on('uncaughtException', (error) => {
  process.exitCode = 125;
  console.error('limit-action: internal error:', error);
  process.exit();
});
