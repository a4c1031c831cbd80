import { holesOf } from '../../../engine/language/sentences';
import { didYouMean, InputError, type Problem } from '../../../engine/problems';
import { subjectColumn, type Evidence, type FindingRule } from '../../shared/finding';
import { SEVERITIES } from '../../shared/relations';

/** Users' modules are loaded without a type check, so even what the types promise is checked here. */
export function checkFindingRules(findingRules: readonly FindingRule[]): void {
  const problems = findingRules.flatMap((rule, at) => {
    const isRepeat = findingRules.findIndex(({ name }) => name === rule.name) < at;
    const own = [...(isRepeat ? [{ message: 'is declared twice.', remedy: 'Rename it.' }] : []), ...problemsOf(rule)];
    return own.map(({ message, remedy }) => ({
      message: `The finding ${rule.name} ${message}`,
      remedy,
      location: rule.location,
    }));
  });
  if (problems.length > 0) throw new InputError(problems);
}

function* problemsOf(rule: FindingRule): Iterable<Problem> {
  if (!/^[^:\s]+$/.test(rule.name)) {
    yield { message: 'has a name that cannot begin an id.', remedy: 'Use a name with no colon and no space.' };
  }
  if (typeof rule.claim !== 'string') yield { message: 'has no claim.', remedy: 'Say in a sentence what is wrong.' };
  if (!Array.isArray(rule.evidence) || rule.evidence.length === 0 || !rule.evidence.every((each) => each?.relation)) {
    yield { message: 'names no relation as evidence.', remedy: 'Write evidence: [{ relation: yourRelation }].' };
    return;
  }
  for (const severity of new Set([rule, ...rule.evidence].map((each) => each.severity ?? rule.severity))) {
    if (SEVERITIES.includes(severity)) continue;
    yield { message: `has the severity ${severity}.`, remedy: `Use one of ${SEVERITIES.join(', ')}.` };
  }
  if (rule.refutes && rule.severity !== 'blocking') {
    yield { message: 'refutes but does not block.', remedy: 'Make its severity blocking, or leave out refutes.' };
  }
  for (const evidence of rule.evidence) yield* unknownColumns(rule, evidence);
}

function unknownColumns(rule: FindingRule, evidence: Evidence): Problem[] {
  const { relation, reason, nextStep, list = [] } = evidence;
  const columns = relation.columns.map(({ name }) => name);
  const holes = [rule.claim, rule.nextStep, reason, nextStep].flatMap((template) => holesOf(template ?? ''));
  return [...new Set([subjectColumn(rule, evidence), ...list, ...holes])]
    .filter((name) => !columns.includes(name))
    .map((name) => ({
      message: `uses the column ${name}, which ${relation.name} does not have.`,
      remedy: didYouMean(String(name), columns, `Its columns are ${columns.join(', ')}.`),
    }));
}
