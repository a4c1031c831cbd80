import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBundle } from '../../../../rules/runtime/seal/bundle-file';
import { bundleOf } from '../../../../rules/runtime/seal/seal';
import { sealFacts, openFacts } from '../../../../rules/runtime/seal/sealed-facts';
import { openRules } from '../../../../rules/runtime/seal/sealed-rules';
import { verify } from '../../../../rules/runtime/seal/verify';
import { spine } from '../../../../rules/spine/pack';
import { EXAMPLE } from '../../../support/cli';
import { sealed, verified, verifyText, type Draft } from './support';

type Predicate = Draft['predicate'];
type Edit = (predicate: Predicate) => unknown;

/** Written by the first release. It is never sealed again. */
const FROZEN = join(__dirname, 'samples', 'version-1.json');
const frozen = readFileSync(FROZEN, 'utf8');

let example: string;
beforeAll(async () => void (example = await sealed(EXAMPLE)));

function edited(edit: Edit, text = example): Draft {
  const bundle: Draft = JSON.parse(text);
  edit(bundle.predicate);
  return bundle;
}

/** With every checksum and digest made anew. */
function forged(edit: Edit, text = example) {
  const { predicate } = edited(edit, text);
  const { program } = openRules(JSON.parse(text).predicate.rules);
  return bundleOf({ ...predicate, facts: sealFacts(openFacts(predicate.facts, program), program) });
}

const rows = ({ facts }: Predicate, name: string) => facts.tables.find(({ relation }) => relation === name)!.rows;
const clause = ({ rules }: Predicate, name: string) => rules.clauses.find((each) => each.name === name)!;
const proof = ({ assessment }: Predicate, at = 0) => assessment.findings[at].derivation;
const step = (predicate: Predicate, kind: string) =>
  predicate.assessment.findings.flatMap(({ derivation }) => derivation.steps).find((each) => each.kind === kind)!;
const failToPass: Edit = (predicate) => {
  const row = rows(predicate, 'result').find((each) => each.includes('fail'))!;
  row[row.indexOf('fail')] = 'pass';
};
const silence: Edit = (predicate) =>
  (clause(predicate, 'reporting:reported#1').datalog = 'reported("a", "b", "note") :- 1 = 2.');

describe('a changed bundle', () => {
  it.each<[string, Edit, RegExp]>([
    ['a fact', failToPass, /The fact result\(.*"pass".*\) or its origin was changed/],
    ['a removed fact', (each) => rows(each, 'result').pop(), /sealed facts of result, \d+ are left/],
    ['a rule', silence, /"rule reporting:reported#1" does not match/],
    ['a rule that no longer parses', (each) => (each.rules.clauses[0].datalog = '('), /can't be replayed/],
    ['a fact of the wrong type', (each) => (rows(each, 'result')[0][0] = 7), /does not fit/],
    ['a verdict', (each) => (each.assessment.verdict = 'READY'), /is READY, but the rules give/],
    ['a file digest', (each) => (each.files[0].digest.sha256 = '0'), /"files" does not match/],
    ['wording', (each) => (each.assessment.findings[0].claim = 'Fine.'), /"assessment" does not match/],
    ['its id', (each) => (each.id = '0'), /id is not/],
  ])('is told by %s', async (_name, edit, told) => {
    expect(await verified(edited(edit))).toMatchObject({ code: 1, told: expect.stringMatching(told) });
  });

  it.each<[string, Edit, RegExp]>([
    ['a verdict', (each) => (each.assessment.verdict = 'READY'), /is READY, but the rules give INSUFFICIENT_EVIDENCE/],
    ['a fact', failToPass, /result\(.*"fail".*\) is not among the source facts/],
    ['a rule', silence, /is stored, but the rules do not give it/],
    ['a status', (each) => (each.assessment.obligations[0].status = 'x'), /stored with status "x"/],
    ['a dropped finding', (each) => each.assessment.findings.shift(), /which is not stored/],
    ['a waiver', (each) => (each.assessment.findings[0].status = 'waived'), /stored with status "waived"/],
    ['a candidate', (each) => (each.assessment.release.candidate = 'f'.repeat(40)), /with candidate "f+"/],
    [
      'a candidate and its place',
      (each) => ((each.rules.release = {}), (each.assessment.release.candidate = 'f')),
      /facts give sha-/,
    ],
    [
      'a name and its place',
      (each) => (delete each.rules.release.name, (each.assessment.release.name = 'Other')),
      /with name Other/,
    ],
    ['a pack', (each) => (each.assessment.pack = 'qa'), /not stored as one of the pack spine/],
    ['an answer', (each) => (each.assessment.answers![0].total += 1), /The answer \w+ is stored with/],
    ['an origin', (each) => (step(each, 'source').origin!.file = 'x'), /another origin/],
    ['a premise', (each) => step(each, 'derived').premises!.pop(), /premises, but/],
    ['a rule of a step', (each) => (step(each, 'derived').rule = 'x'), /not a sealed rule/],
    ['an absence', (each) => (step(each, 'absent').values![0] = 'x'), /does not fit/],
    ['a derived fact called a source', (each) => (step(each, 'derived').kind = 'source'), /no part of|not among/],
    ['no proof', (each) => Object.assign(proof(each), { roots: [], steps: [] }), /No evidence is proved/],
    ["another finding's proof", (each) => Object.assign(proof(each), proof(each, 1)), /not evidence of this/],
  ])('is told by %s when the digests are recomputed', async (_name, edit, told) => {
    const result = await verified(forged(edit));
    expect(result).toMatchObject({ code: 1, told: expect.stringMatching(told) });
    expect(result.problems.map(({ kind }) => kind)).not.toContain('digest');
  });

  it('names a changed stock rule, even one passed off as own', async () => {
    const { stdout } = await verifyText(
      forged((each) => (silence(each), (clause(each, 'reporting:reported#1').own = true))),
    );
    expect(stdout).toContain('changed: rule reporting:reported#1');
  });

  it('notes other wording, and passes over fields that it does not know', async () => {
    const bundle = forged((each) => Object.assign(each.assessment.findings[0], { claim: 'Fine.', later: 1 }));
    expect(await verified(bundle)).toMatchObject({ code: 0, notes: [expect.stringContaining('otherwise: claim')] });
  });
});

describe('a bundle that follows from its rules', () => {
  const NAME = 'verdict:verdict#1';
  const idle = 'waivable("x") :- 1 = 2.';
  const change: Edit = (each) => (clause(each, NAME).datalog = clause(each, NAME).datalog.replace(/\.$/, ', 1 = 1.'));
  const claiming =
    (version?: string): Edit =>
    (each) => (change(each), (each.rules.sealed_with = version));
  const drop: Edit = ({ rules }) =>
    (rules.clauses = rules.clauses.filter(({ datalog }) => !datalog.startsWith('verdict("READY")')));

  it.each<[string, Edit, string]>([
    ['a changed rule', change, `"rule ${NAME}" differs`],
    ['a changed rule and an earlier version', claiming('0.0.1'), 'names bgstm 0.0.1'],
    ['a changed rule and a later version', claiming('99.0.0'), 'or a later release sealed them'],
    ['a changed rule and no version', claiming(), `"rule ${NAME}" differs`],
    ['a changed rule called own', (each) => (change(each), (clause(each, NAME).own = true)), 'differs'],
    ['an added rule', ({ rules }) => rules.clauses.push({ name: 'more', datalog: idle }), '"rule more" is sealed'],
    ['a dropped rule', drop, 'the bundle does not have it'],
    [
      'a derived relation made an input',
      ({ rules }) => (rules.relations.find(({ input }) => !input)!.input = true),
      'differs',
    ],
    ['a verdict that means something else', ({ rules }) => (rules.verdicts.NOT_READY = 'holds'), '"verdicts" differs'],
    ['an unknown pack', ({ rules, assessment }) => (rules.pack = assessment.pack = 'other'), 'no pack other'],
  ])('fails with %s', async (_name, edit, told) => {
    const result = await verified(forged(edit));
    expect(result).toMatchObject({ code: 1, told: expect.stringContaining(told), rules: { released: false } });
    expect(result.problems.filter(({ kind }) => kind !== 'stock')).toEqual([]);
  });

  it('fails with a changed rule of an earlier release', async () => {
    expect(await verified(forged(change, frozen))).toMatchObject({ code: 1, rules: { released: false } });
  });

  it.each<[string, () => string | object, number[]]>([
    ["this release's rules", () => example, [0, 0, 0]],
    [
      'an own rule',
      () => forged(({ rules }) => rules.clauses.push({ name: 'mine', own: true, datalog: idle })),
      [0, 1, 0],
    ],
    ["an earlier release's rules", () => frozen, [0, 1, 1]],
  ])('is held to --require-stock and --allow-own-rules with %s', async (_name, bundle, expected) => {
    const codes = [];
    for (const flags of [[], ['--require-stock'], ['--require-stock', '--allow-own-rules']]) {
      codes.push((await verified(bundle(), ...flags)).code);
    }
    expect(codes).toEqual(expected);
  });

  it('is not verified with --allow-own-rules alone', async () => {
    expect(await verifyText(example, '--allow-own-rules')).toMatchObject({ code: 3 });
  });
});

describe('a file that is no bundle', () => {
  it.each<[string, () => string | object, string]>([
    ['cut short', () => example.slice(0, 999), 'not JSON'],
    ['null', () => 'null', 'not a bundle'],
    ['an assessment', () => JSON.parse(example).predicate.assessment, 'not a bundle'],
    ['an envelope of something else', () => ({ payloadType: 'x', payload: '', signatures: [] }), 'not a DSSE'],
    ['without facts', () => edited((each) => Object.assign(each, { facts: 1 })), '/predicate/facts'],
    ['of a newer version', () => edited((each) => Object.assign(each, { version: 2 })), 'Upgrade'],
  ])('exits 3 when it is %s', async (_name, content, message) => {
    expect(await verifyText(content())).toMatchObject({ code: 3, stderr: expect.stringContaining(message) });
  });
});

describe('the frozen bundle of version 1', () => {
  it.each([
    ['as written', frozen],
    [
      'reformatted, with a BOM and CRLF',
      `\uFEFF${JSON.stringify(JSON.parse(frozen), null, 4).replaceAll('\n', '\r\n')}`,
    ],
  ])('verifies %s, and lists its own rule', async (_name, text) => {
    const { rules, ...result } = await verified(text, '--cross-check');
    expect(result).toMatchObject({
      code: 0,
      verdict: 'INSUFFICIENT_EVIDENCE',
      id: 'be52e2d24277ea24b301ad8bcf3f80fc038b1357754ac851ac2e8813f362ff5c',
    });
    expect(rules.own.map(({ name }) => name)).toContain('rule mine:either#1');
  });

  it('verifies in a release with other stock rules', () => {
    const modules = spine.modules.map((module) => ({
      ...module,
      rules: module.rules.map((rule) =>
        rule.name === 'verdict:verdict#1' ? { ...rule, body: [...rule.body, ...rule.body] } : rule,
      ),
    }));
    const pack = { ...spine, modules, findingRules: spine.findingRules.filter(({ name }) => name !== 'orphan-test') };
    const { verified, rules } = verify(readBundle({ path: FROZEN, name: 'frozen' }), { pack });
    expect({ verified, stock: rules.stock }).toEqual({ verified: true, stock: false });
    expect(rules.changed.map(({ name }) => name)).toContain('rule verdict:verdict#1');
    expect(rules.added).toContain('finding orphan-test');
  });

  it.each([
    ['accepts another proof of the same fact', 'mine:either#2', 0],
    ['refuses a rule that does not give the fact', 'mine:either#3', 1],
  ])('%s', async (_name, rule, code) => {
    const edit: Edit = ({ assessment }) => {
      const steps = assessment.findings.flatMap(({ derivation }) => derivation.steps);
      steps.find((each) => each.rule === 'mine:either#1')!.rule = rule;
    };
    expect(await verified(forged(edit, frozen))).toMatchObject({ code });
  });
});
