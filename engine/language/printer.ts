import type { BaseType } from './column-types';
import type { Clause, Literal, Pattern, Relation, Term, Value } from './syntax';

/** A value as people and JSON see it: an instant becomes ISO 8601 in UTC. */
export function displayValue(value: Value, base: BaseType): Value {
  if (base !== 'instant' || typeof value === 'string') return value;
  const date = new Date(value);
  return Number.isNaN(date.getTime()) ? value : date.toISOString().replace('.000Z', 'Z');
}

export function printValue(value: Value, base: BaseType = 'number'): string {
  return JSON.stringify(displayValue(value, base));
}

/** `stale("RUN-1", _)`, which the query parser reads back. */
export function printFact({ relation, values }: Pattern): string {
  const terms = relation.columns.map(({ type }, at) => {
    const value = values[at];
    return value === undefined ? '_' : printValue(value, type.base);
  });
  return `${relation.name}(${terms.join(', ')})`;
}

export function printTerm(term: Term, base?: BaseType): string {
  switch (term.kind) {
    case 'variable':
      return term.name;
    case 'wildcard':
      return '_';
    case 'constant':
      return printValue(term.value, base);
    case 'operation':
      return `${printOperand(term.left)} ${term.operator} ${printOperand(term.right)}`;
  }
}

function printOperand(term: Term): string {
  const text = printTerm(term);
  return term.kind === 'operation' || text.startsWith('-') ? `(${text})` : text;
}

export function printLiteral(literal: Literal): string {
  switch (literal.kind) {
    case 'atom': {
      const { name, columns } = literal.relation;
      return `${name}(${literal.terms.map((term, at) => printTerm(term, columns[at]?.type.base)).join(', ')})`;
    }
    case 'negation':
      return `!${printLiteral(literal.atom)}`;
    case 'comparison':
      return `${printTerm(literal.left)} ${literal.operator} ${printTerm(literal.right)}`;
    case 'aggregate': {
      const value = literal.value ? ` ${printOperand(literal.value)}` : '';
      return `${literal.result.name} = ${literal.operator}${value} : { ${printBody(literal.body)} }`;
    }
  }
}

export function printBody(body: readonly Literal[]): string {
  return body.map(printLiteral).join(', ');
}

export function printRule({ head, body }: Clause): string {
  return body.length === 0 ? `${printLiteral(head)}.` : `${printLiteral(head)} :- ${printBody(body)}.`;
}

export function printDeclaration({ name, columns }: Relation): string {
  return `.decl ${name}(${columns.map((column) => `${column.name}: ${column.type.name}`).join(', ')})`;
}
