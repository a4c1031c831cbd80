import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Location, PhysicalLocation, Result } from 'sarif';
import type { Model } from '../../../engine/model';
import { describeLocation, InputError } from '../../../engine/problems';
import { inputFile } from '../../../facts/files/find-files';
import { readText } from '../../../facts/files/read-text';
import { groupBy } from '../../../facts/lists';
import type { Origin } from '../../../facts/origin';
import type { Finding } from '../../../rules/runtime/assessment';
import type { Evaluation } from '../../../rules/shared/pack';
import { seenIn } from '../../../rules/shared/relations';
import { firstIfAny } from '../../../rules/shared/text-rows';
import { subjectOf } from '../../finding-ids';
import { shortened } from '../../text/layout';
import { safeText } from '../../text/safe-text';
import { linesInJson } from './lines';

interface Citation {
  readonly origin: Origin;
  readonly sentence: string;
}

const MOST_LOCATIONS = 20;
const OWN_SYSTEM = 'bgstm';
const YAML_NAME = /\.ya?ml$/i;
const PROJECT_NAME = /^bgstm\.(?:ya?ml|json)$/;

/** For each finding, its place in the source code if it has one, and where its source facts stand. */
export function sarifLocations(
  findings: readonly Finding[],
  { loaded: { root, files }, model }: Pick<Evaluation, 'loaded' | 'model'>,
): Pick<Result, 'locations' | 'relatedLocations'>[] {
  const base = repositoryAround(root) ?? root;
  // A git source is a folder, and a flag is not among the files at all.
  const onDisk = files.filter((file) => statSync(inputFile(root, file).path, { throwIfNoEntry: false })?.isFile());
  const uris = new Map(onDisk.map((file) => [file, uriOf(inputFile(base, inputFile(root, file).path).name)]));
  const citations = findings.map((finding) => citationsOf(finding, uris));
  const origins = citations.flat().map(({ origin }) => origin);
  const lines = linesOf(origins, root);
  const locate = ({ origin, sentence }: Citation): Location => ({
    physicalLocation: place(uris.get(origin.file), lines.get(origin)),
    message: sarifMessage([sentence]),
  });

  // Code scanning refuses a result that has no location.
  const home = onDisk.find((file) => PROJECT_NAME.test(file)) ?? onDisk.at(0);
  const fallback = home === undefined ? [] : [{ physicalLocation: place(uris.get(home)) }];
  return findings.map((finding, index) => {
    const [first, ...rest] = [...inSourceCode(finding, model), ...citations[index].map(locate)];
    return {
      locations: first ? [first] : fallback,
      ...(rest.length > 0 && { relatedLocations: rest.map((each, at) => ({ id: at + 1, ...each })) }),
    };
  });
}

function place(uri: string | undefined, line?: number): PhysicalLocation {
  return { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region: { startLine: line || 1 } };
}

/** The places that its evidence gives as columns `file` and `line`, or the first where something in it is seen. */
function inSourceCode(finding: Finding, model: Model): Location[] {
  const { roots, steps } = finding.derivation;
  const places = steps
    .filter(({ id }) => roots.includes(id))
    .flatMap(({ relation = '', values = [], sentence }) => {
      const columns = model.program.relations.get(relation)?.columns ?? [];
      const valueOf = (wanted: string) => values[columns.findIndex(({ name }) => name === wanted)] ?? undefined;
      const isInRepository = columns.some(({ name, type }) => name === 'file' && type.name === 'File');
      const test = valueOf('test');
      const things = test ? [test] : [subjectOf(finding), valueOf('commit') ?? []].flat();
      const seen = things.flatMap((thing) => firstIfAny(model, seenIn, thing)?.slice(1) ?? []);
      const isStated = isInRepository && Boolean(valueOf('file'));
      const [file, line] = isStated ? [valueOf('file'), valueOf('line')] : seen;
      return file ? [{ file: String(file), line: Number(line), sentence, isStated }] : [];
    });
  const best = places.find(({ line }) => line > 0) ?? places.at(0);
  const others = places.filter((each) => each.isStated && each.line > 0);
  const distinct = groupBy(best ? [best, ...others] : [], ({ file, line }) => `${line} ${file}`);
  return Array.from(distinct.values(), ([{ file, line, sentence }]) => ({
    physicalLocation: place(uriOf(file), line),
    message: sarifMessage([sentence]),
  }));
}

/**
 * Code scanning knows an alert by its first file too, so that one should outlast a run: the subject's own record,
 * or else the project's.
 */
function citationsOf(finding: Finding, uris: ReadonlyMap<string, string>): Citation[] {
  const subject = subjectOf(finding);
  const rank = ({ origin: { file, object, system } }: Citation) =>
    uris.get(file)?.startsWith('../') ? 3 : object === subject ? 0 : system === OWN_SYSTEM ? 1 : 2;
  const all = finding.derivation.steps.flatMap(({ origin, sentence }) =>
    origin && uris.has(origin.file) ? [{ origin, sentence }] : [],
  );
  const places = groupBy(all, ({ origin }) => describeLocation(origin));
  return Array.from(places.values(), ([first]) => first)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_LOCATIONS);
}

function linesOf(origins: readonly Origin[], root: string): Map<Origin, number | undefined> {
  const lines = new Map(origins.map((origin) => [origin, origin.line]));
  const pointed = origins.filter(({ file, pointer }) => pointer !== undefined && !YAML_NAME.test(file));
  for (const [file, group] of groupBy(pointed, (origin) => origin.file)) {
    const text = textOf(root, file);
    if (/^\s*[{[]/.test(text)) linesInJson(text, group).forEach((line, at) => lines.set(group[at], line));
  }
  return lines;
}

/** A file that has gone since it was judged costs its line numbers, not the report. */
function textOf(root: string, file: string): string {
  try {
    return readText(inputFile(root, file));
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}

function repositoryAround(start: string): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (folder === dirname(folder)) return undefined;
  }
}

function uriOf(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

const LONGEST_PARAGRAPH = 1000;

/** In a message, `{0}` is a placeholder and `[text](target)` is a link. */
export function sarifMessage(paragraphs: readonly string[]): { text: string } {
  const text = paragraphs.map((each) => shortened(safeText(each), LONGEST_PARAGRAPH)).join('\n');
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}
