import { Table } from '../../storage/table';

/** Numbers the codes that some columns and variables can hold, from 0 and without gaps. */
export class Domain {
  private readonly table = new Table(1);

  get size(): number {
    return this.table.size;
  }

  add(code: number): void {
    this.table.key[0] = code;
    this.table.insert(0);
  }

  /** The number of a code, or -1. */
  numberOf(code: number): number {
    this.table.key[0] = code;
    return this.table.find();
  }

  codes(): Int32Array {
    const { cells, width, size } = this.table;
    return new Int32Array(size).map((_code, at) => cells[at * width]);
  }
}

/** Stands where a relation has no column, so that a set is a matrix of one row. Its only code is 0. */
export const UNIT = '';

/** Gives one domain to all the names that have been united. Every `unite` comes before the first `of`. */
export class Domains {
  private readonly parents = new Map<string, string>();
  private readonly domains = new Map<string, Domain>();

  constructor() {
    this.of(UNIT).add(0);
  }

  unite(a: string, b: string): void {
    if (this.rootOf(a) !== this.rootOf(b)) this.parents.set(this.rootOf(a), this.rootOf(b));
  }

  of(name: string): Domain {
    const root = this.rootOf(name);
    const domain = this.domains.get(root) ?? new Domain();
    this.domains.set(root, domain);
    return domain;
  }

  private rootOf(name: string): string {
    let root = name;
    for (let parent; (parent = this.parents.get(root)) !== undefined;) root = parent;
    return root;
  }
}
