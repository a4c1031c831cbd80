import type { Comparison, Term } from '../language/syntax';
import { Table } from '../storage/table';
import type { Context, Inner, Nest } from './nest';
import { joinsOf, type Fold, type Join, type Once, type Plan, type Probe, type Project } from './plan';
import { writeEither, writeRange, writeSolve } from './ranges/range-code';
import { Seen } from './rewrites/projection';
import type { Locals, TermCode } from './term-code';
import { Total } from './total';

/**
 * Writes a plan as nested loops. `path(x, z) :- path(x, y), edge(y, z)` becomes, in outline:
 *
 *     for (row of recent) { x = path[row][0]; y = path[row][1];
 *       for (row = edgeByY.first(y); row >= 0; row = next[row]) { z = edge[row][1];
 *         path.insert(x, z, stamp);
 *
 * The code reads two free variables: `recent`, a list of rows, and `ceiling`. A row of a `capped` table takes part
 * only if its stamp is below the ceiling.
 */
export class LoopNest implements Nest {
  /** Runs before the loops. Rows that are added while they run stay unseen until the next run. */
  private readonly prologue: string[] = [];

  constructor(
    readonly terms: TermCode,
    private readonly capped: (table: Table) => boolean,
    /** Whether the loops only look at a few rows of finished tables, so that an index may not pay for itself. */
    private readonly isBrief = false,
  ) {}

  write(plan: Plan, locals: Locals, innermost: Inner): string {
    const loops = this.steps(plan, { locals, stamp: '0', rows: new Map() }, innermost);
    return [...this.prologue, loops].join('\n');
  }

  /** Statements that put codes into the key of a table or an index. */
  setKey(owner: object, codes: readonly string[]): string {
    const key = this.hoist('key', `${this.terms.capture(owner)}.key`);
    return codes.map((code, at) => `${key}[${at}] = ${code};`).join(' ');
  }

  private hoist(prefix: string, expression: string): string {
    const name = this.terms.fresh(prefix);
    this.prologue.push(`const ${name} = ${expression};`);
    return name;
  }

  steps([step, ...rest]: Plan, context: Context, innermost: Inner): string {
    const inner: Inner = (next) => this.steps(rest, next, innermost);
    switch (step?.kind) {
      case undefined:
        return innermost(context);
      case 'join':
        return this.join(step, context, inner);
      case 'probe':
        return this.probe(step, context, inner);
      case 'compare':
        return this.compare(step.comparison, context, inner);
      case 'fold':
        return this.fold(step, context, inner);
      case 'once':
        return this.once(step, context, inner);
      case 'project':
        return this.project(step, context, inner);
      case 'range':
        return writeRange(this, step, context, inner);
      case 'either':
        return writeEither(this, step, context, inner);
      case 'solve':
        return writeSolve(this, step, context, inner);
    }
  }

  private join(join: Join, context: Context, inner: Inner): string {
    const { atom, table, known, access } = join;
    const row = this.terms.fresh('row');
    if (access === 'recent' || access === 'scan') {
      const body = this.readRow(join, row, [], context, inner);
      if (access === 'recent')
        return `for (let at = 0; at < recent.count; at++) { const ${row} = recent.rows[at];\n${body} }`;
      const size = this.hoist('size', `${this.terms.capture(table)}.size`);
      return `for (let ${row} = 0; ${row} < ${size}; ${row}++) {\n${body} }`;
    }
    const codes = known.map((column) => this.terms.code(atom.terms[column], context.locals));
    const { setKey, first, next } = this.lookup(table, known, codes);
    const body = this.readRow(join, row, known, context, inner);
    if (access === 'exists' || !next) return `${setKey} const ${row} = ${first}; if (${row} >= 0) {\n${body} }`;
    return `${setKey} for (let ${row} = ${first}; ${row} >= 0; ${row} = ${next}[${row}]) {\n${body} }`;
  }

  lookup(table: Table, columns: readonly number[], codes: readonly string[]) {
    if (columns.length === 2 && table.arity === 2)
      return { setKey: '', first: `${this.terms.capture(table)}.findPair(${codes})` };
    if (columns.length === table.arity && columns.length !== 1) {
      return { setKey: this.setKey(table, codes), first: `${this.terms.capture(table)}.find()` };
    }
    const index = this.isBrief ? table.briefIndex(columns) : table.index(columns);
    const next = this.hoist('next', `${this.terms.capture(index)}.catchUp().next`);
    if (codes.length === 1) return { setKey: '', first: `${this.terms.capture(index)}.firstWith(${codes[0]})`, next };
    return { setKey: this.setKey(index, codes), first: `${this.terms.capture(index)}.first()`, next };
  }

  /** Binds the atom's new variables, and tests each column that the way of access has not `matched`. */
  readRow(join: Join, row: string, matched: readonly number[], context: Context, inner: Inner): string {
    const { atom, table, position } = join;
    const live = `${this.terms.capture(table)}.cells`;
    // Only `find` can return a row that was added after the prologue.
    const cells = matched.length === table.arity ? live : this.hoist('cells', live);
    const cell = (column: number): string => `${cells}[${row} * ${table.width} + ${column}]`;
    const locals = new Map(context.locals);
    const statements: string[] = [];
    const tests = ['true'];
    atom.terms.forEach((term, column) => {
      if (term.kind === 'wildcard' || matched.includes(column)) return;
      if (term.kind === 'variable' && !locals.has(term.name)) {
        locals.set(term.name, this.terms.fresh('code'));
        statements.push(`const ${locals.get(term.name)} = ${cell(column)};`);
      } else {
        tests.push(`${cell(column)} === ${this.terms.code(term, locals)}`);
      }
    });
    const stamp = context.stamp && this.terms.fresh('stamp');
    if (stamp && this.capped(table)) tests.push(`${cell(table.arity)} < ceiling`);
    const raise = stamp ? `const ${stamp} = Math.max(${context.stamp}, ${cell(table.arity)});` : '';
    const rows = new Map(context.rows).set(position, row);
    return `${statements.join(' ')} if (${tests.join(' && ')}) { ${raise}\n${inner({ ...context, locals, stamp, rows })} }`;
  }

  private probe({ negation: { atom }, table }: Probe, context: Context, inner: Inner): string {
    const columns = [...atom.terms.keys()].filter((column) => atom.terms[column].kind !== 'wildcard');
    return this.terms.withCodes(
      columns.map((column) => atom.terms[column]),
      context.locals,
      (codes) => {
        if (table.size === 0 || columns.length === 0) return `if (${table.size === 0}) {\n${inner(context)} }`;
        const { setKey, first } = this.lookup(table, columns, codes);
        return `${setKey} if (${first} < 0) {\n${inner(context)} }`;
      },
    );
  }

  private compare(comparison: Comparison, context: Context, inner: Inner): string {
    const { left, right } = comparison;
    const isFree = (term: Term): boolean => term.kind === 'variable' && !context.locals.has(term.name);
    const [target, source] = isFree(left) ? [left, right] : [right, left];
    if (target.kind !== 'variable' || !isFree(target)) {
      return `if (${this.terms.condition(comparison, context.locals)}) {\n${inner(context)} }`;
    }
    return this.terms.withEachCode(source, context.locals, (code) => this.bind(target.name, code, context, inner));
  }

  bind(variable: string, code: string, context: Context, inner: Inner): string {
    const bound = context.locals.get(variable);
    if (bound) return `if (${bound} === ${code}) {\n${inner(context)} }`;
    const local = this.terms.fresh('code');
    return `const ${local} = ${code};\n${inner({ ...context, locals: new Map(context.locals).set(variable, local) })}`;
  }

  /**
   * Finished tables are tried once for all rounds. Growing ones are tried once a round, until the stamp is below the
   * ceiling, where no later row can better it. Recent rows matter to the rest of the rule only if they better it.
   */
  private once({ plan, isExhaustive }: Once, context: Context, inner: Inner): string {
    const joins = joinsOf(plan);
    const trial = this.terms.capture({ least: Infinity, ceiling: -1 });
    const [label, stamp, before] = ['trial', 'stamp', 'before'].map((prefix) => this.terms.fresh(prefix));
    const loops = this.steps(plan, { locals: new Map(), stamp: '0', rows: new Map() }, (match) => {
      const stop = isExhaustive ? '' : `if (${match.stamp} === 0) break ${label};`;
      return `if (${match.stamp} < ${trial}.least) ${trial}.least = ${match.stamp}; ${stop}`;
    });
    const isRecent = joins.some(({ access }) => access === 'recent');
    const isDue = joins.some(({ table }) => this.capped(table))
      ? `${trial}.least >= ceiling && (${isRecent} || ${trial}.ceiling !== ceiling)`
      : `${trial}.ceiling < 0`;
    return `const ${before} = ${isRecent ? `${trial}.least` : 'Infinity'};
      if (${isDue}) ${label}: { ${trial}.ceiling = ceiling;\n${loops} }
      if (${trial}.least < ${before}) { const ${stamp} = Math.max(${context.stamp}, ${trial}.least) | 0;
      ${inner({ ...context, stamp })} }`;
  }

  /** A rule remembers from round to round, but each search starts afresh. */
  private project({ dropped }: Project, context: Context, inner: Inner): string {
    const locals = new Map([...context.locals].filter(([name]) => !dropped.includes(name)));
    const seen = new Seen(locals.size);
    if (this.isBrief) this.prologue.push(`${this.terms.capture(seen)}.clear();`);
    const isNews = `${this.terms.capture(seen)}.betters(${this.isBrief ? 0 : context.stamp})`;
    return `${this.setKey(seen, [...locals.values()])} if (${isNews}) {\n${inner({ ...context, locals })} }`;
  }

  /** Each group is folded once: `groups` numbers the keys, and `results` holds each group's code. */
  private fold({ aggregate, keys, plan }: Fold, context: Context, inner: Inner): string {
    const { operator, value, result } = aggregate;
    const groups = new Table(keys.length);
    const results = this.terms.capture([]);
    const [group, total] = [this.terms.fresh('group'), this.terms.fresh('total')];
    const locals = new Map([...context.locals].filter(([name]) => keys.includes(name)));
    const adds = operator === 'sum' || operator === 'mean';
    const start = adds
      ? `${this.terms.capture(() => new Total(aggregate, this.terms.semantics))}()`
      : value
        ? undefined
        : 0;
    const loops = this.steps(plan, { locals, total, rows: new Map() }, (match) => {
      if (!value) return `${total}++;`;
      const better = `${total} === undefined || term ${operator === 'min' ? '<' : '>'} ${total}`;
      const update = adds ? `${total}.add(term);` : `if (${better}) ${total} = term;`;
      return `{ const term = ${this.terms.value(value, match.locals)}; if (term === term) { ${update} } }`;
    });
    return `${this.setKey(groups, [...locals.values()])} const ${group} = ${this.terms.capture(groups)}.insert(0);
      if (${group} === ${results}.length) {
        let ${total} = ${start};
        ${loops} ${adds ? `${total} = ${total}.result();` : ''}
        ${results}.push(${total} === undefined ? undefined : ${this.terms.encoded(total, result)});
      }
      if (${results}[${group}] !== undefined) { ${this.bind(result.name, `${results}[${group}]`, context, inner)} }`;
  }
}
