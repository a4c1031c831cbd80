import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { inputFile } from '../../../facts/files/find-files';
import { readRecords } from '../../../facts/spine/records/read-records';
import { withRecords } from '../../../facts/spine/records/with-records';
import { assess } from '../../../rules/runtime/assess/assess';
import type { Assessment } from '../../../rules/runtime/assessment';
import { EXAMPLE, scratch, scratchCopy, writeFiles } from '../../support/scratch';

const NAME = 'bgstm.records.yaml';
const VERSION_1 = readFileSync(join(__dirname, 'samples', 'records', 'version-1.yaml'), 'utf8');

const openIds = ({ findings }: Assessment) =>
  findings.filter(({ status }) => status === 'open').map(({ finding_id }) => finding_id);
const beside = (records: string) => assess({ project: scratchCopy(EXAMPLE, { [NAME]: records }) });

describe('reading', () => {
  test('a file of version 1 opens, and each of its records takes effect', () => {
    const left = openIds(beside(VERSION_1));
    expect(openIds(assess({ project: EXAMPLE })).filter((id) => !left.includes(id))).toEqual([
      'contradiction:TC-004',
      'insufficient-evidence:QO-003',
      'outdated-trace:REQ-001',
    ]);
  });

  test.each([
    ['a newer version', 'version: 2\nnovelties: []\n', /has version 2, and this bgstm reads version 1\. Upgrade/],
    ['no version', 'waivers: []\n', /has no "version"/],
    ['an empty file', '', /empty/],
    ['a misspelt list', 'version: 1\nwaiver: []\n', /Did you mean "waivers"/],
    ['every bad time', VERSION_1.replaceAll('2026-09-10T15:00:00Z', 'soon'), /yaml:9:.*\n.*yaml:17:.*\n.*yaml:25:/],
  ])('%s is refused', (_, records, message) => expect(() => beside(records)).toThrow(message));

  test('a record outlives its requirement', () => {
    expect(openIds(beside(VERSION_1.replace('REQ-001', 'REQ-GONE')))).toContain('outdated-trace:REQ-001');
  });

  test('a named file that does not exist is an error', () => {
    expect(() => assess({ project: EXAMPLE, records: 'gone.yaml', cwd: scratch() })).toThrow(/does not exist/);
  });

  test('a folder is not a records file', () => {
    expect(() => assess({ project: EXAMPLE, records: '.', cwd: scratch() })).toThrow(/folder\. Name a records file/);
  });

  test('a default file that links to nothing is an error', () => {
    const project = scratchCopy(EXAMPLE);
    symlinkSync('gone.yaml', join(project, NAME));
    expect(() => assess({ project })).toThrow(/does not exist/);
  });

  test('a named file is read in place of the default one', () => {
    const project = scratchCopy(EXAMPLE, { [NAME]: VERSION_1, 'other.yaml': 'version: 1' });
    expect(assess({ cwd: project, records: 'other.yaml' })).toEqual(assess({ project: EXAMPLE }));
  });

  test("a source's glob never picks up a records file", () => {
    const cwd = scratch({
      'bgstm.yaml': 'version: 1\nsources: [{ kind: facts, path: "*.yaml" }]',
      'release.yaml': 'version: 1\nsystem: plan\nrelease: { id: R, candidate: c }',
      'other.yaml': VERSION_1,
      [NAME]: VERSION_1,
    });
    expect(assess({ cwd, records: 'other.yaml' }).release.id).toBe('R');
  });

  test('a glob that matches only the records file is an error', () => {
    const project = { version: 1, sources: [{ kind: 'facts', path: '*.yaml' }] };
    expect(() => assess({ cwd: scratch({ 'bgstm.json': project, [NAME]: VERSION_1 }) })).toThrow(/Only the records/);
  });

  test('a file outside the project is cited the same wherever it is', () => {
    const report = (records: string) =>
      JSON.stringify(assess({ project: EXAMPLE, records, cwd: scratch({ [records]: VERSION_1 }) }));
    expect(report('a/b/decisions.yaml')).toBe(report('decisions.yaml'));
    expect(report('decisions.yaml')).toContain('"file":"external:decisions.yaml","line":21');
  });
});

describe('adding', () => {
  const waiver = { finding: 'a:b', until: '2030-01-01', by: 'x', reason: 'y' };
  const flow = '{ finding: "c:d", until: 2030-01-01, by: 007, reason: z }';
  const added = (indent: string) =>
    ['- finding: a:b', '  until: 2030-01-01', '  by: x', '  reason: y'].map((line) => `${indent}${line}\n`).join('');

  function add(content: string | Buffer, name = NAME, record = waiver) {
    const folder = scratch({ [name]: content });
    const file = inputFile(folder, name);
    const bytes = withRecords(file, 'waivers', [record]);
    writeFiles(folder, { [name]: bytes });
    return { bytes, text: bytes.toString(), waivers: readRecords(file).document.waivers };
  }

  test.each([
    ['after the last of its list', `version:   1 # v\nwaivers:\n  - ${flow} # old\n`, '  ', ''],
    ['before the next list', `waivers:\n    - ${flow}\n`, '    ', '\n# Next\nconfirmations: [ ]\nversion: 1\n'],
    ['in a list that is not indented', `version: 1\nwaivers:\n- ${flow}\n`, '', ''],
    ['in a list left blank', 'waivers: # none yet\n', '  ', 'version: 1\n'],
    ['after a record in block style', VERSION_1, '  ', ''],
  ])('a record goes %s, and no other line changes', (_, head, indent, tail) => {
    expect(add(head + tail).text).toBe(head + added(indent) + tail);
  });

  test.each([
    ['an empty list in brackets', '# kept\nversion: 1\nwaivers: []', []],
    ['a list in brackets', `version: 1\n# kept\nwaivers: [${flow}]`, ['007']],
    ['a file in braces', '# kept\n{ version: 1 }', []],
    ['a file with an end marker', '---\nversion: 1 # kept\n...\n', []],
    ['a null list', 'version: 1 # kept\nwaivers: null\n', []],
  ])('%s takes a record and keeps its comment', (_, content, earlier) => {
    const { text, waivers } = add(content);
    expect(text).toContain('# kept');
    expect(waivers?.map(({ by }) => by)).toEqual([...earlier, 'x']);
  });

  test.each(['a: b # c', 'two\n\n  lines\n', '1e3', 'null', '*a', '\u001b[0m\r\u2028x'])(
    'the reason %j reads back as it was given',
    (reason) => expect(parse(add(VERSION_1, NAME, { ...waiver, reason }).text).waivers[1].reason).toBe(reason),
  );

  test.each([
    ['CRLF', (text: string) => Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', (text: string) => Buffer.from(text.replaceAll('\n', '\r'))],
    ['a byte order mark', (text: string) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('a file saved with %s stays so', (_, save) => {
    expect(add(save(VERSION_1)).bytes).toEqual(save(VERSION_1 + added('  ')));
  });

  test('JSON stays JSON', () => {
    const { text } = add(add('{"version": 1}', 'r.json').text, 'r.json');
    expect(JSON.parse(text)).toEqual({ version: 1, waivers: [waiver, waiver] });
  });
});

test.each([
  [NAME, 'Version: 1\nWaivers: []\n'],
  ['records.json', '{ "version": 1, "WAIVERS": [] }'],
])('a record joins a list of %s that is headed in another letter case', (name, text) => {
  const waiver = { finding: 'orphan-test:T', by: 'QA', reason: 'Smoke', until: '2027-01-01' };
  const root = scratch({ [name]: text });
  writeFiles(root, { [name]: withRecords(inputFile(root, name), 'waivers', [waiver]) });
  expect(readRecords(inputFile(root, name)).document.waivers).toEqual([waiver]);
});
