import { didYouMean } from '../../../../engine/problems';
import { DEFAULT_FIELDS, type Field, includesWord, type OpenProjectSource, wordsOf } from './options';
import type { Export } from './read-export';
import type { WorkPackage } from './work-package';

const FIELDS = Object.keys(DEFAULT_FIELDS) as Field[];
const WORK_PACKAGE = /\/(?:work_packages(?:\/details)?|wp)\/(\d+)/;

/** Reads custom fields by what they mean, and keeps track of those that nothing asked for. */
export class CustomFields {
  private readonly keys = new Map<Field, string[]>();
  private readonly asked = new Map<WorkPackage, Set<string>>();

  constructor(
    private readonly found: Export,
    { options, problems, locate }: OpenProjectSource,
  ) {
    const inUse = [...found.workPackages.values()].flatMap(({ custom }) => [...custom.keys()]);
    const keys = [...new Set([...found.fieldNames.keys(), ...inUse])].sort();
    const keysNamed = (name: string) => keys.filter((key) => includesWord([key, ...this.namesOf(key)], name));
    for (const field of FIELDS) {
      const given = options.fields?.[field];
      this.keys.set(field, wordsOf(given ?? DEFAULT_FIELDS[field]).flatMap(keysNamed));
      for (const name of wordsOf(given).filter((each) => keysNamed(each).length === 0)) {
        problems.add(() => ({
          message: `No schema in the export has a custom field ${JSON.stringify(name)}.`,
          remedy: didYouMean(
            name,
            keys.flatMap((key) => this.namesOf(key)),
            'Give its name as OpenProject shows it.',
          ),
          location: locate(['fields', field]),
        }));
      }
    }
  }

  values(workPackage: WorkPackage, field: Field): string[] {
    const asked = this.asked.get(workPackage) ?? new Set<string>();
    this.asked.set(workPackage, asked);
    const keys = this.keys.get(field) ?? [];
    for (const key of keys) asked.add(key);
    return [...new Set(keys.flatMap((key) => workPackage.custom.get(key) ?? []))];
  }

  /** A text field may hold several, parted by commas, semicolons or lines, and with Markdown's bullets and escapes. */
  items(workPackage: WorkPackage, field: Field): string[] {
    return this.values(workPackage, field)
      .flatMap((value) => withoutMarkup(value).split(/[,;\r\n]/))
      .map((item) =>
        item
          .replace(/^\s*(?:[-*+]|\d+\.)\s(?:\s*\[[ x]\]\s)?/, '')
          .replace(/\\([_*#[\]-])/g, '$1')
          .trim(),
      )
      .filter((item) => item !== '');
  }

  /** The keys of the fields that are set on these work packages and were not read. */
  unread(workPackages: readonly WorkPackage[]): string[] {
    const keys = workPackages.flatMap((each) =>
      [...each.custom.keys()].filter((key) => !this.asked.get(each)?.has(key)),
    );
    return [...new Set(keys)];
  }

  namesOf(key: string): string[] {
    return [...(this.found.fieldNames.get(key) ?? [])];
  }
}

/** The editor stores `#42` as a mention or a link, and some spaces and line breaks as HTML. */
function withoutMarkup(text: string): string {
  return text
    .replace(/<mention\b([^<>]*)>([^<]*)<\/mention>/g, (_, attributes: string, label: string) => {
      const number = attributes.includes('"work_package"') && /data-id="(\d+)"/.exec(attributes)?.[1];
      return number ? ` #${number} ` : label;
    })
    .replace(/\[([^[\]]*)\]\(https?:[^\s()]*\)/g, (link, label: string) =>
      WORK_PACKAGE.test(link) ? link.slice(label.length + 3, -1) : label,
    )
    .replace(/<?https?:[^\s,;<>]*>?/g, (address) => {
      const number = WORK_PACKAGE.exec(address)?.[1];
      return number ? ` #${number} ` : address;
    })
    .replace(/<\/?(?:br|p|ul|ol|li|figure|table|thead|tbody|tr|td|th)(?: class="op-[^<>]*| ?\/)?>/g, '\n')
    .replace(/&nbsp;/g, ' ')
    .replace(/&amp;/g, '&');
}
