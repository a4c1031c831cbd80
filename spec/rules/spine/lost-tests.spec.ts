import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Repository } from '../../laws/repository';
import { bgstm, writeFiles } from '../../support/cli';

const OURS = /^(?:missing-test|removed-test|silenced-test|tests-not-compared|unverified-defect):/;
const ENDINGS = { pass: '', fail: '<failure message="no"/>', skip: '<skipped/>' };
const escaped = (text: string) => text.replace(/[&<"]/g, (each) => `&#${each.charCodeAt(0)};`);

/** A repository whose first commit is the release v1.0.0. */
class Shop extends Repository {
  private readonly sources: object[] = [];

  constructor(files) {
    super();
    writeFiles(this.folder, { '.git/info/exclude': 'reports/\nbgstm.json\n' });
    this.commit('Start', files);
    this.git('tag', 'v1.0.0');
  }

  /** Each result is `class|name`, then perhaps `|outcome` and `|file`. */
  ran(results: string[], environment?: string) {
    const rows = results.map((each) => {
      const [suite, name, outcome, file] = each.split('|').map(escaped);
      const where = file ? ` file="/ci/work/${file}"` : '';
      return `<testcase classname="${suite}" name="${name}"${where}>${ENDINGS[outcome || 'pass']}</testcase>`;
    });
    const path = `reports/${this.sources.length}.xml`;
    writeFiles(this.folder, { [path]: `<testsuite name="all">${rows.join('')}</testsuite>` });
    this.sources.push({ kind: 'junit', path, sha: this.head(), time: this.now, environment });
    return this;
  }

  change(files, message = 'Change') {
    this.commit(message, files);
    return this;
  }

  move(from: string, to: string) {
    mkdirSync(dirname(join(this.folder, to)), { recursive: true });
    this.git('mv', from, to);
    return this.change({});
  }

  run(args: string[], more = {}) {
    const project = {
      version: 1,
      release: { id: 'next', candidate: 'HEAD', since: 'v1.0.0' },
      sources: [{ kind: 'git', path: '.' }, ...this.sources],
      environments: [{ id: 'linux' }, { id: 'windows' }],
      obligations: [{ id: 'all', matching: ['*'] }],
      ...more,
    };
    writeFiles(this.folder, { 'bgstm.json': project });
    return bgstm(args, { cwd: this.folder });
  }

  async findings(more?) {
    const { stdout, stderr } = await this.run(['check', '--format', 'json'], more);
    expect(stderr).toBe('');
    return JSON.parse(stdout).findings.filter(({ finding_id }) => OURS.test(finding_id));
  }

  async told(more?) {
    return (await this.findings(more)).map(({ severity, finding_id }) => `${severity} ${finding_id}`);
  }
}

const js = (...titles: string[]) =>
  titles.map((title, at) => `it('${title}', () => {\n  check(${title.length + at / 10});\n});\n`).join('');
const inFile = (file: string, ...results: string[]) =>
  results.map((each) => `pay|${each}${each.includes('|') ? '' : '|'}|${file}`);
const PAY = 'test/pay.js';
const released = () =>
  new Shop({ [PAY]: js('pays', 'refunds', 'rejects') }).ran(inFile(PAY, 'pays', 'refunds', 'rejects'));

test('tests that still exist and did not run are missing, in one finding for their file', async () => {
  const shop = released().change({ 'app.js': '1' }).ran(inFile(PAY, 'pays'));
  expect(await shop.findings()).toMatchObject([
    {
      finding_id: 'missing-test:test/pay.js',
      severity: 'blocking',
      claim: '2 tests of test/pay.js ran earlier, but not on the candidate.',
      reason: expect.stringContaining('refunds and rejects'),
    },
  ]);
});

test('a candidate with no run has no missing tests, and one with no earlier run has a note', async () => {
  expect(await released().change({ 'app.js': '1' }).told()).toEqual([]);
  const shop = new Shop({ [PAY]: js('pays') }).change({}).ran(inFile(PAY, 'pays'));
  expect(await shop.told()).toEqual(['note tests-not-compared:v1.0.0']);
});

test('tests that a revert took away are told with it', async () => {
  const shop = new Shop({ [PAY]: js('pays') });
  const fix = shop.commit('Refund', { [PAY]: js('pays', 'refunds', 'rejects') });
  shop.git('tag', '--force', 'v1.0.0');
  shop.ran(inFile(PAY, 'pays', 'refunds', 'rejects')).git('revert', '--no-edit', fix);
  const [{ claim, severity }] = await shop.ran(inFile(PAY, 'pays')).findings();
  expect(claim).toBe(`In test/pay.js, 2 tests were removed with the revert ${shop.head().slice(0, 7)}.`);
  expect(severity).toBe('warning');
});

describe('where the report names no file', () => {
  const after = (source: string, title: string, file = PAY) =>
    new Shop({ [file]: `${source}\n` })
      .ran(['pay|pays', `pay|${title}`])
      .change({ [file]: '\n' })
      .ran(['pay|pays'])
      .told();

  test.each([
    [String.raw`it('isn\'t "free"', () => {`, `isn't "free"`],
    [String.raw`  test.concurrent("costs \u20ac5", async () => {`, 'costs €5'],
    ['it(`takes the card ${name}`, () => {', 'takes the card visa'],
    ["it('takes the card ' + name, () => {", 'takes the card visa'],
    ["test.each(cards)('takes %s at once', (card) => {", 'takes visa at once'],
    ["  'takes a long time to pay',", 'takes a long time to pay'],
    ["describe('pay', () => {", 'refunds'],
    ['def test_card(name):', 'test_card[visa-1]'],
    ['\tt.Run("by card", func(t *testing.T) {', 'TestPay/by_card'],
    ['  void takesCard(String name) {', 'takesCard(String)[2]'],
  ])('the removal of %s explains the loss of %s', async (source, title) => {
    expect(await after(source, title)).toEqual(['warning removed-test:pay']);
  });

  test.each([
    ["expect(status).toBe('ok');", 'ok', PAY],
    ["if (/o/.test('ok')) stop();", 'ok', PAY],
    ["it('looks ok', () => {", 'ok', PAY],
    ["// it('ok', () => {", 'ok', PAY],
    ['it(`${name}s`, () => {', 'refunds', PAY],
    ["it('ok', () => {", 'ok', 'README.md'],
    ['function refund(card) {', 'refund', 'src/pay.js'],
  ])('the removal of %s does not explain the loss of %s', async (source, title, file) => {
    expect(await after(source, title, file)).toEqual(['blocking missing-test:pay']);
  });
});

describe('a test with a new id', () => {
  const PY = 'tests/test_pay.py';
  const cards = (...names: string[]) => names.map((name) => `tests.test_pay|test_card[${name}]`);
  const parameterised = () => new Shop({ [PY]: 'def test_card(name):\n    pass\n' }).ran(cards('visa', 'amex'));
  const edited = { [PY]: '# Cards\ndef test_card(name):\n    pass\n' };

  test('is not lost if its file was renamed', async () => {
    const shop = parameterised().move(PY, 'tests/unit/test_cards.py');
    expect(
      await shop.ran(cards('visa', 'amex').map((each) => each.replace('test_pay', 'unit.test_cards'))).told(),
    ).toEqual([]);
  });

  test('is not lost if it moved to another file, or its suite was reworded', async () => {
    const shop = released()
      .change({ 'test/bad.js': js('rejects') })
      .change({ [PAY]: js('pays', 'refunds') });
    shop.ran([`paying|pays||${PAY}`, `paying|refunds||${PAY}`, 'bad|rejects||test/bad.js']);
    expect(await shop.told()).toEqual([]);
  });

  test('is worth a note if it moved and gained a parameter that renumbers the others', async () => {
    const shop = parameterised().change({ [PY]: '\n', 'tests/test_card.py': 'def test_card(name):\n    pass\n' });
    const results = cards('0-cash', '1-visa', '2-amex').map((each) => each.replace('test_pay', 'test_card'));
    expect(await shop.ran(results).told()).toEqual([`note removed-test:${PY}`]);
  });

  test('is worth a note if its title was reworded in place', async () => {
    const shop = released().change({ [PAY]: js('pays', 'refunds', 'rejects').replace('refunds', 'pays back') });
    expect(await shop.ran(inFile(PAY, 'pays', 'pays back', 'rejects')).told()).toEqual([`note removed-test:${PAY}`]);
  });

  test('is removed if another test took its place', async () => {
    const shop = released().change({ [PAY]: js('pays', 'pays back', 'rejects') });
    expect(await shop.ran(inFile(PAY, 'pays', 'pays back', 'rejects')).told()).toEqual([`warning removed-test:${PAY}`]);
  });

  test.each([
    ['generated', {}, ['visa', '0x7f'], []],
    ['changed', edited, ['visa', 'diners'], [`note removed-test:${PY}`]],
    ['cut down', edited, ['visa'], [`warning removed-test:${PY}`]],
    ['filtered', {}, ['visa'], [`blocking missing-test:${PY}`]],
  ])('whose parameters were %s', async (_how, files, names, told) => {
    expect(
      await parameterised()
        .change(files)
        .ran(cards(...names))
        .told(),
    ).toEqual(told);
  });
});

test('tests that ran only on windows are one lost job, even if their file changed', async () => {
  const shop = new Shop({ [PAY]: js('pays', 'uses a drive'), 'test/win.js': js('has a registry') })
    .ran(inFile(PAY, 'pays', 'uses a drive|skip'), 'linux')
    .ran([...inFile(PAY, 'pays', 'uses a drive'), ...inFile('test/win.js', 'has a registry')], 'windows')
    .change({ [PAY]: js('pays', 'uses a drive', 'refunds') })
    .ran(inFile(PAY, 'pays', 'uses a drive|skip', 'refunds'), 'linux');
  expect(await shop.findings()).toMatchObject([
    { finding_id: 'missing-test:windows', reason: expect.stringMatching(/job windows is lost.*registry.*drive/) },
  ]);
});

test('a test that came and went, even failing, and one that was always skipped, are not told', async () => {
  const shop = new Shop({ [PAY]: js('pays', 'waits') })
    .ran(inFile(PAY, 'pays', 'waits|skip'))
    .change({ [PAY]: js('pays', 'waits', 'tries') })
    .ran(inFile(PAY, 'pays', 'waits|skip', 'tries|fail'))
    .change({ [PAY]: js('pays') })
    .ran(inFile(PAY, 'pays'));
  expect(await shop.told()).toEqual([]);
});

test('a failure that is then skipped on its environment is silenced, though it passes elsewhere', async () => {
  const shop = released()
    .change({ 'app.js': '1' })
    .ran(inFile(PAY, 'refunds|fail'), 'windows')
    .change({ [PAY]: `${js('pays', 'refunds', 'rejects')}skipOnWindows();\n` })
    .ran(inFile(PAY, 'refunds|skip'), 'windows')
    .ran(inFile(PAY, 'pays', 'refunds', 'rejects'), 'linux');
  expect(await shop.told()).toEqual(['blocking silenced-test:pay > refunds']);
});

describe('test_file', () => {
  const placed = async (files: Record<string, string>, results: string[]) => {
    const { stdout } = await new Shop(files).ran(results).run(['query', 'test_file(_, File, Line)', '--format', 'csv']);
    return stdout.trim().split(/\r?\n/).slice(1);
  };
  const empty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '\n']));

  test.each([
    ['a path of another machine', empty('test/a.js'), ['a|b||test/a.js'], ['test/a.js,0']],
    ['a class of pytest', empty('py/tests/test_a.py'), ['tests.test_a.TestB.TestC|test_d'], ['py/tests/test_a.py,0']],
    [
      'a class of Java',
      empty('src/test/java/shop/ATest.java'),
      ['shop.ATest$B|c'],
      ['src/test/java/shop/ATest.java,0'],
    ],
    ['no class that two modules have', empty('a/shop/ATest.java', 'b/shop/ATest.java'), ['shop.ATest|c'], []],
    ['no module for a mere word', empty('app.py'), ['app|starts'], []],
    ['no path that fits two files', empty('a.js', 'test/a.js'), ['a|b||test/a.js'], []],
    [
      'a path that the others of its run settle',
      empty('a.js', 'test/a.js', 'test/b.js'),
      ['a|b||test/a.js', 'b|c||test/b.js'],
      ['test/a.js,0', 'test/b.js,0'],
    ],
    [
      'a function of a Go package',
      {
        'go.mod': 'module example.com/shop/v2\n',
        'a_test.go': 'func TestA(t *T) {}\n',
        'pay/b_test.go': '\nfunc TestA(t *T) {}\n',
      },
      ['example.com/shop/v2/pay|TestA/card'],
      ['pay/b_test.go,2'],
    ],
    ['no function of a Go file that has none', { 'a_test.go': 'package a' }, ['a|TestA'], []],
  ])('places %s', async (_what, files, results, rows) => {
    expect(await placed(files, results)).toEqual(rows);
  });
});

describe('a defect with no verified_by', () => {
  const fixed = (title: string, files = { [PAY]: js('pays', 'refunds', 'rejects', title) } as object) => {
    const shop = released()
      .change(files)
      .ran(inFile(PAY, 'pays', 'refunds', 'rejects', title));
    const defects = [{ id: 'SHOP-7', status: 'fixed', fix_sha: shop.head() }];
    return { shop, more: { defects, obligations: [{ id: 'fixes', applies_to: 'fixed-defects' }] } };
  };

  test('is verified by the test that its fix added, and the proof says that this was inferred', async () => {
    const { shop, more } = fixed('rounds');
    expect(await shop.told(more)).toEqual([]);
    expect((await shop.run(['explain', 'verification("SHOP-7")'], more)).stdout).toMatch(/inferred that pay > rounds/);
  });

  test.each([
    ['rounds (SHOP-7)', []],
    ['rounds (SHOP-70)', ['blocking unverified-defect:SHOP-7']],
  ])('with an older test called %s', async (title, told) => {
    const { shop, more } = fixed(title, { 'app.js': '1' });
    expect(await shop.told(more)).toEqual(told);
  });

  test('is not verified by a test whose line its fix only edited', async () => {
    const { shop, more } = fixed('pays', { [PAY]: js('pays', 'refunds', 'rejects').replace('() =>', 'async () =>') });
    expect(await shop.told(more)).toEqual(['blocking unverified-defect:SHOP-7']);
  });

  test('stays unverified in a project with no last release', async () => {
    const { shop, more } = fixed('rounds (SHOP-7)');
    const told = await shop.told({ ...more, release: { id: 'next', candidate: 'HEAD' } });
    expect(told).toEqual(['blocking unverified-defect:SHOP-7']);
  });
});
