/** Node's own way out first takes its heap apart, which the next step would wait for. */
export function exitOnceWritten(): void {
  process.stdout.write('', () => process.exit());
}
