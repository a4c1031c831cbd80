import { fingerprintOf } from '../../../../facts/spine/project/write-catalogue';
import { load } from '../loading';

const WRITTEN = { title: 'Café', text: 'one\ntwo' };

test.each([
  ['line endings', { ...WRITTEN, text: 'one\r\ntwo' }, true],
  ['the normal form', { ...WRITTEN, title: 'Cafe\u0301' }, true],
  ['outer white space', { title: ' Café', text: 'one\ntwo\n' }, true],
  ['a word', { ...WRITTEN, text: 'one\nthree' }, false],
  ['the title', { ...WRITTEN, title: 'Bar' }, false],
])('a change of %s alters the fingerprint only if it alters the words', (_, saved, same) => {
  expect(fingerprintOf(saved) === fingerprintOf(WRITTEN)).toBe(same);
});

test('a requirement whose title and text stand apart has one fingerprint, of both', () => {
  const { facts } = load('requirements: [{ id: Q, title: Café }, { id: Q, text: "one\\ntwo" }]');
  expect(facts.rows('requirement_fingerprint')).toEqual([['Q', fingerprintOf(WRITTEN)]]);
});
