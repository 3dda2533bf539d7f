import { quote } from '../text/quote';

export const KiB = 1024;
export const MiB = 1024 * KiB;
export const GiB = 1024 * MiB;

/** A value that can't be used. Its message says why and what to write instead. */
export class BadValue extends Error {}

export interface Share {
  percent: number;
}

const decimal = String.raw`((?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?)`;
const sizePattern = new RegExp(String.raw`^${decimal}\s*(?:([kmgt])(i?b?)|b)?$`);
const percentPattern = new RegExp(String.raw`^${decimal}\s*%$`);
const decimalPattern = new RegExp(`^${decimal}$`);
const durationPart = new RegExp(
  String.raw`${decimal}\s*(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?)\s*`,
  'gy',
);
// Node's timers overflow at 24.8 days.
const longestDuration = 24 * 24 * 3600;

function notA(kind: string, text: string, examples: string): BadValue {
  if (/^[+-]/.test(text)) return new BadValue(`${quote(text)} has a sign. Write ${examples}.`);
  if (/\d,\d/.test(text)) {
    return new BadValue(`${quote(text)} has a comma, which is ambiguous. Use a point for decimals, and no separators.`);
  }
  return new BadValue(`${quote(text)} is not ${kind}. Write ${examples}.`);
}

export function parseSize(text: string): number {
  const [, amount, prefix, suffix] = sizePattern.exec(text.toLowerCase()) ?? [];
  if (amount === undefined) throw notA('a size', text, 'a size such as `512M`, `1.5G` or `12 GB`');
  const base = suffix === 'b' ? 1000 : 1024;
  const power = prefix ? 'kmgt'.indexOf(prefix) + 1 : 0;
  const bytes = Math.round(Number(amount) * base ** power);
  if (!Number.isSafeInteger(bytes)) throw new BadValue(`${quote(text)} is too large. The most is \`8191T\`.`);
  return bytes;
}

/** A size that a program could live in: a smaller one is nearly always a forgotten unit. */
export function parseMemorySize(text: string): number {
  const bytes = parseSize(text);
  if (bytes >= MiB) return bytes;
  if (Number.parseFloat(text) === 0) throw new BadValue(`${quote(text)} allows nothing. The least is \`1M\`.`);
  const guess = decimalPattern.test(text) ? `${text}${Number(text) <= 32 ? 'G' : 'M'}` : undefined;
  if (guess) throw new BadValue(`${quote(text)} means bytes, and is under 1 MiB. Did you mean ${quote(guess)}?`);
  throw new BadValue(`${quote(text)} is under 1 MiB. The least is \`1M\`.`);
}

export function parsePercent(text: string): number {
  const [, amount] = percentPattern.exec(text) ?? [];
  if (amount === undefined) throw notA('a percentage', text, 'one such as `20%`');
  return Number(amount);
}

export function parseMemoryOrShare(text: string): number | Share {
  if (!text.endsWith('%')) return parseMemorySize(text);
  const percent = parsePercent(text);
  if (percent > 0 && percent <= 100) return { percent };
  throw new BadValue(`${quote(text)} is out of range. A share of memory is above 0% and at most 100%.`);
}

export function bytesOf(amount: number | Share, whole: number): number {
  return typeof amount === 'number' ? amount : Math.max(MiB, Math.floor((whole * amount.percent) / 100 / MiB) * MiB);
}

export function parseWholeNumber(text: string, least: number, most: number): number {
  const range = `a whole number from ${least} to ${most}`;
  if (!decimalPattern.test(text) || Number(text) % 1 > 0) throw notA('a whole number', text, range);
  const value = Number(text);
  if (value < least || value > most) throw new BadValue(`${quote(text)} is out of range. Write ${range}.`);
  return value;
}

export function parseCpus(text: string): number {
  const isPercent = percentPattern.test(text);
  if (!isPercent && !decimalPattern.test(text)) throw notA('a number of CPUs', text, '`2`, `1.5` or `150%`');
  const cpus = Math.round(Number.parseFloat(text) * (isPercent ? 1e3 : 1e5)) / 1e5;
  if (cpus >= 0.01 && cpus <= 65536) return cpus;
  throw new BadValue(`${quote(text)} is out of range. Write from \`0.01\` to \`65536\` CPUs.`);
}

/** In seconds. */
export function parseDuration(text: string): number {
  if (decimalPattern.test(text)) {
    throw new BadValue(`${quote(text)} has no unit. Write ${quote(`${text}s`)}, ${quote(`${text}m`)} or \`off\`.`);
  }
  const lowerCase = text.toLowerCase();
  const parts = [...lowerCase.matchAll(durationPart)];
  if (parts.map(([part]) => part).join('') !== lowerCase)
    throw notA('a duration', text, '`90s`, `10m`, `1h30m` or `off`');
  const seconds = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * secondsIn(unit), 0);
  if (seconds > 0 && seconds <= longestDuration) return seconds;
  throw new BadValue(`${quote(text)} is out of range. Write a time above zero and up to \`576h\`, or \`off\`.`);
}

function secondsIn(unit: string): number {
  if (unit === 'ms') return 0.001;
  if (unit.startsWith('h')) return 3600;
  return unit.startsWith('m') ? 60 : 1;
}

/** For reading: three or four digits, in a form that parses back. */
export function formatSize(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  const amount = bytes / 1024 ** power;
  const decimals = amount < 10 ? 2 : Number(amount < 100);
  return `${Number(amount.toFixed(decimals))} ${['B', 'KiB', 'MiB', 'GiB', 'TiB'][power]}`;
}

/** For pasting: exact, and one word. */
export function formatExactSize(bytes: number): string {
  const power = [4, 3, 2, 1].find((candidate) => bytes > 0 && bytes % 1024 ** candidate === 0);
  return power ? `${bytes / 1024 ** power}${'KMGT'[power - 1]}` : String(bytes);
}

export function formatDuration(seconds: number): string {
  if (seconds < 60) return `${Number(seconds.toFixed(seconds < 1 ? 2 : 1))}s`;
  const whole = Math.round(seconds);
  const parts = { h: Math.floor(whole / 3600), m: Math.floor(whole / 60) % 60, s: whole % 60 };
  return Object.entries(parts)
    .map(([unit, amount]) => (amount ? amount + unit : ''))
    .join('');
}
