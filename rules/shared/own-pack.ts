import { input, Instant, ne, not, relation, rules, Text } from './language';
import type { Pack, VerdictOutcome } from './pack';
import { assessedAt, bearsOn, concerns, obligationStatus, openFinding, refutedBy, verdict } from './relations';

/** No stock pack has a colon in its name, in this release or a later one. */
const OWN = 'own:';

export const isOwnPack = (name: string) => name.startsWith(OWN);
export const ownPackName = (name: string) => OWN + name;

export type VerdictWords = Readonly<Record<VerdictOutcome, string>>;

export const DEFAULT_VERDICTS: VerdictWords = { holds: 'PASS', refuted: 'FAIL', unknown: 'UNKNOWN' };

export const assessedRelease = input('assessed_release', { id: Text }, 'the release is {id}');
export const assessmentTime = input('assessment_time', { time: Instant }, 'the assessment is as of {time}');

const unmet = relation('unmet_obligation', { obligation: Text, status: Text }, '{obligation} is {status}', {
  absent: 'no obligation is unmet',
});
const refuted = relation('release_refuted', {}, 'a finding or an obligation refutes the release', {
  absent: 'nothing refutes the release',
});
const blocked = relation('release_blocked', {}, 'a finding blocks, or an obligation is unmet', {
  absent: 'no finding blocks, and no obligation is unmet',
});

/**
 * What every pack of a user's stands on: the rules that turn findings into a verdict. All that the user writes is
 * loaded onto it as a project's own rules are, so it is checked, tested and sealed as theirs and never as ours.
 */
export function barePack(name: string, words: VerdictWords): Omit<Pack, 'find' | 'load'> {
  const outcomes = (['holds', 'refuted', 'unknown'] as const).map((outcome) => [words[outcome], outcome] as const);
  const verdicts = rules('verdict', ({ Obligation, Status, Time, _ }) => [
    assessedAt(Time).if(assessmentTime(Time)),
    unmet(Obligation, Status).if(obligationStatus(Obligation, Status), ne(Status, words.holds)),
    refuted().if(refutedBy(_, _)),
    refuted().if(obligationStatus(_, words.refuted)),
    blocked().if(openFinding(_, _, 'blocking')),
    blocked().if(unmet(_, _)),
    verdict(words.holds).if(not(blocked())),
    verdict(words.refuted).if(refuted()),
    verdict(words.unknown).if(blocked(), not(refuted())),
  ]);
  return {
    name,
    modules: [{ ...verdicts, relations: [assessedRelease, concerns, bearsOn] }],
    findingRules: [],
    verdicts: new Map(outcomes),
    statuses: new Map(outcomes),
    oneRowRelations: [assessedRelease, assessmentTime],
    loadOptions: ['asOf', 'release'],
    concernColumns: ['test'],
    objectTypes: [],
    revisionTypes: [],
    revisionRelations: [],
    otherGrounds: [unmet],
    releaseOf: (model) => ({ id: String(model.rows({ relation: assessedRelease, values: [] })[0]?.[0] ?? name) }),
  };
}
