import type { Pack } from '../../shared/pack';
import { answersOf } from '../assess/answers';
import { projectFinding, proofsAmong } from '../assess/project-finding';
import type { Finding } from '../assessment';
import { canonicalJson } from './json-text';
import type { Replay } from './replay';

const TOLD = [
  'concerns',
  'claim',
  'reason',
  'next_step',
  'evidence_references',
  'source_systems',
  'source_object_ids',
  'source_revisions_or_timestamps',
] as const;

/**
 * Where this release would tell a finding otherwise, from the same sentences. Another release may, so these are notes.
 * It uses today's code, and so serves only a sound bundle of today's rules.
 */
export function compareWording(replay: Replay, pack: Pack): string[] {
  const { findingRules } = replay;
  const evaluation = replay.evaluation(pack);
  const { findings, answers = [] } = replay.content.assessment;
  const ofFindings = findings.flatMap((stored) => {
    const { finding_id: id, severity } = stored;
    const rule = findingRules.find(({ name }) => name === stored.rule);
    if (!rule) return [];
    const subject = id.slice(rule.name.length + 1);
    const today = projectFinding(evaluation, { rule, subject, severity }, proofsAmong(findings.length));
    const fields = TOLD.filter((field) => canonicalJson(stored[field]) !== canonicalJson(today[field]));
    const differences = [...fields, ...(hasOtherSentences(stored, today) ? ['sentences of the proof'] : [])];
    return differences.length === 0 ? [] : [`This release tells ${id} otherwise: ${differences.join(', ')}.`];
  });
  const stored = new Map(answers.map((answer) => [answer.name, canonicalJson(answer)]));
  const otherAnswers = answersOf(evaluation).filter((answer) => stored.get(answer.name) !== canonicalJson(answer));
  return [...ofFindings, ...otherAnswers.map(({ name }) => `This release tells the answer ${name} otherwise.`)];
}

function hasOtherSentences(stored: Finding, today: Finding): boolean {
  const sentences = new Map(today.derivation.steps.map(({ id, sentence }) => [id, sentence]));
  return stored.derivation.steps.some(({ id, sentence }) => (sentences.get(id) ?? sentence) !== sentence);
}
