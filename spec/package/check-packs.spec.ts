import { requireTrustworthy } from '../../cli/build/check-packs';
import { relation, rules } from '../../engine/language/builder';
import { Instant } from '../../engine/language/column-types';

const due = relation('due', { time: Instant }, 'it is due at {time}');
const sound = () => rules('dates', () => [due(Date.parse('2026-01-01'))]);

test('rules that link as they are written pass the build', () => {
  expect(() => requireTrustworthy([sound()])).not.toThrow();
});

test.each([
  ['an unbound variable', [rules('dates', ({ T }) => [due(T)])], /nothing gives it a value/],
  ['an instant as text', [rules('dates', () => [due('2026-01-01')])], /write an instant as text/],
  ['two modules of one name', [sound(), sound()], /can't share its name/],
])("%s in a pack's rules fails the build", (_name, modules, message) => {
  expect(() => requireTrustworthy(modules)).toThrow(message);
});
