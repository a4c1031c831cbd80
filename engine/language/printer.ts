import type { BaseType } from './column-types';
import { printDuration } from './durations';
import { FUNCTORS } from './functors';
import { operandsOf } from './operands';
import type { Clause, Literal, Operation, Pattern, Relation, Term, Value } from './syntax';

/** A value as people and JSON see it: an instant becomes ISO 8601 in UTC, and a duration reads `7d`. */
export function displayValue(value: Value, base: BaseType): Value {
  if (base === 'duration' && typeof value === 'number') return printDuration(value);
  if (base !== 'instant' || typeof value === 'string') return value;
  const date = new Date(value);
  return Number.isNaN(date.getTime()) ? value : date.toISOString().replace('.000Z', 'Z');
}

export function printValue(value: Value, base: BaseType = 'number'): string {
  if (base === 'duration' && typeof value === 'number') return printDuration(value);
  const text = JSON.stringify(displayValue(value, base));
  return base === 'float' && /^-?\d+$/.test(text) ? `${text}.0` : text;
}

/** `1 < 2`, or `!match("a*", "b")`. */
export function printComparison(left: string, operator: string, right: string): string {
  return /\w/.test(operator) ? `${operator}(${left}, ${right})` : `${left} ${operator} ${right}`;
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
      return printValue(term.value, term.type ?? base);
    case 'operation':
      return printOperation(term);
  }
}

function printOperation(operation: Operation): string {
  const { operator, type } = operation;
  const operands = operandsOf(operation);
  const { form } = FUNCTORS[operator];
  if (form === 'infix') return operands.map(printOperand).join(` ${operator} `);
  return `${operator}(${[...operands.map((each) => printTerm(each)), ...(type ? [type.name] : [])].join(', ')})`;
}

function printOperand(term: Term): string {
  const text = printTerm(term);
  const hasOperator = term.kind === 'operation' && FUNCTORS[term.operator].form !== 'call';
  return hasOperator || text.startsWith('-') ? `(${text})` : text;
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
      return printComparison(printTerm(literal.left), literal.operator, printTerm(literal.right));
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
