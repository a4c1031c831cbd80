import MarkdownIt from 'markdown-it';
import type { Log, Result } from 'sarif';
import { bgstm, EXAMPLE, scratch, scratchCopy, writeFiles } from '../../support/cli';

export interface Sketch {
  /** Each is an obligation with one test. Both have this id. */
  readonly ids: readonly string[];
  /** Of every test. Without it, nothing ran. */
  readonly outcome?: 'pass' | 'fail';
  readonly name?: string;
  readonly url?: string;
  readonly source?: string;
}

export function projectFiles({ ids, outcome, name, url, source = 'facts.json' }: Sketch): Record<string, string> {
  const results = ids.map((test) => ({ test, outcome }));
  const facts = {
    version: 1,
    system: 'runner',
    tests: ids.map((id) => ({ id, title: id, url })),
    runs: outcome ? [{ id: 'R1', sha: 'c1', time: '2026-01-01T00:00:00Z', url, results }] : [],
  };
  const project = {
    version: 1,
    release: { id: 'v1', name, candidate: 'c1' },
    sources: [{ kind: 'facts', path: source }],
    obligations: ids.map((id) => ({ id, title: id, tests: [id] })),
  };
  return { 'bgstm.yaml': JSON.stringify(project, null, 1), [source]: JSON.stringify(facts, null, 1) };
}

export const project = (sketch: Sketch): string => scratch(projectFiles(sketch));

export const numbered = (count: number, suffix = ''): string[] =>
  Array.from({ length: count }, (_, at) => `T${at}${suffix}`);

export async function report(format: string, cwd = EXAMPLE, ...flags: string[]): Promise<string> {
  const { code, stdout, stderr } = await bgstm(['check', '--exit-zero', '--format', format, ...flags], { cwd });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

export const WAIVED = 'unverified-defect:BUG-001';

/** The example with a waiver, and with old.json from before it, in which one finding is missing. */
export async function waivedExample(): Promise<string> {
  const cwd = scratchCopy(EXAMPLE);
  const old = JSON.parse(await report('json', cwd));
  old.findings.shift();
  writeFiles(cwd, { 'old.json': old });
  await bgstm(['waive', WAIVED, '--until', '2026-09-30', '--by', 'Release lead', '--reason', 'Retested'], { cwd });
  return cwd;
}

export const resultsOf = (sarif: string): Result[] => (JSON.parse(sarif) as Log).runs[0].results ?? [];

/** As permissive as can be: it takes HTML, links bare addresses, and lets any scheme through. */
export function render(markdown: string): string {
  const parser = new MarkdownIt({ html: true, linkify: true });
  parser.linkify.set({ fuzzyLink: true });
  parser.validateLink = () => true;
  return parser.render(markdown);
}

export function textOf(html: string): string {
  return new MarkdownIt().utils.unescapeAll(html.replace(/<[^>]*>/g, '').replaceAll('\\', '\\\\'));
}
