import type { Model } from '../../engine/model';
import { refuse } from '../../engine/problems';
import { requireTime } from '../../facts/files/parse-time';
import { listSome } from '../../facts/lists';
import { CONCERN_FIELDS, entriesFor, type ConcernEntry } from '../../facts/spine/records/concerns';
import { concernsOf } from '../../rules/runtime/assess/concerns';
import type { Finding } from '../../rules/runtime/assessment';
import type { Evaluation } from '../../rules/shared/pack';
import { assessedAt, waivable } from '../../rules/shared/relations';
import { contradiction } from '../../rules/spine/contradiction';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { refuseFinding, subjectOf, withFullHash } from '../finding-ids';
import { PROJECT_FLAGS } from '../flags/project-flags';
import { column, REASON_FLAG, RECORD_FLAGS, Recording, timeOfRecord, writtenTime } from './recording';

const DAY = 24 * 60 * 60 * 1000;

export default command({
  positionals: { finding: { type: 'string', demandOption: true, describe: 'Its id, as check reports it' } },
  flags: {
    until: {
      type: 'string',
      demandOption: true,
      describe: 'Last moment at which it holds; a date is all that day, in UTC',
    },
    reason: REASON_FLAG,
    ...RECORD_FLAGS,
    ...PROJECT_FLAGS,
  },
  examples: [
    ['bgstm waive RULE:SUBJECT --until 2030-01-31 --by NAME --reason TEXT', 'Accept a finding to the end of that day'],
  ],
  async run(options, io) {
    const { by, reason } = options;
    const at = timeOfRecord(options.at);
    const end = lastMoment(options.until);
    const recording = new Recording(options, io);
    const { model } = recording.evaluation;
    const found = findingNamed(options.finding, recording.assessment.findings);
    const { rule, finding_id: finding } = found;
    checkWaivable(model, rule);
    checkNotPast(model, end);

    const concerns = scopeOf(recording.evaluation, found);
    await recording.add({
      list: 'waivers',
      records: [{ finding, concerns, until: writtenTime(end), by, at, reason }],
      describe: ({ until }) => `${by} waived ${finding} until ${until}${scopeInWords(concerns)}.`,
      findings: [finding],
    });
    return EXIT.holds;
  },
});

/** An empty list would be no limit at all, so a finding that concerns nothing gets an entry that names nothing. */
function scopeOf(evaluation: Evaluation, finding: Finding): ConcernEntry[] {
  const rule = evaluation.findingRules.find(({ name }) => name === finding.rule)!;
  const entries = entriesFor(concernsOf(evaluation, rule, subjectOf(finding)));
  return entries.length > 0 ? entries : [{}];
}

function scopeInWords(entries: readonly ConcernEntry[]): string {
  const named = CONCERN_FIELDS.flatMap((field) => {
    const values = new Set(entries.flatMap((entry) => entry[field] ?? []).filter(Boolean));
    return values.size === 0 ? [] : `${field} ${listSome(values)}`;
  });
  return named.length === 0 ? '' : `, while it concerns no more than now: ${named.join('; ')}`;
}

function lastMoment(until: string): number {
  const instant = requireTime(until, { file: '--until' });
  const hasTimeOfDay = /:|\dT\d/i.test(until);
  return hasTimeOfDay ? instant : instant + DAY - 1;
}

function findingNamed(id: string, findings: readonly Finding[]): Finding {
  const ids = findings.map(({ finding_id }) => finding_id);
  const full = withFullHash(id, () => ids);
  return findings[ids.indexOf(full)] ?? refuseFinding(id, ids, ids, 'Give an id that "bgstm check --all" lists.');
}

function checkWaivable(model: Model, rule: string): void {
  if (model.has({ relation: waivable, values: [rule] })) return;
  const remedy = rule === contradiction.name ? 'Settle it with "bgstm reconcile".' : 'Follow its next step.';
  refuse(`A finding of ${rule} can't be waived.`, remedy);
}

function checkNotPast(model: Model, end: number): void {
  const [now] = column(model, assessedAt, 'time').map(Number);
  if (now === undefined) {
    const remedy = 'Give the release a "time", or give --as-of here and to "bgstm check".';
    refuse('The assessment has no time, so no waiver would hold.', remedy);
  }
  if (end >= now) return;
  const message = `The waiver would end at ${writtenTime(end)}, before the time of the assessment, ${writtenTime(now)}.`;
  refuse(message, 'Give a later time.', { file: '--until' });
}
