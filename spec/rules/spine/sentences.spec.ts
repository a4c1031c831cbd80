import { holesOf } from '../../../engine/language/sentences';
import { openProject } from '../../../rules/runtime/assess/open-project';
import { EXAMPLE } from '../../support/scratch';

const { relations, rules } = openProject({ project: EXAMPLE }).model.program;

test('every relation has a sentence', () => {
  expect([...relations.values()].filter(({ sentence }) => !sentence).map(({ name }) => name)).toEqual([]);
});

test('every sentence uses only the columns of its relation', () => {
  const strays = [...relations.values()].flatMap(({ name, columns, sentence, absent }) =>
    holesOf(`${sentence} ${absent}`)
      .filter((hole) => !columns.some((column) => column.name === hole))
      .map((hole) => `${name}.${hole}`),
  );
  expect(strays).toEqual([]);
});

test('every derived relation that is negated says what its absence means', () => {
  const negated = rules.flatMap(({ body }) => body.flatMap((each) => (each.kind === 'negation' ? [each.atom] : [])));
  const silent = negated.filter(({ relation }) => !relation.input && !relation.absent);
  expect(silent.map(({ relation }) => relation.name)).toEqual([]);
});
