import type { QuestionAnswer } from '../assessment';
import { storedPattern } from '../stored-pattern';
import type { Discrepancy } from './bundle';
import type { Replay } from './replay';

/** An answer shows some rows of a relation. Which ones is a release's choice, but each must hold, as must the total. */
export function compareAnswers({ content, model }: Replay): Discrepancy[] {
  const faultsOf = ({ name, total, rows }: QuestionAnswer): string[] => {
    const relation = model.program.relations.get(name);
    if (!relation) return ['is not a relation of the rules'];
    const count = model.count({ relation, values: [] });
    const untrue = rows.filter(({ values }) => {
      const pattern = storedPattern(relation, values);
      return !pattern || !model.has(pattern);
    });
    return [
      ...(total === count ? [] : [`is stored with ${total} rows, but the rules give ${count}`]),
      ...(total > 0 && rows.length === 0 ? ['shows none of its rows'] : []),
      ...untrue.map(({ values }) => `holds ${JSON.stringify(values)}, which the rules do not give`),
    ];
  };
  return (content.assessment.answers ?? []).flatMap((answer) =>
    faultsOf(answer).map((fault): Discrepancy => ({ kind: 'answer', message: `The answer ${answer.name} ${fault}.` })),
  );
}
