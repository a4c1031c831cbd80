import type { Dice } from '../oracle/dice';
import type { Case, Report } from './formats/format';
import { addReport, casesOf, type Holdings, job, LISTED, OLDER, onCandidate, reportOf } from './release';
import { day } from './repository';
import { type Change, eachSpelling, expectBlocked, holdLaw } from './search';

/** `refusable` marks a change after which the input may be unreadable, so that exit 3 is right too. */
type Loss = Change & { refusable?: boolean };

const needed = (dice: Dice) => dice.one([...LISTED, 'TC-8']);

const ofCases = (name: string, edit: (each: Case) => Case[], needs?: Change['needs']): Loss => ({
  name,
  needs,
  make: (release) => onCandidate(release).forEach((report) => (report.cases = report.cases.flatMap(edit))),
});

const ofReport = (name: string, more: Partial<Report>, needs?: Change['needs']): Loss => ({
  name,
  needs,
  make: (release, dice) => Object.assign(reportOf(release, needed(dice)), more),
});

const ofFile = (name: string, edit: (text: string, test: string, dice: Dice) => string | undefined): Loss => ({
  name,
  refusable: true,
  make(release, dice) {
    const test = needed(dice);
    const { file } = reportOf(release, test);
    const text = edit(release.format.write(reportOf(release, test)), test, dice);
    release.damage = (path, whole) => (path.includes(file) ? text : whole);
  },
});

const ofExport = (name: string, edit: (text: string) => string | undefined): Loss => ({
  name,
  needs: { build: true },
  refusable: true,
  make(release) {
    onCandidate(release).forEach((report) => (report.sha = undefined));
    release.damage = (path, text) => (path === 'github/run.json' ? edit(text) : text);
  },
});

function remove(release: Holdings, test: string): Case[] {
  const [report, removed] = [reportOf(release, test), casesOf(release, test)];
  report.cases = report.cases.map((each) => (removed.includes(each) ? { ...each, test: 'TC-7' } : each));
  return removed;
}

describe('a release never passes without the evidence that an obligation needed', () => {
  holdLaw<Loss>(
    [
      ...eachSpelling<Loss>('unrun', (state) => ({
        name: 'a test that did not run',
        make: (release, dice) => casesOf(release, needed(dice)).forEach((each) => (each.state = state)),
      })),
      { name: 'a listed test is gone', make: (release, dice) => remove(release, dice.one(LISTED)) },
      { name: "a fix's test is gone", make: (release) => remove(release, 'TC-8') },
      {
        name: 'a test ran only before the change',
        make: (release, dice) => addReport(release, remove(release, needed(dice)), { sha: OLDER, build: undefined }),
      },
      ofFile('a report is gone', () => undefined),
      ofFile('a report is empty', () => ''),
      ofFile('a report is cut anywhere before the test', (text, test, dice) =>
        text.slice(0, dice.below(text.indexOf(test))),
      ),
      ofFile("a report is cut within the test's result", (text, test, dice) =>
        text.slice(0, text.indexOf(test) + dice.below(14)),
      ),
      ofFile("a report lacks the test's lines", (text, test) =>
        text.replace(new RegExp(`.*${test}.*\\r?\\n?`, 'g'), ''),
      ),
      { ...ofReport('a report holds no case', { cases: [] }), refusable: true },
      { ...ofReport('a report names no commit', { sha: undefined, build: undefined }), refusable: true },
      ofReport('a report is older than its commit', { time: day(1) }, { history: 'git', build: false }),
      ofReport('a report names no environment', { environment: undefined }, { environment: true }),
      ofCases('a browser is gone', (each) => (each.browser === 'firefox' ? [] : [each]), { records: 'browser' }),
      ofCases('a browser is skipped', (each) => [each.browser === 'firefox' ? { ...each, state: 'skip' } : each], {
        records: 'browser',
      }),
      ofCases('an artifact is gone', (each) => [{ ...each, artifact: undefined }], { records: 'artifact' }),
      ofCases(
        'an artifact is only on a skip',
        (each) => [
          { ...each, artifact: undefined },
          { ...each, name: 'prints', state: 'skip' },
        ],
        { records: 'artifact' },
      ),
      {
        name: "an environment's property is not recorded",
        needs: { environment: true },
        make: ({ project }) => delete project.environments![0].properties,
      },
      {
        name: 'a shard is lost',
        needs: { records: 'shard' },
        make: (release) => onCandidate(release).forEach(({ shard }) => (shard!.total = 3)),
      },
      {
        name: 'a shard is lost, and the rest is run again',
        needs: { records: 'shard' },
        make(release) {
          onCandidate(release).forEach(({ shard }) => (shard!.total = 3));
          addReport(
            release,
            onCandidate(release).flatMap(({ cases }) => cases),
          );
        },
      },
      {
        name: 'an interrupted test is skipped in the next run',
        fits: ({ unrun }) => unrun.includes('interrupted'),
        make(release) {
          casesOf(release, 'TC-9').forEach((each) => (each.state = 'interrupted'));
          const cases = onCandidate(release).flatMap((report) => report.cases);
          addReport(
            release,
            cases.map((each) => (each.test === 'TC-9' ? { ...each, state: 'skip' } : each)),
          );
        },
      },
      ofExport('the export that ties the reports to the commit is gone', () => undefined),
      ofExport('that export is cut', (text) => text.slice(0, -20)),
      {
        name: 'a page of jobs is lost',
        needs: { build: true },
        make: ({ exports }) => (exports.jobs = { total_count: 2, jobs: [job(1, 'test')] }),
      },
    ],
    (checked, { refusable }) =>
      refusable && checked.code === 3 ? expect(checked.error).toMatch(/error: /) : expectBlocked(checked),
  );
});
