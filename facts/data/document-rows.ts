import { didYouMean, type Location, type Problem, refuse } from '../../engine/problems';
import { type DataFile, isRecord, type Path, pointerTo, valueAt } from '../files/data-file';
import type { InputFile } from '../files/find-files';
import { jsonPathProblem } from '../files/json-path';
import { jsonValuesIn } from '../files/json-values';
import { parseYaml } from '../files/parse-yaml';
import { readText } from '../files/read-text';
import { listFirst } from '../lists';
import { described } from './column-values';
import type { Format } from './data-source';
import { defaultRemedy, type MappedColumn, type Mapping, type Rows } from './mapping';
import { type Absent, follow, type Node, pathTo, Selector } from './selector';

const NAME = /^(?:\$|[A-Za-z_]\w*)/;
const KEY = /^key\(\s*(.*?)\s*\)$/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** A whole number that does not print as it was typed, such as 1.0. It may also match within a string. */
const RESPELT = /[:,[]\s*(?:-0|-?\d+(?:\.0+(?!\d)|(?:\.\d+)?[eE]))/;

/** One path of `each`. It starts at an element of the level before, or at the document. */
interface Level {
  readonly name: string;
  readonly written: string;
  readonly selector: Selector;
}

interface Field {
  readonly level: number;
  readonly written: string;
  /** Absent for the element's key. */
  readonly selector?: Selector;
}

/** The values of a file, of which JSON may have several. */
interface Documents {
  readonly files: readonly DataFile[];
  /** A number or boolean as it was typed: 1.10, or all the digits of a long id. */
  readonly typed: (document: number, path: () => Path, value: number | boolean) => string;
}

/** Reads a JSON, JSON Lines or YAML file once, for all the relations that it fills. */
export function documentRows(file: InputFile, format: Format): (mapping: Mapping) => Rows {
  const documents = format === 'yaml' ? yamlDocuments(file) : jsonDocuments(file);
  return (mapping) => new DocumentRows(documents, mapping, format === 'jsonl');
}

function yamlDocuments(file: InputFile): Documents {
  const parsed = parseYaml(readText(file), file.name);
  return { files: [parsed], typed: (_document, path, value) => parsed.typedAt(path()) ?? String(value) };
}

function jsonDocuments(file: InputFile): Documents {
  const text = readText(file);
  const quote = (token: string) => (token.startsWith('"') ? token : `"${token}"`);
  let quoted: DataFile[] | undefined;
  let isRespelt: boolean | undefined;
  return {
    files: jsonValuesIn(text, file),
    typed(document, path, value) {
      if (typeof value === 'boolean') return String(value);
      if (Number.isSafeInteger(value) && !(isRespelt ??= RESPELT.test(text))) return String(value);
      quoted ??= jsonValuesIn(text.replace(STRING_OR_NUMBER, quote), file);
      return String(valueAt(quoted[document].data, path()));
    },
  };
}

class DocumentRows implements Rows {
  private readonly levels: readonly Level[];
  private readonly fields: readonly Field[];
  /** For each level, the element that each row stands in. */
  private readonly elements: Node[][];
  private readonly documentOf: number[] = [];

  constructor(
    private readonly documents: Documents,
    private readonly mapping: Mapping,
    areLines: boolean,
  ) {
    this.levels = levelsOf(mapping);
    this.fields = mapping.columns.map((column) => fieldOf(column, this.levels));
    this.elements = this.levels.map(() => []);
    const first = this.levels.findIndex(({ selector }) => selector.keys?.length !== 0);
    const wantsList = first >= 0 && this.levels[first].selector.opensList;
    const isKeyed = this.fields.some(({ level, selector }) => level === first && !selector);
    const trail: Node[] = [];
    documents.files.forEach(({ data }, document) => {
      const isMisfit = wantsList && !isKeyed && !Array.isArray(data);
      // An error body is a map, in which a filter would find nothing and say so to no one.
      if (isMisfit && !areLines) this.refuseMap(document, this.levels[first]);
      this.descend(document, isMisfit ? { value: [data], key: LINES } : { value: data }, 0, trail);
    });
  }

  get count(): number {
    return this.documentOf.length;
  }

  cell(row: number, column: number): unknown {
    const { level, selector } = this.fields[column];
    const element = this.elements[level][row];
    if (!selector) return element.key;
    const value = selector.keys ? follow(element.value, selector.keys) : this.only(row, column)?.value;
    if (typeof value !== 'number' && typeof value !== 'boolean') {
      if (value === undefined && typeof selector.keys?.[0] === 'string') this.requireMap(row, level);
      return value ?? undefined;
    }
    if (this.mapping.columns[column].column.type.base !== 'symbol') return value;
    return this.documents.typed(this.documentOf[row], () => placeOf(this.only(row, column) ?? element), value);
  }

  missing(row: number, column: number): Problem {
    const { level, selector, written } = this.fields[column];
    const mapped = this.mapping.columns[column];
    const needs = `${this.mapping.relation.name} needs its ${mapped.column.name}`;
    let absent: Absent | undefined;
    const found = selector?.select(this.elements[level][row], (first) => (absent ??= first));
    const hint = absent ? didYouMean(String(absent.key), namesIn(absent.node.value), '') : '';
    return {
      message: `${written} ${found?.length ? 'is null' : 'selects nothing'} here, and ${needs}.`,
      remedy: `${hint} ${defaultRemedy(mapped, written)}`.trim(),
    };
  }

  locate(row: number, column?: number): Location {
    const element = this.elements[column === undefined ? this.levels.length - 1 : this.fields[column].level][row];
    const [value] = (column === undefined ? undefined : this.fields[column].selector?.select(element)) ?? [];
    return this.locateNode(this.documentOf[row], value ?? element);
  }

  /** No default stands in for a member of what has no members. */
  private requireMap(row: number, level: number): void {
    const element = this.elements[level][row];
    const isList = Array.isArray(element.value);
    if (isRecord(element.value) && !isList) return;
    refuse(
      `${this.levels[level].written} selects ${isList ? 'a list, not its elements' : `${described(element.value)}, which has no members`}.`,
      isList
        ? 'Add [*] to it, under "each".'
        : 'Correct "each", or narrow it with a filter. If the file holds an error, export it again.',
      this.locateNode(this.documentOf[row], element),
    );
  }

  private locateNode(document: number, node: Node): Location {
    return this.documents.files[document].locate(placeOf(node));
  }

  private only(row: number, column: number): Node | undefined {
    const { level, selector, written } = this.fields[column];
    const element = this.elements[level][row];
    const nodes = selector?.select(element) ?? [];
    if (nodes.length <= 1) return nodes[0];
    return refuse(
      `${written} selects ${nodes.length} values here, and a column holds one.`,
      'Take one, as [0] does. For a tuple from each, add a level to "each".',
      this.locateNode(this.documentOf[row], element),
    );
  }

  private descend(document: number, start: Node, depth: number, trail: Node[]): void {
    const { levels, elements, documentOf } = this;
    const level = levels[depth];
    for (const node of level.selector.select(start, (absent) => this.refuseAbsent(document, level, absent))) {
      trail[depth] = node;
      if (depth < levels.length - 1) {
        this.descend(document, node, depth + 1, trail);
        continue;
      }
      if (node.value === null && level.selector.keys) this.refuseAbsent(document, level, { node });
      for (let at = 0; at <= depth; at++) elements[at].push(trail[at]);
      documentOf.push(document);
    }
  }

  private refuseAbsent(document: number, { written }: Level, { node, key }: Absent): never {
    const subject = placeOf(node).length === 0 ? 'the document' : pointerTo(placeOf(node));
    const names = namesIn(node.value);
    const fault =
      key === undefined || !isRecord(node.value)
        ? `${subject} is ${described(node.value)}`
        : `${subject} is ${described(node.value)} with no ${JSON.stringify(key)}${names.length > 0 ? `, only ${listFirst(names, 8)}` : ''}`;
    const isInner = placeOf(node).some((step) => typeof step === 'number');
    const member = `@[${JSON.stringify(key ?? node.key)}]`;
    const remedy = isInner
      ? `Correct "each", or see whether the tool failed there. If an element may rightly lack it, take only those that have it, with [?${member} && ${member} != null] in place of [*].`
      : 'Correct "each". If the file holds an error in place of the data, export it again.';
    return refuse(
      `The list ${written} of ${this.mapping.relation.name} is absent: ${fault}.`,
      key === undefined ? remedy : `${didYouMean(String(key), names, '')} ${remedy}`.trim(),
      this.locateNode(document, node),
    );
  }

  private refuseMap(document: number, { written }: Level): never {
    const { data, locate } = this.documents.files[document];
    const names = namesIn(data).length > 0 ? ` of ${listFirst(namesIn(data), 8)}` : '';
    return refuse(
      `The list ${written} of ${this.mapping.relation.name} is absent: the document is ${described(data)}${names}.`,
      'If it is an error, export the file again. For the members of a map write $.*, and for JSON Lines, "format: jsonl".',
      locate([]),
    );
  }
}

/** The key of the list that a line is put in, so that `$[*]` and filters go over the lines. No document's top has a key. */
const LINES = -1;

function placeOf(node: Node): Path {
  const path = pathTo(node);
  return path[0] === LINES ? path.slice(2) : path;
}

function namesIn(value: unknown): string[] {
  return isRecord(value) && !Array.isArray(value) ? Object.keys(value) : [];
}

function levelsOf({ each, relation, locate }: Mapping): Level[] {
  if (each === undefined) {
    const remedy = 'Add the JSONPath of its elements, such as $.items[*], or $ for one tuple from each document.';
    refuse(`${relation.name} has no "each", which only a table can do without.`, remedy, locate([]));
  }
  const named = typeof each === 'string' ? [['$', each]] : Object.entries(each);
  return named.map(([name, written], at) => {
    const location = () => locate(typeof each === 'string' ? ['each'] : ['each', name]);
    if (NAME.exec(name)?.[0] !== name) {
      refuse(`${JSON.stringify(name)} can't name a level.`, 'Use a word, such as run.', location());
    }
    const start = at === 0 ? '$' : named[at - 1][0];
    if (NAME.exec(written)?.[0] !== start) {
      const from = at === 0 ? 'the document' : 'the level before it';
      refuse(`${written} does not start at ${from}.`, `Write it like ${start}.items[*].`, location());
    }
    return { name, written, selector: selectorOf(written, location) };
  });
}

function fieldOf({ column, path, locate }: MappedColumn, levels: readonly Level[]): Field {
  const written = path ?? (/^\w+$/.test(column.name) ? `$.${column.name}` : `$[${JSON.stringify(column.name)}]`);
  const keyed = KEY.exec(written)?.[1];
  const start = keyed ?? NAME.exec(written)?.[0] ?? written;
  const level = start === '$' ? levels.length - 1 : levels.findIndex(({ name }) => name === start);
  if (level < 0) {
    const names = levels.flatMap(({ name }) => (name === '$' ? [] : name));
    const remedy = keyed === undefined ? `Write it like $.${start} for a member of the element.` : 'Write key($).';
    refuse(`${written} starts neither with $ nor with a name from "each".`, didYouMean(start, names, remedy), locate());
  }
  return { level, written, selector: keyed === undefined ? selectorOf(written, locate) : undefined };
}

function selectorOf(written: string, locate: () => Location): Selector {
  const path = written.replace(NAME, '$$');
  const problem = jsonPathProblem(path);
  return problem ? refuse(problem.message, problem.remedy, locate()) : new Selector(path);
}
