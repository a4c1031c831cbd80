import { scratch, writeFiles } from '../../support/cli';
import { project, report } from './projects';

const BARE = { version: 1, release: { id: 'R', candidate: 'c1' } };

describe.each(['html', 'markdown', 'sarif', 'junit'])('%s tells the grounds of a verdict with no finding', (format) => {
  /** The answers tell them too, but folded or far down. */
  const beforeTheAnswers = async (cwd: string) => (await report(format, cwd)).split(/### Questions|<\/header>/)[0];

  test('when no obligation lists a test', async () => {
    expect(await beforeTheAnswers(scratch({ 'bgstm.json': BARE }))).toMatch(/no obligation lists a test/i);
  });

  test('when minor defects are open', async () => {
    const cwd = project({ ids: ['T'], outcome: 'pass' });
    const defects = [...'ABCDEFG'].map((id) => ({ id, status: 'open', severity: 'low' }));
    const sources = [{ kind: 'facts', path: 'facts.json' }];
    writeFiles(cwd, { 'bgstm.yaml': { ...BARE, sources, defects, obligations: [{ id: 'O', tests: ['T'] }] } });
    expect(await beforeTheAnswers(cwd)).toMatch(/The defect A is still open.*2 more left out/s);
  });
});
