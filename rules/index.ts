export * from '../engine';
export type { Argument, AtomBuilder, RelationBuilder, Variables } from '../engine/language/builder';
export type {
  Aggregate,
  Atom,
  Clause,
  Comparison,
  Literal,
  Negation,
  Operation,
  Query,
  Variable,
  Wildcard,
} from '../engine/language/syntax';
export type { ParsedProgram } from '../engine/parser/parse-program';
export type { Location } from '../engine/problems';
export type { Origin } from '../facts/origin';
export type { Assessment, Derivation, DerivationStep, Finding } from './runtime/assessment';
export type { Severity } from './shared/finding';
export { checkedAssess as assess, type AssessOptions } from './runtime/assess/checked-assess';
export { finding, type Evidence, type FindingDefinition, type FindingRule } from './shared/finding';
export type { Override } from './runtime/assessment';
export { definePack, type PackDefinition, type PackLoader } from './shared/define-pack';
