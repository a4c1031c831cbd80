import { tryLink } from '../../../engine/checks/link';
import type { Program, Relation } from '../../../engine/language/syntax';
import { atomsOf } from '../../../engine/language/variables';
import { applyAllowances } from '../../../engine/lint/allowances';
import { lintModules } from '../../../engine/lint/lint-modules';
import { startOf, type LintProblem } from '../../../engine/lint/lint-problem';
import { pointAt } from '../../../engine/lint/point-at';
import { salvageProgram } from '../../../engine/lint/salvage-program';
import { isManifest, readPackage } from '../../../facts/files/rule-packages';
import type { FindingRule } from '../../shared/finding';
import type { Pack } from '../../shared/pack';
import * as contract from '../../shared/relations';
import reporting from '../../shared/reporting';
import { checkAdditions } from '../load/additions';
import { ejectionsIn, packWithout, type Ejection } from '../load/ejections';
import { checkFindingRules } from '../load/check-finding-rules';
import { isFindingRule, isModule } from '../load/exported';
import { findingModule } from '../load/finding-module';
import { mayBeDeclaredIn, mentions, textOf } from '../load/broken-files';
import { stockFindingsBeside, stockProgram } from '../load/load-rules';
import { readModules, refusals, type ReadModules } from './read-modules';

export interface LintResult {
  /** The files that were checked. */
  readonly files: readonly string[];
  readonly problems: readonly LintProblem[];
  readonly scopes?: ReadModules['scopes'];
}

/** Lints a pack's own rules. Its inputs are there for authors too, so no rule of its own has to read them. */
export function lintPack(pack: Pack): LintResult {
  const modules = [...pack.modules, reporting];
  const shared = new Set<unknown>(Object.values(contract));
  const reported = [...pack.revisionRelations, ...(pack.questions ?? []).map(({ relation }) => relation)];
  const problems = lintModules(modules, {
    generated: pack.findingRules.map(findingModule),
    oneRow: pack.oneRowRelations,
    fills: (relation) => relation.input === true || shared.has(relation),
    reads: (relation) => relation.input === true || shared.has(relation) || reported.includes(relation),
    inDoubt: () => false,
  });
  const files = [...new Set(modules.flatMap(({ rules }) => rules.flatMap((rule) => startOf(rule)?.file ?? [])))];
  return { files, problems: presented(problems, files, []) };
}

/**
 * Lints `files`, which are absolute paths. Those among `projectFiles` are read along with the rest of the project,
 * whose own problems are left out. The `skipped` ones are not loaded, and may declare or use any name that they mention.
 */
export function lintFiles(
  pack: Pack,
  files: readonly string[],
  projectFiles: readonly string[],
  skipped: readonly string[] = [],
): LintResult {
  const stock = stockProgram(pack);
  const programs = files.filter((file) => !projectFiles.includes(file) && standsAlone(file, stock));
  const modules = files.filter((file) => !programs.includes(file));
  const context = modules.some((file) => projectFiles.includes(file)) ? projectFiles : projectFiles.filter(isManifest);
  const isAsked = ({ location }: LintProblem) =>
    !location || files.includes(location.file) || !context.includes(location.file);
  const loaded = [...new Set([...context, ...modules])].filter((file) => !skipped.includes(file));
  const { problems, scopes } = lintOnPack(loaded, pack, stock, { asked: files, skipped });
  return { files, problems: [...problems.filter(isAsked), ...programs.flatMap(lintProgram)], scopes };
}

/** A program has inputs or outputs of its own, or a name that the pack has too, and borrows no relation. */
export function standsAlone(file: string, { relations }: Program): boolean {
  if (!file.endsWith('.dl')) return false;
  const { module, hasDirectives, annotations } = salvageProgram(textOf(file), { file });
  const declared = new Set(module.relations.map(({ name }) => name));
  const { rules } = salvageProgram(textOf(file), { file, known: relations }).module;
  const isBorrowed = (relation: Relation) => relations.get(relation.name) === relation;
  if (rules.some(({ head, body }) => atomsOf([head, ...body]).some(({ relation }) => isBorrowed(relation))))
    return false;
  return annotations.length === 0 && (hasDirectives || [...declared].some((name) => relations.has(name)));
}

function lintProgram(file: string): LintProblem[] {
  const { modules, outputs, problems, broken } = readModules([file]);
  const found = lintModules(modules, {
    fills: ({ input }) => input === true,
    reads: ({ name }) => outputs.includes(name),
    inDoubt: () => broken.length > 0,
  });
  return presented([...problems, ...found], [file], broken);
}

function lintOnPack(
  files: readonly string[],
  whole: Pack,
  wholeStock: Program,
  { asked, skipped }: Record<'asked' | 'skipped', readonly string[]>,
): LintResult {
  let ejections: Ejection[] = [];
  const outdated = refusals('load', () => (ejections = ejectionsIn(whole, files)));
  if (outdated.length > 0) return { files, problems: presented(outdated, files, files) };
  const pack = packWithout(
    whole,
    ejections.map(({ module }) => module.name),
  );
  const stock = ejections.length === 0 ? wholeStock : stockProgram(pack);
  const { modules, findingRules, packaged, outputs, problems, broken, scopes } = readModules(
    files,
    stock.relations,
    pack.findingRules,
  );
  const written = [...packaged.filter(isModule), ...modules];
  problems.push(...refusals('load', () => checkAdditions(written, whole, wholeStock, ejections)));
  // A package is built on, as the pack is: only what would stop a run is told of it.
  const theirs = packaged.filter(isFindingRule);
  problems.push(...refusals('finding', () => checkFindingRules(theirs)));
  const generated = problems.some(({ check }) => check === 'finding') ? [] : theirs.map(findingModule);
  const base = packaged.length > 0 ? tryLink([...packaged.filter(isModule), ...generated], stock) : undefined;
  for (const [problem, check] of base?.checkOf ?? []) problems.push({ ...problem, check });
  const findings = [...new Set(findingRules)].filter((rule) => !pack.findingRules.includes(rule));
  const flawsOf = (rules: FindingRule[]) => refusals('finding', () => checkFindingRules(rules));
  const flawed = findings.filter((rule) => flawsOf([rule]).length > 0);
  const cited = flawed.flatMap(({ evidence }) => [evidence].flat().map((each) => each?.relation?.name));
  const unread = skipped.flatMap((file) => (isManifest(file) ? readPackage(file).files : file));
  // A package's files spell its names without the qualifier.
  const isInDoubt = (problem: LintProblem) =>
    mayBeDeclaredIn({ ...problem, unknownName: problem.unknownName?.split('.').at(-1) }, unread);
  broken.push(...unread);
  const found = lintModules(modules, {
    base: base?.program ?? stock,
    generated: findings.filter((rule) => !flawed.includes(rule)).map(findingModule),
    oneRow: pack.oneRowRelations,
    fills: ({ input }) => input === true,
    reads: ({ name }) => outputs.includes(name) || cited.includes(name),
    inDoubt: (name) => broken.some((file) => mentions(file, name)),
  });
  const all = [...problems, ...flawsOf([...stockFindingsBeside(pack, findings), ...findings]), ...found].filter(
    (problem) => !isInDoubt(problem),
  );
  return { files, problems: presented([...all, ...typeErrorsBeside(all, asked)], files, broken), scopes };
}

/** Where the engine and the compiler object to one line, the engine says it better. */
function typeErrorsBeside(known: readonly LintProblem[], files: readonly string[]): LintProblem[] {
  const typed = files.filter((file) => file.endsWith('.ts'));
  if (typed.length === 0) return [];
  const { typeErrors } = require('./type-errors') as typeof import('./type-errors');
  const told = known.filter(({ check }) => ['load', 'type-mismatch', 'finding'].includes(check));
  return typeErrors(typed).filter((error) => !told.some((problem) => isSameFault(problem, error)));
}

function isSameFault({ check, message, location }: LintProblem, error: LintProblem): boolean {
  if (location?.file !== error.location?.file) return false;
  if (location?.line === error.location?.line) return true;
  // A finding is located at its first line and a failed import nowhere, so these are told by the name that both quote.
  const quoted = /['"]+([^'"]+)['"]/.exec(error.message)?.[1];
  const isVague = check === 'finding' || location?.line === undefined;
  return isVague && quoted !== undefined && message.includes(quoted);
}

/** The problems that no comment allows, each once, with its caret placed, by file and then by place. */
function presented(
  problems: readonly LintProblem[],
  files: readonly string[],
  broken: readonly string[],
): LintProblem[] {
  const all = new Set([...files, ...problems.flatMap(({ location }) => location?.file ?? [])]);
  const placed = [...all].flatMap((file) => {
    const lines = textOf(file).split(/\r\n?|\n/);
    const own = problems.filter(({ location }) => location?.file === file);
    const distinct = new Map<string, LintProblem>();
    for (const { check, message, remedy, word, location } of applyAllowances(own, file, lines, broken)) {
      const at = location && pointAt(location, word, lines);
      distinct.set(`${at?.line}:${at?.column}:${message}`, { check, message, remedy, location: at });
    }
    return [...distinct.values()].sort(
      ({ location: a }, { location: b }) => (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0),
    );
  });
  return [...problems.filter(({ location }) => !location), ...placed];
}
