import { safeJson } from '../text/safe-text';
import type { Answer, Explanation, Renderer, Report } from './documents';

/** A finding at a time, as all their proofs together can be longer than a string may be. */
export const jsonReport: Renderer<Report> = function* ({ assessment: { findings, ...summary }, baseline }) {
  const empty = safeJson({ ...summary, baseline, findings: [] });
  if (findings.length === 0) return yield empty;
  yield empty.replace(/\]\n\}$/, '');
  for (const [at, finding] of findings.entries()) {
    // Nested as deep as it will stand, so that it is indented in the same pass.
    yield safeJson([[finding]]).slice('[\n  [\n'.length, -'\n  ]\n]'.length) + (at < findings.length - 1 ? ',' : '');
  }
  yield '  ]\n}';
};

export const jsonAnswer: Renderer<Answer> = ({ assumptions, columns, rows, omitted, derivations }) => [
  safeJson({
    assumptions,
    columns,
    rows: rows.map((row) => Object.fromEntries(columns.map((column, at) => [column, row[at]]))),
    omitted: omitted || undefined,
    derivations,
  }),
];

export const jsonExplanation: Renderer<Explanation> = (explanation) => {
  const { release, assumptions, opened } = explanation;
  if ('finding' in explanation) return [safeJson({ release, assumptions, ...explanation.finding, opened })];
  const { fact, findingId, derivation, whyNot } = explanation;
  return [
    safeJson({
      release,
      assumptions,
      finding_id: findingId,
      fact,
      holds: derivation.roots.length > 0,
      derivation,
      why_not: whyNot,
      opened,
    }),
  ];
};
