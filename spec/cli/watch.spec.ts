import { execFileSync, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Repository } from '../laws/repository';
import { bgstm, EXAMPLE, MAIN, scratch, scratchCopy, spawnBgstm, writeFiles } from '../support/cli';

jest.setTimeout(120_000);

let child: ChildProcessWithoutNullStreams | undefined;
afterEach(() => child?.kill());

/** Starts a watch, and returns a function that waits for each of some texts in turn. */
function watching(cwd: string, ...flags: string[]) {
  const { stdout, stderr } = (child = spawn(process.execPath, [MAIN, 'check', '--watch', ...flags], { cwd }));
  let unread = '';
  let wake = (): void => undefined;
  for (const stream of [stdout, stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      unread += text;
      wake();
    });
  }
  return async (...texts: string[]) => {
    for (const text of texts) {
      while (!unread.includes(text)) await new Promise<void>((resolve) => (wake = resolve));
      unread = unread.slice(unread.indexOf(text) + text.length);
    }
  };
}

function project(files: Record<string, string>, addition: string): string {
  const cwd = scratchCopy(EXAMPLE);
  writeFiles(cwd, files);
  appendFileSync(join(cwd, 'bgstm.yaml'), `\n${addition}\n`);
  return cwd;
}

describe('check --watch', () => {
  it('tells a shortage of memory as check does, and not as a fault', async () => {
    const starve = `import { rules } from 'bgstm';
      const construct = () => { throw new RangeError('Array buffer allocation failed'); };
      globalThis.Int32Array = new Proxy(Int32Array, { construct });
      export default rules('starve', () => []);`;
    const cwd = project({ 'starve.ts': starve }, 'rules: [starve.ts]');
    await watching(cwd)('There is not enough memory', 'Watching');
  });

  it('follows a glob, a half-saved file, a rename and a deletion, and ends on Ctrl-C', async () => {
    const cwd = project({ 'rules/a.dl': 'test("FIRST").' }, 'rules: [rules/*.dl]');
    const sees = watching(cwd);
    await sees('Verdict', 'Watching');
    writeFiles(cwd, { 'rules/b.dl': 'obligation("NEW").' });
    await sees('NEW absent →', 'Watching');
    writeFiles(cwd, { 'rules/b.dl': 'obligation("NE' });
    await sees('b.dl:1');
    writeFiles(cwd, { 'rules/b.tmp': 'obligation("NEWER").' });
    renameSync(join(cwd, 'rules/b.tmp'), join(cwd, 'rules/b.dl'));
    await sees('→ absent', 'NEWER absent →', 'Watching');
    const report = readFileSync(join(cwd, 'playwright.json'), 'utf8');
    rmSync(join(cwd, 'playwright.json'));
    await sees('No file matches');
    writeFiles(cwd, { 'playwright.json': report });
    await sees('Nothing changes', 'Watching');
    writeFiles(cwd, { 'bgstm.records.yaml': 'version: 1\n' });
    await sees('bgstm.records.yaml', 'Watching');
    child?.kill('SIGINT');
    expect(child && (await once(child, 'exit'))).toEqual([130, null]);
  });

  it('follows a file that a rule module imports', async () => {
    const cwd = project(
      { 'rules/a.ts': "import '../lib/b';", 'lib/b.ts': "throw new Error('first');" },
      'rules: [rules/a.ts]',
    );
    const sees = watching(cwd);
    await sees('as it loaded: first');
    writeFiles(cwd, { 'lib/b.ts': 'export {};' });
    await expect(sees('Changed: lib', 'Verdict')).resolves.toBeUndefined();
  });

  it('follows a pattern whose folder is yet to come, and JSON that a rule imports', async () => {
    const cwd = project({ 'lib/b.json': '1' }, 'rules: [rules/**/*.ts]');
    const sees = watching(cwd);
    await sees('No file matches');
    writeFiles(cwd, { 'rules/deep/a.ts': "import '../../lib/b.json';" });
    await sees('Verdict', 'Watching');
    writeFiles(cwd, { 'lib/b.json': '22' });
    await expect(sees('b.json', 'Nothing changes')).resolves.toBeUndefined();
  });

  it.each([
    ['spine', 'notes.txt', 'bgstm.yaml'],
    ['readiness', 'notes.txt', 'verification-manifest.json'],
    ['golden', 'runs/one/notes.txt', 'runs/one/manifest.json'],
    ['qa', 'deep/README.md', 'deep/result.md'],
  ])('notices the file that a failed run of %s lacked', async (pack, present, lacking) => {
    const cwd = scratch({ [present]: 'x' });
    const sees = watching(cwd, '--pack', pack, '--project', '.');
    await sees('error', 'Watching');
    writeFiles(cwd, { [lacking]: '{' });
    await expect(sees('Changed:', 'Watching')).resolves.toBeUndefined();
  });

  it('follows a new commit in a git source', async () => {
    const cwd = scratchCopy(EXAMPLE);
    writeFiles(cwd, {
      'bgstm.yaml': 'version: 1\nrelease: { id: R, candidate: HEAD }\nsources: [{ kind: git, path: . }]\n',
    });
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd });
    git('init', '-q');
    git('commit', '--allow-empty', '-m', 'one');
    const sees = watching(cwd);
    await sees('Verdict', 'Watching');
    git('commit', '--allow-empty', '-m', 'two');
    await expect(sees('Changed: .', 'Nothing changes')).resolves.toBeUndefined();
  });

  it('follows captures, from a folder within a repository that has no project file', async () => {
    const repository = new Repository();
    repository.commit('Start', { 'src/a.js': '' });
    const cwd = join(repository.folder, 'src');
    const sees = watching(cwd);
    await sees('bgstm capture -- COMMAND', 'Watching');
    const capture = (code: string) => spawnBgstm(['capture', '--', process.execPath, '-e', code], { cwd });
    capture('');
    await sees('Verdict', 'Watching');
    capture('process.exit(1)');
    await sees('Changed: ../.bgstm', 'Watching');
    repository.commit('Change');
    await expect(sees('Changed:', 'Watching')).resolves.toBeUndefined();
  });

  it('refuses a format other than text', async () => {
    expect(await bgstm(['check', '--watch', '--format', 'json'])).toMatchObject({ code: 3, stdout: '' });
  });
});
