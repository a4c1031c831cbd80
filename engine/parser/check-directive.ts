import { refuse } from '../problems';
import type { Directive } from './parse-program';
import type { DirectiveStatement } from './parse-tree';

/** Refuses parameters that do not suit the directive, its relation or each other. */
export function checkDirective(kind: DirectiveStatement['kind'], directive: Directive): void {
  const { io, columns, delimiter = '', rfc4180, relation, location } = directive;
  if (io === (kind === 'input' ? 'stdout' : 'stdin')) {
    refuse(`.${kind} cannot use IO=${io}.`, 'Write IO=file, or leave it out.', location);
  }
  if (/[\r\n]/.test(delimiter) || (rfc4180 && delimiter.includes('"'))) {
    refuse(`The delimiter cannot be ${JSON.stringify(delimiter)}.`, 'Choose another, such as ",".', location);
  }
  if (columns && kind !== 'input') refuse('Only .input takes columns.', 'Remove the parameter.', location);
  if (columns && columns.length !== relation.columns.length) {
    const message = `columns must name one field for each column of ${relation.name}.`;
    refuse(message, `Give ${relation.columns.length}, not ${columns.length}.`, location);
  }
}
