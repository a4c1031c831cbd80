import { listSome } from '../../lists';

/** What became no fact, gathered under headings so that a large export gives a short list. */
export class Notes {
  private readonly items = new Map<string, Set<string>>();

  add(heading: string, item: string): void {
    this.items.set(heading, (this.items.get(heading) ?? new Set<string>()).add(item));
  }

  lines(): string[] {
    return Array.from(this.items, ([heading, items]) => `${heading}: ${listSome(items)}.`).sort();
  }
}
