import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assess } from '../../../rules/runtime/assess/assess';
import type { Assessment } from '../../../rules/runtime/assessment';
import { EXAMPLE, ROOT, scratchCopy } from '../../support/scratch';

const EXPORTS = join(ROOT, 'facts', 'examples', 'checkout-exports');
const FIRST_PAGE = 'openproject/work-packages-1.json';

/** A report's run has an id made from its content, which starts with the number of its build. */
function findingsOf({ findings }: Assessment): string[] {
  return findings.map(
    ({ finding_id, severity }) => `${finding_id.replace(/playwright-9(00\d)-.*/, 'RUN-$1')} ${severity}`,
  );
}

function findingsAfter(file: string, from: string | RegExp, to: string): string[] {
  const text = readFileSync(join(EXPORTS, file), 'utf8');
  expect(text).toMatch(from);
  return findingsOf(assess({ project: scratchCopy(EXPORTS, { [file]: text.replace(from, to) }) }));
}

const original = assess({ project: EXAMPLE });
const exported = assess({ project: EXPORTS });

test("the tools' exports give the checkout release's seven findings, obligation statuses and verdict", () => {
  expect(findingsOf(exported)).toHaveLength(7);
  expect(findingsOf(exported)).toEqual(findingsOf(original));
  expect(exported.obligations).toEqual(original.obligations);
  expect(exported.verdict).toBe(original.verdict);
});

test('the findings rest on all four tools', () => {
  const systems = exported.findings.flatMap(({ source_systems }) => source_systems);
  expect(systems).toEqual(expect.arrayContaining(['openproject', 'playwright', 'github-actions', 'bugzilla']));
});

test('an export of only the open work packages blocks the release', () => {
  const filter = encodeURIComponent('[{"status":{"operator":"o","values":[]}}]');
  expect(findingsAfter(FIRST_PAGE, /filters=%5B%5D/g, `filters=${filter}`)).toContain(
    'incomplete-source:openproject:openproject/*.json blocking',
  );
});

test('links confirmed after the change are current, until the text of their requirement is edited', () => {
  const read = (file: string) => readFileSync(join(EXPORTS, file), 'utf8');
  const records = { 'bgstm.records.yaml': read('bgstm.records.yaml').replace('2026-09-08', '2026-09-10') };
  const isOutdated = (page: string) =>
    findingsOf(assess({ project: scratchCopy(EXPORTS, { ...records, [FIRST_PAGE]: page }) })).includes(
      'outdated-trace:REQ-001 warning',
    );
  expect(isOutdated(read(FIRST_PAGE))).toBe(false);
  expect(isOutdated(read(FIRST_PAGE).replace('is sent to sign in', 'may go on as a guest'))).toBe(true);
});
