const EXAMPLES_SHOWN = 10;

/** Remarks for the Reading. One that holds for many bugs is made once, so that a large export stays readable. */
export class Notes {
  private readonly subjects = new Map<string, Set<string>>();

  add(remark: string, subject: string): void {
    this.subjects.set(remark, (this.subjects.get(remark) ?? new Set<string>()).add(subject));
  }

  lines(): string[] {
    return Array.from(this.subjects, ([remark, subjects]) => `${remark}: ${someOf([...subjects])}.`).sort();
  }
}

export function someOf(names: readonly string[]): string {
  const rest = names.length - EXAMPLES_SHOWN;
  return names.slice(0, EXAMPLES_SHOWN).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
