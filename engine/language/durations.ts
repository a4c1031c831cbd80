const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
const MILLISECONDS: Readonly<Record<string, number>> = { ...UNITS, w: 7 * UNITS.d };
const PART = /(\d+)(?:\.(\d+))?(ms|[wdhms])/gy;

export const DURATION_REMEDY =
  'Write it like 7d, 36h or 1h30m, in whole milliseconds. The units are w, d, h, m, s and ms.';

/** The milliseconds in `7d`, `1.5h` or `-1h30m`. A day is always 24 hours. */
export function parseDuration(text: string): number | undefined {
  const unsigned = text.replace(/^-/, '');
  let [total, read] = [0, 0];
  for (const [part, whole, fraction = '', unit] of unsigned.matchAll(PART)) {
    const scaled = Number(whole + fraction) * MILLISECONDS[unit];
    if (!Number.isSafeInteger(scaled) || scaled % 10 ** fraction.length !== 0) return undefined;
    total += scaled / 10 ** fraction.length;
    read += part.length;
  }
  if (read === 0 || read < unsigned.length || !Number.isSafeInteger(total)) return undefined;
  return unsigned === text ? total : 0 - total;
}

export function printDuration(milliseconds: number): string {
  let [text, rest] = ['', Math.abs(milliseconds)];
  for (const [unit, size] of Object.entries(UNITS)) {
    if (rest >= size) text += `${(rest - (rest % size)) / size}${unit}`;
    rest %= size;
  }
  return `${milliseconds < 0 ? '-' : ''}${text || '0s'}`;
}
