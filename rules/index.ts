export * from '../engine';
export { assess } from './assess';
export type { Assessment, Derivation, DerivationStep, Finding, Severity } from './assessment';
export { finding, type Evidence, type FindingDefinition, type FindingRule } from './findings/finding';
export type { Override } from './findings/overrides';
export type { ProjectOptions } from './open-project';
