/** These bound the parser's recursion and output, and so the recursion of every later stage. */
export const LIMITS = {
  /** Parentheses, negations and operators inside one another, and types defined by one another. */
  nesting: 200,
  aggregateNesting: 8,
  premises: 200,
  /** Rules that one body with `;` stands for. */
  alternatives: 1024,
  problems: 100,
} as const;
