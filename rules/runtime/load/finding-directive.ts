import { unhidden } from '../../../engine/language/names';
import type { Relation } from '../../../engine/language/syntax';
import type { Diagnostics } from '../../../engine/parser/diagnostics';
import type { Annotation, Name, Parameter } from '../../../engine/parser/parse-tree';
import { didYouMean, unknownName } from '../../../engine/problems';
import type { Evidence, FindingRule } from '../../shared/finding';
import { SEVERITIES } from '../../shared/relations';

const REQUIRED = ['subject', 'severity', 'claim', 'evidence'];
const OF_FINDING = [...REQUIRED, 'next_step', 'refutes', 'human_review', 'waivable'];
const OF_EVIDENCE = ['subject', 'severity', 'reason', 'next_step', 'list'];
const REPEATABLE = ['evidence', 'list'];

/** The finding rule that a `.finding` stands for. What is at fault is added to `problems`. */
export function findingOfDirective(
  { name, location, parameters }: Annotation,
  relations: ReadonlyMap<string, Relation>,
  problems: Diagnostics,
): FindingRule | undefined {
  const given = new Parameters(parameters, OF_FINDING, problems);
  for (const key of REQUIRED.filter((each) => given.all(each).length === 0)) {
    problems.add(`The finding ${name} has no ${key}.`, `Add ${key}=… to its parameters.`, location);
  }
  const [subject, severity, claim] = [given.text('subject'), given.choice('severity', SEVERITIES), given.text('claim')];
  const details = {
    nextStep: given.text('next_step'),
    refutes: given.flag('refutes'),
    humanReview: given.flag('human_review'),
    waivable: given.flag('waivable'),
    evidence: given.all('evidence').flatMap((each) => evidenceOf(each, relations, problems) ?? []),
  };
  if (subject === undefined || severity === undefined || claim === undefined) return undefined;
  return { kind: 'finding', name, location, subject, severity, claim, ...details };
}

function evidenceOf(
  { value: { name, location }, parameters }: Parameter,
  relations: ReadonlyMap<string, Relation>,
  problems: Diagnostics,
): Evidence | undefined {
  const given = new Parameters(parameters, OF_EVIDENCE, problems);
  const relation = relations.get(name) ?? unhidden(relations, name);
  if (!relation) {
    const remedy = didYouMean(name, relations.keys(), `Declare it: .decl ${name}(…).`);
    problems.keep(unknownName('relation', name, remedy, location));
  }
  const details = {
    subject: given.text('subject'),
    severity: given.choice('severity', SEVERITIES),
    reason: given.text('reason'),
    nextStep: given.text('next_step'),
    list: given.all('list').map(({ value }) => value.name),
  };
  return relation && { relation, ...details };
}

class Parameters {
  constructor(
    private readonly parameters: readonly Parameter[],
    allowed: readonly string[],
    private readonly problems: Diagnostics,
  ) {
    const seen = new Set<string>();
    for (const { name, location, parameters: inner } of parameters) {
      if (!allowed.includes(name)) {
        const remedy = didYouMean(name, allowed, `The parameters are ${allowed.join(', ')}.`);
        problems.add(`${name} is not a parameter here.`, remedy, location);
      } else if (seen.has(name) && !REPEATABLE.includes(name)) {
        problems.add(`${name} is given twice.`, 'Remove one.', location);
      } else if (inner.length > 0 && name !== 'evidence') {
        problems.add(`${name} takes no parameters of its own.`, 'Remove the parentheses.', location);
      }
      seen.add(name);
    }
  }

  all(key: string): Parameter[] {
    return this.parameters.filter(({ name }) => name === key);
  }

  text(key: string): string | undefined {
    return this.value(key)?.name;
  }

  choice<Word extends string>(key: string, words: readonly Word[]): Word | undefined {
    const value = this.value(key);
    const word = words.find((each) => each === value?.name);
    if (value && word === undefined) {
      const remedy = didYouMean(value.name, words, `Use one of ${words.join(', ')}.`);
      this.problems.add(`${key} cannot be ${JSON.stringify(value.name)}.`, remedy, value.location);
    }
    return word;
  }

  flag(key: string): boolean | undefined {
    const word = this.choice(key, ['true', 'false']);
    return word && word === 'true';
  }

  private value(key: string): Name | undefined {
    return this.all(key).at(0)?.value;
  }
}
