import { evaluate, FactSet, link, parseProgram, parseQuery } from '../../../engine';
import { derivationOf } from '../../../rules/runtime/derivation';

const PROGRAM = `.decl seen(key: symbol, size: number, time: instant)
seen("a", 2, "2026-09-10"). seen("a", 3, "2026-09-10").`;

test.each([
  ['text', 'seen(K, 2, _), N = count : { seen(K, _, _) }', 'the count of seen("a", _, _) is 2'],
  ['a number', 'seen(_, S, _), S = 2, N = count : { seen(_, S, _) }', 'the count of seen(_, 2, _) is 1'],
  [
    'an instant',
    'seen(_, 2, T), N = sum S : { seen(_, S, T) }',
    'the sum of S over seen(_, S, "2026-09-10T00:00:00Z") is 5',
  ],
])("an aggregate's sentence shows a key that is %s", (_name, query, sentence) => {
  const program = link([parseProgram(PROGRAM, { file: 'seen.dl' }).module]);
  const answer = evaluate(program, new FactSet()).ask(parseQuery(query, program.relations));
  const { steps } = derivationOf(answer.prove(answer.rows[0]), () => ({ system: '', object: '', file: '' }));
  expect(steps.find(({ kind }) => kind === 'aggregate')?.sentence).toBe(sentence);
});
