import type { Relation, RuleModule } from '../../../engine/language/syntax';
import type { DefinedPack } from '../../shared/define-pack';
import type { FindingRule } from '../../shared/finding';

// A module of code may export anything. These tell what counts.

const hasKind = (value: unknown, kind: string) =>
  typeof value === 'object' && value !== null && 'kind' in value && value.kind === kind;

export const isModule = (value: unknown): value is RuleModule => hasKind(value, 'module');
export const isFindingRule = (value: unknown): value is FindingRule => hasKind(value, 'finding');
export const isDefinedPack = (value: unknown): value is DefinedPack => hasKind(value, 'pack');
export const isRelation = (value: unknown): value is Relation => typeof value === 'function' && 'columns' in value;
