import type { Model } from '../../engine/evaluation/model';
import type { Relation } from '../../engine/language/syntax';
import { title, url } from '../../facts/spine/relations';
import type { Item } from '../overview';

/** Reads whole relations into maps, in the order of their sorted rows. */
export class Lookup {
  constructor(readonly model: Model) {}

  rows(relation: Relation): string[][] {
    return this.model.rows({ relation, values: [] }).map((row) => row.map(String));
  }

  /** The values of the first column. */
  keys(relation: Relation): Set<string> {
    return new Set(this.model.distinct({ relation, values: [] }, [0]).map(([key]) => String(key)));
  }

  /** From the first column to the values of the second. */
  lists(relation: Relation): (key: string) => string[] {
    const lists = new Map<string, string[]>();
    for (const [key, value] of this.rows(relation)) {
      const list = lists.get(key);
      if (list) list.push(value);
      else lists.set(key, [value]);
    }
    return (key) => lists.get(key) ?? [];
  }

  /** The titles and links of one list of the project file, such as `risks`. */
  names(list: string): (id: string) => Pick<Item, 'id' | 'title' | 'url'> {
    const [titles, urls] = [title, url].map(
      (relation) => new Map(this.model.rows({ relation, values: [list] }).map(([, id, text]) => [id, String(text)])),
    );
    return (id) => ({ id, title: titles.get(id), url: urls.get(id) });
  }
}
