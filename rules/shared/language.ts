// What a stock rule module imports, as a user's imports `bgstm`. It leaves out the parser, which a check need not load.
export { _, atomOf, input, relation, rules, type Argument } from '../../engine/language/builder';
export { Duration, Float, Instant, Integer, symbolType, Text } from '../../engine/language/column-types';
export { moduleOf } from '../../engine/language/modules';
export * from '../../engine/language/operators';
export { finding, type FindingRule } from './finding';
