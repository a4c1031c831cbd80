import { extname } from 'node:path';
import { hides, withLoaded } from '../../../engine/language/names';
import type { Relation, RuleModule } from '../../../engine/language/syntax';
import { InputError, refuse, type Problem } from '../../../engine/problems';
import { outranked, overridden, ruleSetting, waivable, waived } from '../../shared/relations';
import { mayBeDeclaredIn } from './broken-files';

const RESERVED = [outranked, overridden, ruleSetting, waivable, waived];

/**
 * Every export of each `.ts` file, and the module of each `.dl` file. A `.dl` file may use the known relations and
 * those of the files before it.
 */
export function loadUserModules(files: readonly string[], known: ReadonlyMap<string, Relation>): unknown[] {
  let relations = known;
  const problems: (readonly Problem[])[] = [];
  const broken: string[] = [];
  const loaded = files.flatMap((file) => {
    try {
      const values = loadFile(file, relations);
      relations = withLoaded(relations, values.flatMap(relationsOf));
      checkHeads(values.filter(isModule));
      return values;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.problems.filter((problem) => !mayBeDeclaredIn(problem, broken)));
      broken.push(file);
      return [];
    }
  });
  if (problems.length > 0) throw new InputError(problems.flat());
  return loaded;
}

function loadFile(file: string, known: ReadonlyMap<string, Relation>): unknown[] {
  switch (extname(file)) {
    case '.ts':
      return (require('./load-typescript') as typeof import('./load-typescript')).loadTypeScript(file);
    case '.dl':
      return (require('./load-datalog') as typeof import('./load-datalog')).loadDatalog(file, known);
    default:
      return refuse('This is not a kind of rule file that bgstm reads.', 'End its name in .ts or .dl.', { file });
  }
}

function relationsOf(value: unknown): Relation[] {
  if (typeof value === 'function' && 'columns' in value) return [value as Relation];
  return isModule(value) ? [...value.relations, ...value.rules.map(({ head }) => head.relation)] : [];
}

function isModule(value: unknown): value is RuleModule {
  return (value as Partial<RuleModule> | null | undefined)?.kind === 'module';
}

/** A rule for one of these could hide any finding, a contradiction too, with no word of it in the report. */
export function checkHeads(modules: readonly RuleModule[]): void {
  const problems = modules
    .flatMap(({ rules }) => rules)
    .filter(({ head: { relation } }) => RESERVED.some((each) => each.name === relation.name && !hides(relation, each)))
    .map(({ head, location }) => ({
      message: `A rule of yours can't add to ${head.relation.name}, which decides whether a finding counts.`,
      remedy: 'Waive the finding with "bgstm waive", or override its rule under findings in the project file.',
      location: head.location ?? location,
    }));
  if (problems.length > 0) throw new InputError(problems);
}
