import { moduleOf } from '../language/modules';
import { withDeclared } from '../language/names';
import type { Clause, RuleModule } from '../language/syntax';
import { Cursor } from '../parser/cursor';
import { castTypes, declareRelations } from '../parser/declarations';
import { Diagnostics } from '../parser/diagnostics';
import { clausesOf, type ProgramOptions } from '../parser/parse-program';
import type { Annotation, ClauseStatement } from '../parser/parse-tree';
import { parseStatements } from '../parser/statements';

export interface Salvaged {
  readonly module: RuleModule;
  /** The relations that `.output` or `.printsize` names. */
  readonly outputs: readonly string[];
  readonly annotations: readonly Annotation[];
  readonly hasDirectives: boolean;
}

/** The declarations and rules of a text that can be read, whatever is wrong with the others. */
export function salvageProgram(text: string, { file, known, declarations }: ProgramOptions): Salvaged {
  const cursor = new Cursor(text, file);
  const statements = parseStatements(cursor, new Diagnostics());
  const byName = declarations?.relations ?? declareRelations(statements, known, new Diagnostics());
  const declared = [...byName.values()].flatMap((each) => each ?? []);
  const relations = withDeclared(
    known,
    declared.map((each) => [each.name, each]),
  );
  const typeNamed = declarations?.typeNamed ?? castTypes(statements, known);
  const words = cursor.words();

  function soundClausesOf(statement: ClauseStatement): Clause[] {
    const problems = new Diagnostics();
    const sound = new Diagnostics().attempt(() => {
      const clauses = clausesOf(statement, { relations, problems, words, isQuery: false, typeNamed });
      problems.throwIfAny();
      return clauses;
    });
    return sound ?? [];
  }

  const clauses = statements.flatMap((each) => (each.kind === 'clause' ? soundClausesOf(each) : []));
  const outputs = statements.flatMap((each) => (each.kind === 'output' || each.kind === 'printsize' ? each.name : []));
  const hasDirectives = outputs.length > 0 || statements.some(({ kind }) => kind === 'input');
  const annotations = statements.filter((each) => each.kind === 'annotation');
  return { module: moduleOf(file, clauses, declared), outputs, annotations, hasDirectives };
}
