import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { qualifiedName, relationIn } from '../../../engine/language/names';
import { InputError, refuse } from '../../../engine/problems';
import { inputFile } from '../../../facts/files/find-files';
import { isManifest, readPackage, ruleFileNamer } from '../../../facts/files/rule-packages';
import type { LoadedFacts } from '../../../facts/loaded-facts';
import type { Evaluation } from '../../shared/pack';
import { assessEvaluation } from '../assess/assess';
import type { Assessment } from '../assessment';
import { ejectedOf } from '../assess/departures';
import { packWithout } from '../load/ejections';
import { stockProgram } from '../load/load-rules';
import { isAssumed } from '../what-if/assumptions';
import {
  BUNDLE_VERSION,
  PREDICATE_TYPE,
  STATEMENT_TYPE,
  type Bundle,
  type Content,
  type Named,
  type SealedFacts,
  type SealedFile,
  type SealedRules,
} from './bundle';
import { digestOf, digestsOf, sha256, subjectOf } from './digests';
import { originIn, sealFacts } from './sealed-facts';
import { openRules, sealRules, type Definitions } from './sealed-rules';

export function seal(evaluation: Evaluation): Bundle {
  if (isAssumed(evaluation)) refuseAssumptions();
  const { loaded, model } = evaluation;
  if (loaded.isSealed) refuse('This project is a bundle already.', 'Seal the project that it was made from.');
  const assessment = assessEvaluation(evaluation);
  const rules = rulesOf(evaluation, assessment.release);
  const facts = sealFacts(loaded, model.program);
  return bundleOf({ files: filesOf(loaded, facts), rules, facts, assessment });
}

export function refuseAssumptions(): never {
  return refuse("What rests on assumptions can't be sealed.", 'Leave out --assume and --without.');
}

export function bundleOf({ files, rules, facts, assessment }: Content): Bundle {
  const content = { files, rules, facts, assessment };
  const subject = subjectOf(assessment.release, facts);
  const digests = digestsOf(subject, content);
  const predicate = { version: BUNDLE_VERSION, id: digestOf(digests), digests, ...content } as const;
  return { _type: STATEMENT_TYPE, subject, predicateType: PREDICATE_TYPE, predicate };
}

function rulesOf(evaluation: Evaluation, release: Assessment['release']): SealedRules {
  const { pack, model, findingRules } = evaluation;
  const all = sealRules(model.program, findingRules);
  const modules = ejectedOf(evaluation);
  const kept = packWithout(pack, modules);
  const stock = sealRules(stockProgram(kept), kept.findingRules);
  const whole = modules.length === 0 ? stock : sealRules(stockProgram(pack), pack.findingRules);
  const gone = <Item extends Named>(items: readonly Item[], left: readonly Named[]) =>
    items.filter(({ name }) => !left.some((each) => each.name === name));
  const replaced = {
    modules,
    clauses: gone(whole.clauses, stock.clauses),
    findings: gone(whole.findings, stock.findings),
  };
  // A finding of an ejected module stands among the stock ones.
  const isKept = ({ name }: Named) =>
    kept.findingRules.some(
      (each) =>
        name === qualifiedName(each.name) ||
        (name === each.name && !all.findings.some((it) => it.name === qualifiedName(name))),
    );
  checkReadable({ ...all, relations: markOwn(all.relations, stock.relations) });
  // A replay takes facts only for inputs, and a pack's reader may fill a relation that is not declared as one.
  const relations = all.relations.map((each) => ({ ...each, input: each.input || model.facts.size(each.name) > 0 }));
  return {
    pack: pack.name,
    sealed_with: (require('bgstm/package.json') as { version: string }).version,
    verdicts: Object.fromEntries(pack.verdicts),
    release: releaseColumns(evaluation, release),
    relations: markOwn(relations, stock.relations),
    clauses: markOwn(all.clauses, stock.clauses),
    findings: all.findings.map((each) => (isKept(each) ? each : { ...each, own: true })),
    ...(modules.length > 0 && { replaced }),
  };
}

/** The stock definitions come first. Their names don't tell them, as a project may have taken one. */
function markOwn<Item extends Named>(items: readonly Item[], stock: readonly Named[]): Item[] {
  return items.map((item, at) => (at < stock.length ? item : { ...item, own: true }));
}

/** A rule written in TypeScript can have a name or a size that Datalog text can't. Better known now than at an audit. */
function checkReadable(definitions: Definitions): void {
  try {
    openRules(definitions);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const remedy = "The rule can't be sealed as Datalog. Simplify it, and name its variables with letters and digits.";
    throw new InputError(error.problems.map((problem) => ({ ...problem, remedy })));
  }
}

/** A pack reads its release with code. Finding each field among the facts lets a replay do without that code. */
function releaseColumns({ pack, model }: Evaluation, release: Assessment['release']): SealedRules['release'] {
  const cells = (pack.oneRowRelations ?? []).flatMap((relation) =>
    (model.rows({ relation, values: [] })[0] ?? []).map((value, at) => ({ relation, at, value })),
  );
  const found = Object.entries(release).flatMap(([field, stated]) => {
    const equal = cells.filter(({ value }) => value === stated);
    const cell =
      equal.find(({ relation, at }) => [relation.name, relation.columns[at].name].includes(field)) ?? equal[0];
    return cell ? [[field, [relationIn(model.program, cell.relation).name, cell.at]] as const] : [];
  });
  return Object.fromEntries(found);
}

function filesOf(loaded: LoadedFacts, facts: SealedFacts): SealedFile[] {
  const { root, files, ruleFiles } = loaded;
  const sealFile = (file: string, kind: SealedFile['kind']): SealedFile => {
    const { path, name } = inputFile(root, file);
    try {
      return statSync(path).isDirectory()
        ? { name, kind: 'folder', digest: { sha256: digestOf(factsFrom(file, facts)) } }
        : { name, kind, digest: { sha256: sha256(readFileSync(path)) } };
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === undefined) throw error;
      return refuse(`The file can't be read again (${code}).`, 'Seal when nothing is changing it.', { file: name });
    }
  };
  const nameOf = ruleFileNamer(loaded);
  const modules = ruleFiles.flatMap((file) => (isManifest(file) ? readPackage(file).files : file));
  return [...files.map((file) => sealFile(file, 'source')), ...modules.map((file) => sealFile(file, 'rules'))].map(
    (file) => ({ ...file, name: nameOf(resolve(root, file.name)) }),
  );
}

/** Two clones of one history differ in their bytes, and agree in these. */
function factsFrom(folder: string, { places, tables }: SealedFacts): unknown[] {
  return tables.flatMap(({ relation, rows }) =>
    rows.filter((row) => places[originIn(row)[0]].file === folder).map((row) => [relation, ...row.slice(0, -1)]),
  );
}
