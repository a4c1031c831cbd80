import type { Relation } from '../../engine/language/syntax';
import { InputError } from '../../engine/problems';
import { unsavedTexts } from '../../facts/files/read-text';
import { isManifest } from '../../facts/files/rule-packages';
import { lintFiles } from '../../rules/runtime/lint/lint-rules';
import type { Linted, LintJob, RelationOutline } from './jobs';
import { isCode, packageOf, reasonOf, ruleFilesOf, settingOf } from './setting';

export function lint({ settings, file, texts, runsCode }: LintJob): Linted {
  unsavedTexts.clear();
  for (const [path, text] of texts) unsavedTexts.set(path, text);
  const setting = settingOf(file, settings);
  const warnings: string[] = [];
  let listed: readonly string[] = [];
  try {
    listed = ruleFilesOf(setting, settings);
    if (!listed.includes(file)) listed = packageOf(file)?.files ?? listed;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warnings.push(`This file is linted without the project's other modules. ${reasonOf(error)}`);
  }
  const skipped = runsCode ? [] : listed.filter((each) => (listed.includes(file) || isManifest(each)) && isCode(each));
  const { problems, scopes } = lintFiles(setting.pack, [file], listed, skipped);
  const known = [...(scopes?.get(file) ?? [])];
  const types = known.flatMap(([, { columns }]) => columns.map(({ type }) => type));
  return {
    problems,
    warnings,
    relations: known.map(([name, relation]) => ({ ...outlineOf(relation), name })),
    types: [...new Map(types.map(({ name, vocabulary = [] }) => [name, vocabulary]))],
    skipped,
  };
}

/** Finding the place of a relation in TypeScript is slow, and the stock ones are the same at each keystroke. */
const outlines = new WeakMap<Relation, RelationOutline>();

function outlineOf(relation: Relation): RelationOutline {
  const outline = outlines.get(relation) ?? {
    name: relation.name,
    columns: relation.columns.map(({ name, type }) => ({ name, type: type.name })),
    sentence: relation.sentence,
    location: relation.location,
  };
  outlines.set(relation, outline);
  return outline;
}
