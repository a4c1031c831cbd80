import type { Document } from 'yaml';
import { type Location, refuse } from '../../engine/problems';
import { type DataFile, type Path, pointerTo, valueAt } from './data-file';
import { inMebibytes, LIMITS } from './limits';
import { repeatedKey } from './parse-json';
import { ProblemList } from './problem-list';

const REMEDIES = new Map([
  ['MULTIPLE_DOCS', 'Put each document in a file of its own.'],
  ['TAB_AS_INDENT', 'Indent with spaces.'],
]);

function library(): typeof import('yaml') {
  return require('yaml');
}

export function parseYaml(text: string, file: string): DataFile {
  if (text.length > LIMITS.yamlBytes) {
    refuse(`The YAML is larger than ${inMebibytes(LIMITS.yamlBytes)}.`, 'Write it as JSON, or split it.', { file });
  }
  const lineCounter = new (library().LineCounter)();
  const at = (offset: number): Location => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  const options = { lineCounter, merge: true, stringKeys: true, prettyErrors: false, schema: 'core' };
  const document = withinLimits(file, () => library().parseDocument(text, options));
  refuseFaults(document, text, at);

  let typed: unknown;
  return {
    data: withinLimits(file, () => toData(document)),
    locate: (path) => ({ ...at(offsetOf(document, path)), pointer: pointerTo(path) }),
    typedAt: (path) => {
      typed ??= toData(asTyped(document));
      const value = valueAt(typed, path);
      return typeof value === 'string' ? value : undefined;
    },
  };
}

function refuseFaults(document: Document, text: string, at: (offset: number) => Location): void {
  const problems = new ProblemList();
  for (const { code, message, pos } of document.errors) {
    problems.add(() => {
      const location = at(pos[0]);
      if (code === 'DUPLICATE_KEY') return repeatedKey(text.slice(pos[0], pos[0] + 200).split(/[:\r\n]/)[0], location);
      const remedy = REMEDIES.get(code) ?? 'Check the indentation, quotes and brackets here.';
      return { message: `This is not valid YAML: ${message.split(';')[0]}.`, remedy, location };
    });
  }
  problems.throwIfAny();
}

/** The library throws on runaway aliases, unknown aliases and nesting that exhausts the stack. */
function withinLimits<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const remedy = 'Write it with less nesting and fewer aliases, and quote any text that starts with *.';
    return refuse(`The YAML can't be expanded: ${(error as Error).message}.`, remedy, { file });
  }
}

function toData(document: Document): unknown {
  return document.toJS({ maxAliasCount: LIMITS.yamlAliases });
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
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}
