/** The first three are the outcomes of a verdict. The last two are not verdicts, and no option hides them. */
export const EXIT = { holds: 0, refuted: 1, unknown: 2, badInput: 3, fault: 4 } as const;
