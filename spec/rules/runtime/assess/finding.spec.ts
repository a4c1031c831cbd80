import { link } from '../../../../engine/checks/link';
import { input, rules } from '../../../../engine/language/builder';
import { Text } from '../../../../engine/language/column-types';
import { not } from '../../../../engine/language/operators';
import { evaluate } from '../../../../engine/model';
import { FactSet } from '../../../../engine/storage/fact-set';
import { packNamed } from '../../../../rules/packs';
import { assessEvaluation, findingOf, outcomeOf } from '../../../../rules/runtime/assess/assess';
import { evaluatePack } from '../../../../rules/runtime/assess/open-project';
import { checkFindingRules } from '../../../../rules/runtime/load/check-finding-rules';
import { findingModule } from '../../../../rules/runtime/load/finding-module';
import { finding, type FindingDefinition } from '../../../../rules/shared/finding';
import type { Pack } from '../../../../rules/shared/pack';
import { concerns, refutedBy, verdict } from '../../../../rules/shared/relations';

const leak = input('leak', { pipe: Text, test: Text }, '{pipe} leaks under {test}');
const drip = input('drip', { pipe: Text }, '{pipe} drips');

const LEAKING: FindingDefinition = {
  subject: 'pipe',
  severity: 'blocking',
  refutes: true,
  claim: '{pipe} loses water',
  evidence: [{ relation: leak }, { relation: drip, severity: 'note' }],
};

const facts = new FactSet();
facts.add(leak, ['main', 'pressure']);
facts.add(drip, ['main']);
facts.add(drip, ['spur']);

const loaded = {
  root: '/',
  facts,
  files: [],
  ruleFiles: [],
  originOf: () => ({ system: 'gauge', object: 'log', file: 'log.txt', line: 1 }),
};

const plumbing: Pack = {
  name: 'plumbing',
  find: () => '/',
  load: () => loaded,
  modules: [
    rules('verdict', ({ _ }) => [verdict('BLOCK').if(refutedBy(_, _)), verdict('PASS').if(not(refutedBy(_, _)))]),
  ],
  findingRules: [finding('leaking', LEAKING)],
  verdicts: new Map([
    ['BLOCK', 'refuted'],
    ['PASS', 'holds'],
  ]),
  statuses: new Map(),
  concernColumns: [],
  loadOptions: [],
  objectTypes: [],
  revisionTypes: [],
  revisionRelations: [],
  releaseOf: () => ({ id: 'house' }),
};

describe('a pack other than the spine', () => {
  const evaluation = evaluatePack(plumbing, loaded);

  test('has verdicts of its own', () => {
    const assessment = assessEvaluation(evaluation);
    expect([assessment.verdict, outcomeOf(evaluation, assessment.verdict)]).toEqual(['BLOCK', 'refuted']);
  });

  test('gives a finding the highest severity of its tuples, and refutes only where that blocks', () => {
    expect(assessEvaluation(evaluation).findings).toMatchObject([
      { finding_id: 'leaking:main', severity: 'blocking', refutes: true, evidence_references: ['log.txt:1'] },
      { finding_id: 'leaking:spur', severity: 'note', refutes: false, reason: 'spur drips.' },
    ]);
  });

  test('proves as many tuples as are asked for', () => {
    const { derivation } = findingOf(evaluation, 'leaking:main', { limit: 1 }) ?? {};
    expect(derivation).toMatchObject({ roots: ['leak("main", "pressure")'], omitted: 1 });
    expect(findingOf(evaluation, 'leaking:drain')).toBeUndefined();
  });

  test('is refused when its rules give two verdicts', () => {
    const torn = { ...plumbing, modules: [...plumbing.modules, rules('mine', () => [verdict('PASS')])] };
    expect(() => assessEvaluation(evaluatePack(torn, loaded))).toThrow('the verdicts BLOCK and PASS');
  });
});

test('a column named test says what a finding concerns', () => {
  const model = evaluate(link([findingModule(finding('leaking', LEAKING))]), facts);
  expect(model.rows({ relation: concerns, values: [] })).toEqual([['leaking', 'main', 'pressure']]);
});

test('a misspelt pack gets a suggestion', () => {
  expect(() => packNamed('spin')).toThrow('Did you mean "spine"?');
});

test.each<[string, string[], object, string]>([
  ['a misspelt subject', ['a'], { subject: 'pip' }, 'column pip, which leak does not have. Did you mean "pipe"?'],
  ['a claim that not all its evidence can fill', ['a'], { claim: '{test}' }, 'column test, which drip does not have'],
  ['an unknown severity', ['a'], { severity: 'high' }, 'has the severity high'],
  ['a warning that refutes', ['a'], { severity: 'warning' }, 'refutes but does not block'],
  ['no evidence', ['a'], { evidence: [] }, 'names no relation as evidence'],
  ['a colon in its name', ['a:b'], {}, 'cannot begin an id'],
  ['a name that is taken', ['a', 'a'], {}, 'is declared twice'],
])('a finding with %s is refused', (_what, names, fields, message) => {
  expect(() => checkFindingRules(names.map((name) => finding(name, { ...LEAKING, ...fields })))).toThrow(message);
});
