import type { Relation } from '../../../engine/language/syntax';
import type { CrossReference, ReadProject } from '../cross-reference';
import * as spine from '../relations';

/** Records which tests, checks and files the patterns of obligations match. What follows from that is for the rules. */
export const matchPatterns: CrossReference = (project) => {
  const { facts } = project;
  if (facts.size(spine.obligationPattern.name) > 0) matchTests(project);
  if (facts.size(spine.obligationCheck.name) > 0) matchChecks(project);
  if (facts.size(spine.obligationScan.name) > 0) matchTools(project);
  const onFiles = [
    ...[...facts.entries(spine.evidenceFrom.name)].filter(({ values }) => values[1] === 'unchanged'),
    ...[...facts.entries(spine.appliesTo.name)].filter(({ values }) => values[1] === 'changed-lines'),
  ];
  if (onFiles.length > 0) (require('./paths') as typeof import('./paths')).matchPaths(project, onFiles);
};

function matchTools({ facts }: ReadProject): void {
  const tools = [...valuesIn(facts, spine.scan, 'tool')];
  for (const { values, origin } of facts.entries(spine.obligationScan.name)) {
    const pattern = String(values[1]);
    const matches = wildcard(pattern.toLowerCase());
    for (const tool of tools) if (matches(tool.toLowerCase())) facts.add(spine.toolMatches, [pattern, tool], origin);
  }
}

function matchTests({ facts }: ReadProject): void {
  const names = new Map<string, string[]>();
  for (const relation of [spine.result, spine.expectedCase, spine.test]) {
    for (const test of valuesIn(facts, relation, 'test')) names.set(test, [test]);
  }
  for (const [test, file] of facts.rows(spine.testFile.name)) names.get(String(test))?.push(String(file));

  for (const { values, origin } of facts.entries(spine.obligationPattern.name)) {
    const pattern = String(values[1]);
    const matches = wildcard(pattern.replace(/^!/, ''));
    const write = facts.writer(pattern.startsWith('!') ? spine.patternExcludes : spine.patternSelects);
    for (const [test, known] of names) if (known.some(matches)) write([...values, test], origin);
  }
}

function matchChecks({ facts }: ReadProject): void {
  const checks = [...valuesIn(facts, spine.captured, 'check'), ...valuesIn(facts, spine.buildState, 'job')];
  for (const { values, origin } of facts.entries(spine.obligationCheck.name)) {
    const pattern = String(values[1]);
    // A state with no job is that of the whole build.
    for (const check of checks.filter(Boolean).filter(wildcard(pattern))) {
      facts.add(spine.checkMatches, [pattern, check], origin);
    }
  }
}

function valuesIn(facts: ReadProject['facts'], relation: Relation, column: string): string[] {
  const at = relation.columns.findIndex((each) => each.name === column);
  const table = facts.table(relation);
  const codes = new Set<number>();
  for (let row = 0; table && row < table.size; row++) codes.add(table.cells[row * table.width + at]);
  return Array.from(codes, (code) => facts.dictionary.symbols[code]);
}

/** `*` is any text, and nothing else is special. Each piece is taken at its first place, so it never backtracks. */
export function wildcard(pattern: string): (text: string) => boolean {
  const [first, ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined) return (text) => text === first;
  return (text) => {
    if (!text.startsWith(first)) return false;
    let end = first.length;
    for (const piece of pieces) {
      const start = text.indexOf(piece, end);
      if (start < 0) return false;
      end = start + piece.length;
    }
    return text.length - last.length >= end && text.endsWith(last);
  };
}
