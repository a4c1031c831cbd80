const digitsOf = (hex: string, count: number) => String(BigInt(`0x${hex}`) % 10n ** BigInt(count)).padStart(count, '0');

function card(hex: string): string {
  const body = `411111${digitsOf(hex, 9)}`;
  const doubled = [...body].map((digit, index) => Number(digit) * (index % 2 === 0 ? 2 : 1));
  const sum = doubled.reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  return `${body}${(10 - (sum % 10)) % 10}`;
}

/** No German bank code starts with 0. */
function iban(hex: string): string {
  const account = `0${digitsOf(hex, 17)}`;
  return `DE${String(98n - (BigInt(`${account}131400`) % 97n)).padStart(2, '0')}${account}`;
}

const MAKERS = new Map<string, (hex: string) => string>([
  ['card', card],
  ['cvv', () => '123'],
  ['iban', iban],
  ['email', (hex) => `u${hex.slice(0, 12)}@example.com`],
]);

/** A well-formed value that depends on the masked one alone, so both sides and all runs get the same. */
export function syntheticValue(token: string, kind: string): string | undefined {
  return MAKERS.get(kind)?.(token.slice(-34, -2));
}
