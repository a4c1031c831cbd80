import type { Model } from '../../../engine/model';
import { refuse } from '../../../engine/problems';
import { packageInName } from '../../../facts/files/rule-packages';
import { DEFAULT_PACK } from '../../packs';
import type { Evaluation, VerdictOutcome } from '../../shared/pack';
import { obligationStatus, refutedBy, releaseScope, reported, SEVERITIES, verdict } from '../../shared/relations';
import { firstIfAny, rowsOf } from '../../shared/text-rows';
import type { Assessment, Finding, Summary } from '../assessment';
import { assumptionsOf } from '../what-if/assumptions';
import { answersOf } from './answers';
import { departuresOf } from './departures';
import { assessedAtOf } from './notices';
import { openProject, type ProjectOptions } from './open-project';
import { projectFinding, proofsAmong, summarizeFinding, type ProofOptions, type Reported } from './project-finding';

/**
 * Judges a project. Bad input throws an `InputError`.
 *
 * @example
 * const { verdict, findings } = assess({ project: 'release/bgstm.yaml' });
 */
export function assess(options: ProjectOptions = {}): Assessment {
  return assessEvaluation(openProject(options));
}

export function assessEvaluation(evaluation: Evaluation): Assessment {
  const answers = answersOf(evaluation);
  const judgement = judgementOf(evaluation);
  const found = reportedOf(evaluation);
  return {
    ...judgement,
    findings: found.map((each) => projectFinding(evaluation, each, proofsAmong(found.length))),
    ...(answers.length > 0 && { answers }),
  };
}

/** An assessment without the cost of its proofs and answers. */
export function summarize(evaluation: Evaluation): Summary {
  const judgement = judgementOf(evaluation);
  return { ...judgement, findings: reportedOf(evaluation).map((each) => summarizeFinding(evaluation.model, each)) };
}

function judgementOf(evaluation: Evaluation): Omit<Summary, 'findings'> {
  const assumptions = assumptionsOf(evaluation);
  const packages = [...new Set(evaluation.model.program.rules.flatMap(({ name }) => packageInName(name) ?? []))].sort();
  const since = sinceOf(evaluation.model);
  const assessed_at = assessedAtOf(evaluation);
  return {
    version: 1,
    ...(evaluation.pack.name !== DEFAULT_PACK && { pack: evaluation.pack.name }),
    release: releaseOf(evaluation),
    ...(since && { since }),
    ...(assessed_at && { assessed_at }),
    ...(assumptions && { assumptions }),
    ...departuresOf(evaluation),
    ...(packages.length > 0 && { packages }),
    verdict: verdictOf(evaluation),
    obligations: rowsOf(evaluation.model, obligationStatus).map(([id, status]) => ({ id, status })),
  };
}

export function sinceOf(model: Model): Summary['since'] {
  const row = firstIfAny(model, releaseScope);
  if (!row) return undefined;
  const [commits, files, tests] = row.slice(2).map(Number);
  return { name: String(row[0]), commit: String(row[1]), commits, files, tests };
}

export function releaseOf({ pack, model }: Evaluation): Assessment['release'] {
  return pack.releaseOf(model);
}

export function findingOf(evaluation: Evaluation, findingId: string, options?: ProofOptions): Finding | undefined {
  const found = reportedOf(evaluation).find(({ rule, subject }) => `${rule.name}:${subject}` === findingId);
  return found && projectFinding(evaluation, found, options);
}

export function outcomeOf({ pack, model }: Evaluation, name: string): VerdictOutcome {
  const meaning = pack.verdicts.get(name);
  if (meaning === undefined) throw new Error(`${name} is not a verdict of the pack ${pack.name}.`);
  if (meaning !== 'by-findings') return meaning;
  return model.has({ relation: refutedBy, values: [] }) ? 'refuted' : 'unknown';
}

export function verdictOf(evaluation: Evaluation): string {
  const names = rowsOf(evaluation.model, verdict).flat();
  if (names.length === 1 && evaluation.pack.verdicts.has(names[0])) return names[0];
  return refuse(
    `The rules give ${names.length === 0 ? 'no verdict' : `the verdicts ${names.join(' and ')}`}.`,
    assumptionsOf(evaluation)
      ? 'Assume the evidence that would lead to a verdict, and take out any rules of your own for verdict.'
      : 'Take out your own rules for verdict, and declare a finding to affect it.',
  );
}

/** By severity, then in the order of the rules, then by subject. */
function reportedOf(evaluation: Evaluation): Reported[] {
  const { model, findingRules } = evaluation;
  return SEVERITIES.flatMap((severity) =>
    findingRules.flatMap((rule) =>
      model
        .rows({ relation: reported, values: [rule.name, undefined, severity] })
        .map(([, subject]) => ({ rule, subject: String(subject), severity })),
    ),
  );
}
