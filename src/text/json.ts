/** JSON, and so YAML, with an escape for whatever a terminal, the runner or an editor might obey or change. */
export function inertJson(value: unknown, indent?: number): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(/[^\n -~\u00a1-\u1fff\u3001-\ufdff]|(?<=#)#/g, escaped);
}
