import { safeJson } from '../text/safe-text';
import type { Answer, Explanation, Renderer, Report } from './documents';

export const jsonReport: Renderer<Report> = ({ assessment }) => [safeJson(assessment)];

export const jsonAnswer: Renderer<Answer> = ({ columns, rows, omitted, derivations }) => [
  safeJson({
    columns,
    rows: rows.map((row) => Object.fromEntries(columns.map((column, at) => [column, row[at]]))),
    omitted: omitted || undefined,
    derivations,
  }),
];

export const jsonExplanation: Renderer<Explanation> = (explanation) => {
  const { release } = explanation;
  if ('finding' in explanation) return [safeJson({ release, ...explanation.finding })];
  const { fact, derivation } = explanation;
  return [safeJson({ release, fact, holds: derivation.roots.length > 0, derivation })];
};
