/** The number `digits / 10^places`, with no more places than it needs. */
export interface Decimal {
  readonly digits: bigint;
  readonly places: number;
}

/** Of a minute, in any amount that a plan gives rise to. */
export const MOST_PLACES = 9;

const SPELLING = /^(\d{1,40})(?:\.(\d{1,40}))?(?:e([+-]?\d{1,3}))?$/i;

/** Gives nothing for a negative number, or for what is no number. */
export function parseDecimal(value: number | string): Decimal | undefined {
  const match = SPELLING.exec(String(value).trim());
  if (!match) return undefined;
  const [, whole, fraction = '', exponent = '0'] = match;
  let digits = BigInt(whole + fraction);
  let places = fraction.length - Number(exponent);
  for (; places < 0; places++) digits *= 10n;
  for (; places > 0 && digits % 10n === 0n; places--) digits /= 10n;
  return { digits, places };
}

export function unitsOf({ digits, places }: Decimal, unitPlaces: number): bigint {
  return digits * 10n ** BigInt(unitPlaces - places);
}
