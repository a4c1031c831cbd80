import type { Document } from 'yaml';
import { type Location, refuse } from '../../engine/problems';
import { type DataFile, isRecord, type Path, pointerTo, valueAt } from './data-file';
import { inMebibytes, LIMITS } from './limits';
import { ProblemList } from './problem-list';
import { foldName } from './words';
import { checkTree, shallowTokens, yamlLibrary as library } from './yaml-limits';

export function parseYaml(text: string, file: string): DataFile {
  if (text.length > LIMITS.yamlBytes) {
    refuse(`The YAML is larger than ${inMebibytes(LIMITS.yamlBytes)}.`, 'Write it as JSON, or split it.', { file });
  }
  const lineCounter = new (library().LineCounter)();
  const at = (offset: number): Location => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  const composer = new (library().Composer)({ merge: true, stringKeys: true, uniqueKeys: false, schema: 'core' });
  const [document, second] = composer.compose(shallowTokens(text, lineCounter, at), true, text.length);
  if (second) refuse('The file holds several YAML documents.', 'Put each in a file of its own.', at(second.range[0]));
  refuseFaults(document, at);

  let typed: unknown;
  return {
    data: withinLimits(file, () => toData(document)),
    locate: (path) => ({ ...at(offsetOf(document, path)), pointer: pointerTo(path) }),
    typedAt: (path) => {
      typed ??= toData(asTyped(document));
      const value = path.reduce(childOf, typed);
      return typeof value === 'string' ? value : undefined;
    },
  };
}

function refuseFaults(document: Document, at: (offset: number) => Location): void {
  const problems = new ProblemList();
  for (const { code, message, pos } of document.errors) {
    const remedy =
      code === 'TAB_AS_INDENT' ? 'Indent with spaces.' : 'Check the indentation, quotes and brackets here.';
    problems.add(() => ({
      message: `This is not valid YAML: ${message.split(';')[0]}.`,
      remedy,
      location: at(pos[0]),
    }));
  }
  checkTree(document, at, problems);
  problems.throwIfAny();
}

/** A path has keys as the schema spells them, which the file may not. */
function childOf(owner: unknown, key: string | number): unknown {
  const child = valueAt(owner, [key]);
  if (child !== undefined || !isRecord(owner)) return child;
  return Object.entries(owner).find(([written]) => foldName(written) === foldName(String(key)))?.[1];
}

/** The library throws on an unknown alias, and on a merge of what is not a map. */
function withinLimits<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const remedy = 'Check its aliases, and quote any text that starts with *.';
    return refuse(`The YAML can't be expanded: ${(error as Error).message}.`, remedy, { file });
  }
}

function toData(document: Document): unknown {
  // checkTree has weighed the aliases.
  return document.toJS({ maxAliasCount: -1 });
}

function asTyped(document: Document): Document {
  library().visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' || typeof node.value === 'boolean') node.value = node.source;
    },
  });
  return document;
}

/** Where the path is written, or else the nearest thing around it. An entry of a map stands at its key. */
function offsetOf(document: Document, path: Path): number {
  const { isMap, isNode, isScalar, isSeq } = library();
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pairs = isMap(node) ? node.items : [];
    const pair =
      pairs.find((item) => isScalar(item.key) && item.key.value === key) ??
      pairs.find((item) => foldName(String(item.key)) === foldName(String(key)));
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}
