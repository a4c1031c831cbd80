import type { Value } from '../../engine/language/syntax';
import { parseQuery } from '../../engine/parser/parse-query';
import { assess } from '../../rules/runtime/assess/assess';
import { openProject } from '../../rules/runtime/assess/open-project';
import type { Assessment, Finding } from '../../rules/runtime/assessment';
import { scratch } from '../support/scratch';
import type { Release } from './release';

/** What an assessment decides, without its wording and proofs. */
export interface Judgement {
  readonly verdict: string;
  readonly obligations: Record<string, string>;
  /** Each finding's id, to its severity and then whichever of `refutes`, `review` and `waived` hold. */
  readonly findings: Record<string, string>;
}

export function judgementOf({ verdict, obligations, findings }: Assessment): Judgement {
  return {
    verdict,
    obligations: Object.fromEntries(obligations.map(({ id, status }) => [id, status])),
    findings: Object.fromEntries(findings.map((finding) => [finding.finding_id, gradeOf(finding)])),
  };
}

function gradeOf({ severity, refutes, rule, human_review_required, status }: Finding): string {
  const review = rule === 'contradiction' && human_review_required;
  return [severity, refutes && 'refutes', review && 'review', status !== 'open' && status].filter(Boolean).join(' ');
}

export const projectOf = (release: Release): string => scratch({ 'bgstm.json': release });

export const judge = (project: string, asOf?: string): Judgement => judgementOf(assess({ project, asOf }));

export function ask(project: string, query: string, engine?: 'native' | 'datalogui'): readonly Value[][] {
  const { model } = openProject({ project, engine });
  return model.ask(parseQuery(query, model.program.relations)).rows;
}

export function findingIn({ findings }: Assessment, id: string): Finding {
  const found = findings.find((finding) => finding.finding_id === id);
  if (!found) throw new Error(`No finding ${id} among ${findings.map((finding) => finding.finding_id).join(', ')}`);
  return found;
}
