/**
 * Datalog with proofs, knowing nothing of releases or files. The stages depend one way:
 *
 *     language, parser → checks → evaluation (plan, loops, fixpoint) over storage → proofs
 */
export { link } from './checks/link';
export { evaluate, type Answer, type Model } from './model';
export { _, input, relation, rules } from './language/builder';
export { Duration, Float, Instant, Integer, symbolType, Text, type ColumnType } from './language/column-types';
export * from './language/operators';
export { printFact, printRule } from './language/printer';
export type { Fact, Pattern, Program, Relation, Rule, RuleModule, Value } from './language/syntax';
export { parseProgram } from './parser/parse-program';
export { parseQuery } from './parser/parse-query';
export { InputError, type Problem } from './problems';
export type { Step } from './proofs/steps';
export { FactSet } from './storage/fact-set';
