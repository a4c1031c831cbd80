import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assessment } from '../../../rules/runtime/assessment';
import { bgstm, ROOT, scratch, writeFiles } from '../../support/cli';
import { describeWithSamples } from '../../support/shared-samples';

type Files = Record<string, string>;

const example = (name: string) => readFileSync(join(ROOT, 'facts/examples/qa', name), 'utf8');
const CLI = example('cli.txt');
const ANSWER = example('answers/cli-f-1.txt');
const CLEAN = CLI.replace(
  /SUSPECTED_FINDINGS:.*(?=CONFIDENCE: HIGH)/s,
  'SUSPECTED_FINDINGS: none\nUNTESTED_OR_BLOCKED:\n  - None\n',
);
const FAILED = CLEAN.replace('— PASS', '— FAIL');
const PLAIN = CLEAN.replace(/^ {4}.*\n/gm, '');
const SIGNED = `| Journey ID | Priority | Result |
|---|---|---|
| J01 | P0 | ~~FAIL~~ → **PASS** |

<!--
Verdict: BLOCK
-->
Verdict: PASS
`;
const SCOPE = 'version: 1\njourneys: [{ id: J01, priority: P0 }]\n';
const WAIVER = 'waivers: [{ finding: "failed-check:J01", by: lead, reason: accepted, until: 2026-01-05 }]\n';

function check(files: Files, ...flags: string[]) {
  const folder = scratch();
  writeFiles(folder, files);
  return bgstm(['check', '--pack', 'qa', '--project', folder, '--format', 'json', ...flags]);
}

async function judged(files: Files, ...flags: string[]) {
  const { code, stdout } = await check(files, ...flags);
  const { verdict, findings, answers }: Assessment = JSON.parse(stdout);
  const blockers = findings.filter(({ severity, status }) => severity === 'blocking' && status === 'open');
  return { code, verdict, answers, findings, blockers: blockers.map(({ finding_id }) => finding_id) };
}

describe('a result reads the same', () => {
  test.each<[string, (text: string) => string]>([
    ['with CRLF and a byte order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['in a fence under a title', (text) => `# My result\n\n\`\`\`text\n${text}\`\`\`\n`],
    ['in lower case', (text) => text.toLowerCase()],
    ['with bold keys', (text) => text.replace(/^( *(?:- )?)(\w+:)/gm, '$1**$2**').replace('PASS', '**PASS**')],
    [
      'with headings',
      (text) => text.replace(/^([A-Z_]+): ?/gm, (_, name: string) => `## ${name.replaceAll('_', ' ')}\n\n`),
    ],
    ['with stars and hyphens', (text) => text.replaceAll('- ', '* ').replaceAll('—', '-')],
    ['with numbers and en dashes', (text) => text.replaceAll('- ', '1. ').replaceAll('—', '–')],
    ['with a bullet for each field', (text) => text.replace(/^ {4}/gm, '    - ')],
    ['with no indentation', (text) => text.replace(/^ +/gm, '')],
    ['with tabs', (text) => text.replaceAll('  ', '\t')],
    ['with terminal colours', (text) => text.replace(/PASS|High/g, '\u001b[32m$&\u001b[0m')],
    ['indented as a whole', (text) => text.replace(/^/gm, '    ')],
    ['as a quotation', (text) => text.replace(/^/gm, '> ')],
    ['with quotes', (text) => text.replace(/: (.+)/g, ': “$1”').replace(/- (J.*)/g, '- "$1"')],
    ['with the call first', (text) => text.replace(/- (J01.*) — PASS/, '- [PASS] $1')],
    ['with a corrected call', (text) => text.replace('PASS', '~~FAIL~~ → **PASS**')],
    [
      'with wrapped lines',
      (text) => text.replace('edit is dropped', 'edit\n      is dropped').replace('and import', 'and\n    import'),
    ],
    [
      'with output in a fence',
      (text) => text.replace('output: Imported 12 notes', 'output:\n```\nSTATUS: 12 notes\n```'),
    ],
    ['with output as a block', (text) => text.replace('output: Imported 12 notes', 'output: |\n      exit: 12 notes')],
  ])('%s', async (_name, retype) => {
    const plain = await judged({ 'cli.txt': CLI, 'a.txt': ANSWER });
    const typed = await judged({ 'cli.md': retype(CLI), 'a.md': retype(ANSWER) });
    expect(typed.blockers).toEqual(['confirmed-defect:cli/F-1', 'untested-coverage:J03']);
    expect(typed.answers).toEqual(plain.answers);
  });
});

describe('the verdict', () => {
  const suspected = { 'qa.yaml': SCOPE, 'cli.txt': CLI };
  const rejected = ANSWER.replace('CONFIRMED', 'REJECTED').replace('product-defect', 'environment-harness-artifact');
  const NOTHING = 'nothing-verified:release';
  const UNSHOWN = ['untested-coverage:J01', NOTHING];

  test.each<[string, Files, number, string[], string[]?]>([
    ['an evidenced pass passes', { 'w.txt': CLEAN }, 0, []],
    ['a worker may be called __proto__', { '__proto__.txt': CLEAN }, 0, []],
    ['a failed check refutes', { 'w.txt': FAILED }, 1, ['failed-check:J01', NOTHING]],
    ['a one-line check passes', { 'w.txt': PLAIN }, 0, []],
    ['free text can be made to block', { 'qa.yaml': `${SCOPE}free_text: block`, 'w.txt': PLAIN }, 2, UNSHOWN],
    ['a signed pass is no evidence', { 's.md': SIGNED }, 2, [NOTHING]],
    ['a sign-off can agree with the results', { 's.md': SIGNED, 'w.txt': CLEAN }, 0, []],
    [
      'a row outweighs a declared pass',
      { 's.md': SIGNED.replace('~~FAIL~~ → **PASS**', '`FAIL` — twice'), 'w.txt': CLEAN },
      1,
      ['sign-off-blocker:J01'],
    ],
    ['a placeholder is no evidence', { 'w.txt': CLEAN.replace('all 12 notes came back', 'TBD') }, 2, UNSHOWN],
    [
      'a call inside a sentence is none',
      { 'w.txt': CLEAN.replace('— PASS', 'should PASS') },
      2,
      [UNSHOWN[0], 'malformed-entry:w.txt:4', NOTHING],
    ],
    [
      'a failure nested under a pass is not lost',
      { 'w.txt': CLEAN.replace('came back', 'came back\n      - tags — FAIL') },
      1,
      ['failed-check:tags'],
    ],
    [
      'a qualified pass is none',
      { 'w.txt': CLEAN.replace('PASS', 'PASS (inferred)') },
      2,
      [UNSHOWN[0], 'malformed-entry:w.txt:4', NOTHING],
    ],
    [
      'a failure may have a remark',
      { 'w.txt': FAILED.replace('FAIL', 'FAIL (twice)') },
      1,
      ['failed-check:J01', NOTHING],
    ],
    [
      'a placeholder is no baseline',
      { 'w.txt': CLEAN.replace('7c41e9a0b35d', 'unknown') },
      2,
      [UNSHOWN[0], 'malformed-section:w', NOTHING],
    ],
    ['a missing section blocks', { 'w.txt': CLEAN.replace('CONFIDENCE: HIGH', '') }, 2, ['missing-section:w']],
    ['an extra section blocks', { 'w.txt': `${CLEAN}Notes:\n  I looked around.\n` }, 2, ['extra-section:w']],
    ['a repeated section blocks', { 'w.txt': `${CLEAN}CONFIDENCE: LOW\n` }, 2, ['repeated-section:w']],
    ['workers who disagree refute nothing', { 'v.txt': CLEAN, 'w.txt': FAILED }, 2, ['contradiction:J01', NOTHING]],
    ['a stale failure refutes nothing', { 'w.txt': FAILED }, 2, UNSHOWN, ['--candidate', 'abcdef0']],
    ['a short commit id is the same baseline', { 'w.txt': CLEAN }, 0, [], ['--candidate', '7C41E9A']],
    [
      'a version is never a prefix',
      { 'w.txt': CLEAN.replace('7c41e9a0b35d', '2.4.10') },
      2,
      UNSHOWN,
      ['--candidate', '2.4.1'],
    ],
    ['a reproduced High finding awaits a verifier', suspected, 2, ['awaiting-verifier:cli/F-1']],
    [
      'one in free text is downgraded',
      { ...suspected, 'cli.txt': CLI.replace('kind: reliability', '') },
      2,
      ['downgraded-finding:cli/F-1'],
    ],
    [
      'its reporter cannot reject it',
      { ...suspected, 'a.txt': rejected.replace('web', 'CLI') },
      2,
      ['awaiting-verifier:cli/F-1'],
    ],
    ['someone else can reject it', { ...suspected, 'a.txt': rejected }, 0, []],
    ['verifiers can dispute it', { ...suspected, 'a.txt': rejected, 'b.txt': ANSWER }, 2, ['disputed-finding:cli/F-1']],
    [
      'a waiver does not make a pass',
      { 'qa.yaml': SCOPE + WAIVER, 'w.txt': FAILED },
      2,
      [NOTHING],
      ['--as-of', '2026-01-05'],
    ],
  ])('%s', async (_name, files, code, blockers, flags = []) => {
    expect(await judged(files, ...flags)).toMatchObject({ code, verdict: code === 0 ? 'PASS' : 'BLOCK', blockers });
  });

  test('a one-line check is reported as unchecked, with the kinds to choose from', async () => {
    const { findings } = await judged({ 'w.txt': PLAIN });
    expect(findings.map(({ finding_id }) => finding_id)).toEqual(['unchecked-evidence:w']);
    expect(JSON.stringify(findings)).toContain('cli, api, browser, docs, security, reliability');
  });

  test('a finding cites its line', async () => {
    const { findings } = await judged({ 'w.txt': `\n\n${FAILED}` });
    expect(findings[0].evidence_references).toContain('w.txt:6');
  });
});

test.each<[string, Files, RegExp]>([
  ['prose', { 'w.txt': 'It all looks fine.\n' }, /w\.txt.*neither a worker result/],
  ['an empty file', { 'w.txt': '\n' }, /empty/],
  ['a folder with no result', { 'README.md': 'Results go here.' }, /holds no worker result/],
  ['two files of one worker', { 'w.txt': CLEAN, 'old/W.md': CLEAN }, /name the same worker/],
  ['two answers in a file', { 'a.txt': ANSWER + ANSWER }, /a\.txt:9.*FINDING is given twice/],
  ['a great many results in a file', { 'w.txt': CLEAN.repeat(20) }, /more than 100 sections/],
  ['a pasted log', { 'w.txt': CLEAN + 'x'.repeat(5000) }, /longer than 4000/],
  ['an unknown priority', { 'qa.yaml': SCOPE.replace('P0', 'P9') }, /qa\.yaml:2.*P9/],
  ['a journey listed twice', { 'qa.yaml': `${SCOPE}surfaces: [{ id: j01, risk: LOW }]` }, /listed twice/],
  ['a waiver with no time to judge it at', { 'qa.yaml': SCOPE + WAIVER }, /no time is given/],
])('%s is bad input', async (_name, files, message) => {
  expect(await check(files)).toMatchObject({ code: 3, stderr: expect.stringMatching(message) });
});

describeWithSamples('the QA samples', (samples) => {
  const run = (name: string) =>
    bgstm(['check', '--pack', 'qa', '--project', join(samples, 'packs/qa', name), '--format', 'json']);

  test('the worked example is well formed, PARTIAL as recorded, and so no pass', async () => {
    const { code, stdout } = await run('worked-example.txt');
    const { findings, obligations }: Assessment = JSON.parse(stdout);
    expect(code).toBe(2);
    expect(obligations.map(({ status }) => status)).toEqual(['UNTESTED', 'UNTESTED', 'UNTESTED']);
    expect(findings.find(({ rule }) => rule === 'unfinished-result')?.reason).toContain('PARTIAL');
    expect(findings.filter(({ rule }) => /section|malformed|unchecked-text/.test(rule))).toEqual([]);
  });

  // pass.md is recorded as passing, and differs: it declares PASS and holds no evidence.
  test.each([
    ['fixtures/pass.md', 2, 'declared-verdict:pass.md'],
    ['fixtures/block.md', 1, 'sign-off-blocker:F-1'],
    ['fixtures/malformed.md', 2, 'sign-off-withheld:malformed.md'],
    ['v0.0.1-rc.7.md', 2, 'sign-off-gap:J21'],
  ])('the sign-off %s gives BLOCK', async (name, exit, id) => {
    const { code, stdout } = await run(name);
    const { verdict, findings }: Assessment = JSON.parse(stdout);
    expect([code, verdict]).toEqual([exit, 'BLOCK']);
    expect(findings.map(({ finding_id }) => finding_id)).toContain(id);
  });
});
