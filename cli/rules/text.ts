import { counted, widthOf, wrap } from '../text/layout';
import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import { byModule, type Catalogue, type Dependency, type Place, type RelationEntry } from './catalogue';

export function* listLines({ relations, findings }: Catalogue, { colors, width }: Terminal): Iterable<string> {
  for (const input of [true, false]) {
    for (const [module, members] of byModule(relations.filter((each) => each.input === input))) {
      yield colors.bold(`${input ? 'Inputs' : 'Derived'}: ${safeText(module)}`);
      for (const relation of members) {
        yield `  ${safeText(signatureOf(relation))}`;
        if (relation.sentence)
          yield* wrap(safeText(relation.sentence), '      ', width).map((line) => colors.dim(line));
      }
      yield '';
    }
  }
  yield colors.bold('Finding rules');
  for (const { name, severity, claim } of findings) yield safeText(`  ${name} (${severity}): ${claim}`);
  yield* [
    '',
    `${counted(relations.length, 'relation')}, ${counted(findings.length, 'finding rule')}. Name one to see its rules.`,
  ];
}

/** Datalog, with everything else in comments. */
export function* detailLines({ relations, findings }: Catalogue, terminal: Terminal): Iterable<string> {
  const comment = (text: string) => terminal.colors.dim(safeText(`// ${text}`));
  for (const finding of findings) {
    yield comment(`Finding rule ${finding.name} (${finding.severity})${at(finding)}`);
    yield* [comment(`Claim: ${finding.claim}`), comment(`Raised by: ${finding.evidence.join(', ')}`), ''];
  }
  for (const [index, relation] of relations.entries()) {
    if (index > 0) yield '';
    yield comment(`${relation.input ? 'Input' : 'Derived'}${relation.stable ? ', stable' : ''}${at(relation)}`);
    if (relation.sentence) yield safeText(`/// ${relation.sentence}`);
    yield terminal.colors.bold(safeText(relation.declaration));
    for (const { name, vocabulary } of relation.columns)
      if (vocabulary) yield comment(`${name} is one of: ${vocabulary.join(', ')}`);
    for (const rule of relation.rules) {
      yield* ['', comment(`${rule.name}${at(rule)}`)];
      const fits = rule.premises.length === 0 || widthOf(rule.text) <= Math.min(terminal.width, 100);
      const premises = rule.premises.map((each, nth, all) => `  ${each}${nth === all.length - 1 ? '.' : ','}`);
      yield* (fits ? [rule.text] : [`${rule.head} :-`, ...premises]).map(safeText);
    }
    yield* ['', comment(`Read by: ${relation.read_by.map(describeReader).join(', ') || 'no rule'}`)];
    if (relation.raises.length > 0) yield comment(`Raises: ${relation.raises.join(', ')}`);
  }
}

export function signatureOf({ declaration }: RelationEntry): string {
  return declaration.slice('.decl '.length);
}

function at({ file, line }: Place): string {
  return file === undefined ? '' : `, at ${file}${line === undefined ? '' : `:${line}`}`;
}

function describeReader({ relation, through }: Dependency): string {
  return through === 'premise' ? relation : `${relation} (${through})`;
}
