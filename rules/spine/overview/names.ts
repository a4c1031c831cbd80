import type { Model } from '../../../engine/model';
import { title, url } from '../../../facts/spine/relations';
import type { Item } from '../../shared/overview';

/** The titles and links of one list of the project file, such as `risks`. */
export function namesIn(model: Model, list: string): (id: string) => Pick<Item, 'id' | 'title' | 'url'> {
  const [titles, urls] = [title, url].map(
    (relation) => new Map(model.rows({ relation, values: [list] }).map(([, id, text]) => [id, String(text)])),
  );
  return (id) => ({ id, title: titles.get(id), url: urls.get(id) });
}
