import * as ts from 'typescript';
import type { Problem } from '../../../engine/problems';

const MAKERS = ['rules', 'finding'];

/** Each `rules(…)` and `finding(…)` at the top of a file that is neither exported nor used, and so does nothing. */
export function unexported(file: string, text: string): Problem[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const names = identifiersOf(source);
  const isUnused = ({ name }: ts.VariableDeclaration) =>
    ts.isIdentifier(name) && names.indexOf(name.text) === names.lastIndexOf(name.text);
  const dropped = source.statements.flatMap((statement) => {
    if (ts.isExpressionStatement(statement)) return statement.expression;
    if (!ts.isVariableStatement(statement) || statement.modifiers?.length) return [];
    return statement.declarationList.declarations.filter(isUnused).flatMap(({ initializer }) => initializer ?? []);
  });
  return dropped.filter(ts.isCallExpression).flatMap(({ expression: maker }) => {
    if (!ts.isIdentifier(maker) || !MAKERS.includes(maker.text)) return [];
    const { line, character } = source.getLineAndCharacterOfPosition(maker.getStart(source));
    return {
      message: `This ${maker.text}(…) is not exported, so it has no effect.`,
      remedy: `Write export const NAME = ${maker.text}(…), or remove it.`,
      location: { file, line: line + 1, column: character + 1 },
    };
  });
}

/** Those that could be variables: the key of a property is none. */
function identifiersOf(source: ts.SourceFile): string[] {
  const nodes: ts.Node[] = [source];
  for (const node of nodes) {
    if (ts.isPropertyAssignment(node) && ts.isIdentifier(node.name)) nodes.push(node.initializer);
    else ts.forEachChild(node, (child) => void nodes.push(child));
  }
  return nodes.filter(ts.isIdentifier).map(({ text }) => text);
}
