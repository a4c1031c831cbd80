import { addReport, casesOf, gitSource, type Holdings, onCandidate, reportOf } from './release';
import { day, Repository } from './repository';
import { type Change, expectBlocked, holdLaw, type Trial } from './search';

const BROKEN = { 'total.js': 'const total = sum(prices);\n' };
const FIXED = { 'total.js': 'const total = round(sum(prices));\n' };
const NOTES = { 'notes.md': 'The total is as it was.\n' };

/** Each brings the branch `repair` into `main`, whose head is then the commit that landed the fix. */
const LANDINGS: Record<string, (clone: Repository) => unknown> = {
  'a fast-forward': (clone) => clone.git('reset', '--hard', 'repair'),
  'a merge': (clone) => clone.git('merge', '--no-ff', 'repair', '--message', 'Merge pull request #7 from shop/repair'),
  'a squash': (clone) => [clone.git('merge', '--squash', 'repair'), clone.git('commit', '--no-edit')],
  'a squash with a message of its own': (clone) => clone.commit('Round the total (#7)', FIXED),
  'a cherry-pick with -x': (clone) => clone.git('cherry-pick', '-x', 'repair'),
  'a cherry-pick': (clone) => clone.git('cherry-pick', 'repair'),
};

const revert = (clone: Repository, commit: string) => clone.git('revert', '--no-edit', '--mainline', '1', commit);
const subjectOf = (clone: Repository, commit: string) => clone.git('log', '-1', '--format=%s', commit);

function onBranch(clone: Repository, from: string, work: () => unknown): void {
  clone.git('switch', '--create', 'undo', from);
  work();
  clone.git('switch', 'main');
}

const UNDOINGS: Record<string, (clone: Repository, landed: string, fix: string) => unknown> = {
  'git revert': (clone, landed) => revert(clone, landed),
  'git revert of the original': (clone, _, fix) => revert(clone, fix),
  'git revert --reference': (clone, landed) =>
    clone.commit(
      `Undo the rounding\n\nThis reverts commit ${landed.slice(0, 7)} (${subjectOf(clone, landed)}, 2026-03-10).`,
      { ...BROKEN, ...NOTES },
    ),
  'a message with no hash': (clone, landed) =>
    clone.commit(`Revert "${subjectOf(clone, landed)}" (#8)`, { ...BROKEN, ...NOTES }),
  'an edit by hand': (clone) => clone.commit('Simplify the total', BROKEN),
  'a merged revert'(clone, landed) {
    onBranch(clone, 'main', () => revert(clone, landed));
    clone.git('merge', '--no-ff', 'undo', '--message', 'Merge pull request #8 from shop/undo');
  },
  'a picked revert'(clone, landed) {
    onBranch(clone, landed, () => revert(clone, landed));
    clone.git('cherry-pick', 'undo');
  },
  'a revert squashed with other work'(clone, landed) {
    onBranch(clone, 'main', () => [revert(clone, landed), clone.commit('Write notes', NOTES)]);
    clone.git('merge', '--squash', 'undo');
    clone.git('commit', '--no-edit');
  },
  'three reverts in a row': (clone, landed) => [landed, 'HEAD', 'HEAD'].forEach((commit) => revert(clone, commit)),
  'two reverts, then an edit by hand'(clone, landed) {
    [landed, 'HEAD'].forEach((commit) => revert(clone, commit));
    clone.commit('Simplify the total', BROKEN);
  },
  'a revert, a second landing and a second revert'(clone, landed) {
    revert(clone, landed);
    revert(clone, clone.commit('Round the total again', FIXED));
  },
};

/** Makes the head of `clone` the candidate, on which all but the fix's test ran. */
function moveTo(release: Holdings, clone: Repository): void {
  const sha = clone.head();
  release.project.release.candidate = 'HEAD';
  for (const report of onCandidate(release)) if (report.file !== 'verification') report.sha = sha;
}

async function verifiedFix(trial: Trial, land: (clone: Repository) => unknown) {
  const { release, dice } = trial;
  const clone = new Repository();
  clone.commit('Start the shop', BROKEN);
  clone.git('switch', '--create', 'repair');
  const fix = clone.commit('Round the total', FIXED);
  clone.git('switch', 'main');
  clone.commit('Add a logo', { 'logo.svg': '<svg/>\n' });
  clone.git('tag', 'logo');
  land(clone);
  const landed = clone.head();
  if (dice.chance(0.5)) clone.commit('Add a footer', { 'footer.html': '<footer/>\n' });

  release.reports = onCandidate(release).map((report) => ({ ...report, shard: undefined }));
  const verification = casesOf(release, 'TC-8');
  const holder = reportOf(release, 'TC-8');
  holder.cases = holder.cases.map((each) => (verification.includes(each) ? { ...each, test: 'TC-7' } : each));
  addReport(release, verification, { file: 'verification', sha: landed, time: day(10, 18) });
  Object.assign(release.project, { sources: [gitSource(clone)], changes: [] });
  release.project.defects![0].fix_sha = dice.one([fix, fix, landed]);
  moveTo(release, clone);
  await trial.expectReady();
  return { clone, landed, fix };
}

function undone(name: string, landings: string[], undoings: string[]): Change {
  return {
    name,
    needs: { history: 'git', build: false },
    async make(release, dice, trial) {
      const { clone, landed, fix } = await verifiedFix(trial, LANDINGS[dice.one(landings)]);
      UNDOINGS[dice.one(undoings)](clone, landed, fix);
      if (dice.chance(0.5)) clone.commit('Set the version', { version: '1.0\n' });
      expect(clone.git('show', 'HEAD:total.js')).toBe(BROKEN['total.js'].trim());
      release.project.release.name = clone.git('log', '--format=%h (%p) %s').replaceAll('\n', '; ');
      moveTo(release, clone);
    },
  };
}

const squashedWithItsRevert: Change = {
  name: 'a squash holds the fix and its revert',
  needs: { history: 'git', build: false },
  async make(release, _, trial) {
    const { clone, fix } = await verifiedFix(trial, LANDINGS['a squash']);
    clone.git('switch', 'repair');
    revert(clone, fix);
    clone.commit('Write notes', NOTES);
    clone.git('switch', '--force-create', 'main', 'logo');
    LANDINGS['a squash'](clone);
    release.project.defects![0].fix_sha = fix;
    release.reports.forEach((report) => (report.sha = clone.head()));
  },
};

describe('a verified fix that is undone blocks', () => {
  const [landings, undoings] = [Object.keys(LANDINGS), Object.keys(UNDOINGS)];
  holdLaw(
    [
      ...landings.map((landing) => undone(`landed by ${landing}`, [landing], undoings)),
      ...undoings.map((undoing) => undone(`undone by ${undoing}`, landings, [undoing])),
      squashedWithItsRevert,
    ],
    (checked) => {
      expectBlocked(checked);
      expect(checked.findings).toHaveProperty(['unverified-defect:BUG-1'], 'blocking');
    },
  );
});
