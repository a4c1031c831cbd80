import type { Finding } from '../../rules/runtime/assessment';
import { safeJson } from '../text/safe-text';
import type { Answer, Explanation, Renderer, Report } from './documents';

/** A finding at a time, as all their proofs together can be longer than a string may be. */
export const jsonReport: Renderer<Report> = function* ({ assessment: { findings, ...summary }, baseline }) {
  const empty = safeJson({ ...summary, baseline, findings: [] });
  if (findings.length === 0) return yield empty;
  yield empty.replace(/\]\n\}$/, '');
  for (const [at, finding] of findings.entries()) yield findingJson(finding) + (at < findings.length - 1 ? ',' : '');
  yield '  ]\n}';
};

/** A line for each field and each step. A line for each value would make two fifths of a report indentation. */
function findingJson({ derivation: { steps, ...proof }, ...finding }: Finding): string {
  const fields = (record: object, margin: string) =>
    Object.entries(record).flatMap(([key, value]) =>
      value === undefined ? [] : `${margin}"${key}": ${safeJson(value, 0)},`,
    );
  return [
    '    {',
    ...fields(finding, '      '),
    '      "derivation": {',
    ...fields(proof, '        '),
    '        "steps": [',
    steps.map((step) => `          ${safeJson(step, 0)}`).join(',\n'),
    '        ]',
    '      }',
    '    }',
  ].join('\n');
}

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
