import { displayValue, printFact } from '../../../engine/language/printer';
import { fillSentence, holesOf } from '../../../engine/language/sentences';
import type { Fact, Value } from '../../../engine/language/syntax';
import { groupBy } from '../../../facts/lists';
import { UNSTATED } from '../../shared/concerns';
import type { Evidence, FindingRule } from '../../shared/finding';
import type { Finding } from '../assessment';

const MOST_SENTENCES = 3;
const MOST_LISTED = 4;

/** The first tuples of one kind of evidence for one subject, and how many there are in all. */
export interface Gathered {
  readonly evidence: Evidence;
  readonly facts: readonly Fact[];
  readonly total: number;
}

type Wording = Pick<Finding, 'claim' | 'reason' | 'next_step'>;

/** Waivers that fail come first in the reason, where a report that shortens it still shows them. */
export function wordFinding(
  rule: FindingRule,
  gathered: readonly Gathered[],
  waivers: readonly Fact[],
  failedWaivers: readonly Gathered[],
): Wording {
  const [first] = gathered[0].facts;
  const reasons = [...failedWaivers, ...gathered].flatMap((each) =>
    sentences(each.evidence.reason ?? each.evidence.relation.sentence, each),
  );
  const steps = gathered.flatMap((each) =>
    each.evidence.nextStep ? sentences(each.evidence.nextStep, each, false) : [],
  );
  return {
    claim: say(rule.claim, first),
    reason: paragraph([...reasons, ...waivers.map((waiver) => say(waiver.relation.sentence, waiver))]),
    next_step: paragraph(rule.nextStep ? [say(rule.nextStep, first), ...steps] : steps),
  };
}

function paragraph(parts: readonly string[]): string {
  return [...new Set(parts)].join(' ');
}

/** Only the template gets a capital: an id that opens a sentence stays as it is. */
export function say(template: string | undefined, fact: Fact): string {
  if (template === undefined) return `${printFact(fact)}.`;
  const text = fillSentence(template.charAt(0).toUpperCase() + template.slice(1), fact);
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** One sentence for each set of tuples that differ only in listed columns, or in ones that the template leaves out. */
function sentences(template: string | undefined, { evidence, facts, total }: Gathered, counted = true): string[] {
  const { relation, list = [] } = evidence;
  const names = relation.columns.map(({ name }) => name);
  const keys = (template === undefined ? names : holesOf(template)).filter((name) => !list.includes(name));
  const stated = facts.map((fact) => ({ ...fact, values: fact.values.map((each) => (each === UNSTATED ? '' : each)) }));
  const groups = groupBy(stated, ({ values }) => JSON.stringify(keys.map((name) => values[names.indexOf(name)])));
  const shown = [...groups.values()].slice(0, MOST_SENTENCES);
  const said = shown.map((group) => say(template, merge(group, list, facts.length < total)));
  const rest = total - shown.reduce((sum, group) => sum + group.length, 0);
  return counted && rest > 0 ? [...said.slice(0, -1), `${said.at(-1)} (${rest} more like this.)`] : said;
}

function merge(group: readonly Fact[], list: readonly string[], isSample: boolean): Fact {
  const [{ relation, values }] = group;
  const merged = relation.columns.map(({ name, type }, at) => {
    if (!list.includes(name)) return values[at];
    const distinct = new Set(group.map((fact) => displayValue(fact.values[at], type.base)));
    distinct.delete('');
    return enumerate([...distinct], isSample);
  });
  return { relation, values: merged };
}

function enumerate(values: readonly Value[], isSample: boolean): string {
  if (values.length <= 1) return values.join('');
  if (values.length <= MOST_LISTED) return `${values.slice(0, -1).join(', ')} and ${values.at(-1)}`;
  const shown = values.slice(0, MOST_LISTED - 1);
  return `${shown.join(', ')} and ${isSample ? '' : `${values.length - shown.length} `}others`;
}
