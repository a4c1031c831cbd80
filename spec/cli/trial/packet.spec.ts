import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { displayValue } from '../../../engine/language/printer';
import { FIELDS } from '../../../facts/trial/record';
import { assessEvaluation } from '../../../rules/runtime/assess/assess';
import { openProject } from '../../../rules/runtime/assess/open-project';
import { bgstm, EXAMPLE, scratch, scratchCopy } from '../../support/cli';

const markdown = new MarkdownIt({ html: true, linkify: true });

async function packetOf(project: string, ...flags: string[]) {
  const cwd = scratch();
  expect(await bgstm(['trial', 'packet', '--project', project, ...flags], { cwd })).toMatchObject({ code: 0 });
  const read = (name: string) => readFileSync(join(cwd, 'trial-packet', name), 'utf8');
  return { brief: read('README.md'), facts: read('facts.md'), record: read('record.yaml') };
}

/** Each row of each table as a reader sees it, after the table's heading and without its source. */
function rowsOf(page: string): string[][] {
  const tokens = markdown.parse(page, {});
  const textAt = (at: number) => (tokens[at].children ?? []).map(({ content }) => content).join('');
  const rows: string[][] = [];
  let heading = '';
  tokens.forEach(({ type }, at) => {
    if (type === 'heading_open') heading = textAt(at + 1).replaceAll(' ', '_');
    if (type === 'tr_open' && tokens[at + 1].type === 'td_open') rows.push([heading]);
    if (type === 'td_open') rows.at(-1)?.push(textAt(at + 1));
  });
  return rows.map((row) => row.slice(0, -1));
}

const project = (fields: object, files = {}) =>
  scratch({ 'bgstm.yaml': { version: 1, release: { id: 'R', candidate: 'c' }, ...fields }, ...files });

test('the tables hold every input tuple once, and nothing else', async () => {
  const { loaded, model } = openProject({ project: EXAMPLE });
  const tuples = loaded.facts.relationNames().flatMap((name) => {
    const columns = model.program.relations.get(name)?.columns ?? [];
    const shown = (value: string | number, at: number) => String(displayValue(value, columns[at].type.base));
    return loaded.facts.rows(name).map((values) => [name, ...values.map(shown)]);
  });
  expect(tuples.length).toBeGreaterThan(100);
  expect(rowsOf((await packetOf(EXAMPLE)).facts).sort()).toEqual(tuples.sort());
});

test('no verdict, status, finding or answer is in any file', async () => {
  const { verdict, obligations, findings } = assessEvaluation(openProject({ project: EXAMPLE }));
  const text = Object.values(await packetOf(EXAMPLE))
    .join('\n')
    .replaceAll('\\', '');
  const secrets = [
    verdict,
    ...obligations.map(({ id, status }) => `${id} | ${status}`),
    ...findings.flatMap(({ finding_id, claim, reason }) => [finding_id, claim, reason]),
  ];
  expect(findings.length).toBeGreaterThan(6);
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
  expect(text).not.toMatch(/\b[FC]-00\d/);
});

test('the brief asks the seven questions', async () => {
  const questions = openProject({ project: EXAMPLE }).pack.questions ?? [];
  const { brief } = await packetOf(EXAMPLE);
  expect(questions.filter(({ words }) => brief.includes(words))).toHaveLength(7);
});

test('the record is blank but for its version and digest, and scores as inconclusive', async () => {
  const { record } = await packetOf(EXAMPLE);
  expect(parse(record)).toEqual({
    version: 1,
    ...Object.fromEntries(FIELDS.map((field) => [field, null])),
    facts_digest: expect.stringMatching(/^sha256:[0-9a-f]{64}$/),
  });
  const { code, stdout } = await bgstm(['trial', 'score', 'r.yaml', 'r.yaml'], { cwd: scratch({ 'r.yaml': record }) });
  expect(code).toBe(2);
  expect(stdout).toContain('total_minutes is blank or missing in the assisted record');
});

test('a copy of the project gives the same bytes', async () => {
  expect(await packetOf(scratchCopy(EXAMPLE))).toEqual(await packetOf(EXAMPLE));
});

test('--records chooses the records file', async () => {
  const waivers = [
    { finding: 'orphan-test:a', by: 'a role', reason: 'a reason', at: '2000-01-01', until: '2000-01-02' },
  ];
  const records = join(scratch({ 'r.json': { version: 1, waivers } }), 'r.json');
  expect((await packetOf(project({}), '--records', records)).facts).toContain('| a role | a reason |');
});

test('the digest follows the facts and not their order', async () => {
  const recordOf = async (ids: string) => (await packetOf(project({ tests: [...ids].map((id) => ({ id })) }))).record;
  expect(await recordOf('ab')).toBe(await recordOf('ba'));
  expect(await recordOf('ab')).not.toBe(await recordOf('ac'));
});

test("facts in the project's rule modules are listed, and what follows from them is not", async () => {
  const rules = '.decl vital(test: symbol)\nvital("a").\n.decl inferred(test: symbol)\ninferred(T) :- vital(T).\n';
  const { facts } = await packetOf(project({ rules: ['own.dl'] }, { 'own.dl': rules }));
  expect(facts).toContain('| a | own.dl:2 |');
  expect(facts).not.toContain('inferred');
});

test.each(
  [
    ['</script><img onerror=x>'],
    ['a|b \\| c\\'],
    ['=1+1 *a* _b_ `c` ~~d~~ &amp;'],
    ['[a](javascript:b) ![c](d) ftp://example.com a@example.com'],
    ['\u001b[2J\n# a', '\\u001b[2J\\n# a'],
  ].map(([title, shown = title]) => [title, shown]),
)('the title %j stays text', async (title, shown) => {
  const { facts } = await packetOf(project({ tests: [{ id: 'a', title }] }));
  expect(rowsOf(facts)).toContainEqual(['title', 'tests', 'a', shown]);
  expect(markdown.render(facts)).not.toMatch(/<(a|img|\/script|s)\b/);
});

test.each(['README.md', 'facts.md', 'record.yaml'])('an existing %s is kept, and nothing is written', async (name) => {
  const cwd = scratch({ [`out/${name}`]: 'mine' });
  const { code, stderr } = await bgstm(['trial', 'packet', '--project', EXAMPLE, '--output', 'out'], { cwd });
  expect([code, readdirSync(join(cwd, 'out'))]).toEqual([3, [name]]);
  expect(readFileSync(join(cwd, 'out', name), 'utf8')).toBe('mine');
  expect(stderr).toContain('never overwrites');
});

test('a file in place of the folder is refused', async () => {
  const cwd = scratch({ out: 'mine' });
  const { code, stderr } = await bgstm(['trial', 'packet', '--project', EXAMPLE, '--output', 'out'], { cwd });
  expect(code).toBe(3);
  expect(stderr).toContain("can't be written");
});
