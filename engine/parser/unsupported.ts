import { refuse, type Location, type Problem } from '../problems';

/** The parts of Soufflé's language that are recognised only in order to be refused by name. */
const FEATURES = {
  components: ['Components', 'Write their relations and rules at the top level.'],
  records: ['Records', 'Give each field a column of its own.'],
  algebraic: ['Algebraic data types', 'Use one relation for each branch.'],
  functors: ['User-defined functors', 'Work the value out beforehand and supply it as a fact.'],
  ordinals: ['Ordinals of symbols', 'Compare the symbols themselves, or number them with count.'],
  unsigned: ['Unsigned numbers', 'Use the type number.'],
  subsumption: ['Subsumption rules', 'Keep the best tuples in a second relation, with min or max.'],
  preprocessor: ['Preprocessor directives', 'Expand the file first, for example with cpp -P.'],
  eqrel: ['Equivalence relations', 'Write the reflexive, symmetric and transitive rules.'],
  choice: ['Choice domains', 'Pick one tuple with min or max.'],
  lattices: ['Lattices', 'Use min or max.'],
  pragmas: ['Pragmas that may change what is read or written', 'Remove the line, and give folders with -F and -D.'],
  sizeLimits: ['Size limits on a relation', 'Bound the recursion with a comparison.'],
  counters: ['Counters', 'Number the tuples with count.'],
  addresses: ['IP addresses as numbers', 'Write the number, or quote the address.'],
  ownAggregates: ['User-defined aggregates', 'Use count, sum, mean, min or max.'],
  annotations: ['Annotations', 'Remove them.'],
  deltas: ['Relations of debugging data', 'Remove the declaration. --profile tells the passes of each rule.'],
  macros: ['Inline relations that get values from their callers', 'Give each variable a value in this rule.'],
  io: [
    'Other input and output options',
    'Use IO=file, IO=stdin or IO=stdout, with filename, delimiter, headers, columns and rfc4180.',
  ],
} as const;

export type Feature = keyof typeof FEATURES;

export function unsupported(feature: Feature, written: string): Problem {
  const [name, remedy] = FEATURES[feature];
  return { message: `${name} (${written}) are not supported.`, remedy };
}

export function refuseFeature(feature: Feature, written: string, location: Location): never {
  const { message, remedy } = unsupported(feature, written);
  return refuse(message, remedy, location);
}

export const UNSUPPORTED_DIRECTIVES: ReadonlyMap<string, Feature> = new Map([
  ['.comp', 'components'],
  ['.init', 'components'],
  ['.override', 'components'],
  ['.functor', 'functors'],
  ['.lattice', 'lattices'],
  ['.limitsize', 'sizeLimits'],
  ['.include', 'preprocessor'],
  ['.once', 'preprocessor'],
]);

/** To Soufflé these are values. In a project they are variables, as the rule builder allows any name. */
export const UNSUPPORTED_VALUES: ReadonlyMap<string, Feature> = new Map([
  ['nil', 'records'],
  ['__FILE__', 'preprocessor'],
  ['__LINE__', 'preprocessor'],
  ['__INCL__', 'preprocessor'],
]);

export const UNSUPPORTED_FUNCTORS: ReadonlyMap<string, Feature> = new Map([
  ['ord', 'ordinals'],
  ['to_unsigned', 'unsigned'],
  ['autoinc', 'counters'],
  ['recursive_iteration_cnt', 'counters'],
]);

/** Marks of other languages, with the words that Soufflé has for them. */
export const FOREIGN_OPERATORS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '&': 'band',
    '|': 'bor',
    '~': 'bnot',
    '<<': 'bshl',
    '>>': 'bshr',
    '>>>': 'bshru',
    '&&': 'land',
    '||': 'lor',
  }),
);
