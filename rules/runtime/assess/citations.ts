import { displayValue } from '../../../engine/language/printer';
import { describeLocation } from '../../../engine/problems';
import { stepsOf, type Step } from '../../../engine/proofs/steps';
import type { Evaluation } from '../../shared/pack';
import type { Finding } from '../assessment';

type Citations = Pick<
  Finding,
  'evidence_references' | 'source_systems' | 'source_object_ids' | 'source_revisions_or_timestamps'
>;

/** What the source facts beneath some proofs name, and where they stand. */
export function citationsOf(roots: readonly Step[], { pack, loaded, model }: Evaluation): Citations {
  const [references, systems, objects, revisions] = Array.from({ length: 4 }, () => new Set<string>());
  for (const step of stepsOf(roots)) {
    if (step.kind !== 'source') continue;
    const origin = loaded.originOf(step.origin);
    references.add(describeLocation(origin));
    systems.add(origin.system);
    objects.add(origin.object);
    step.fact.relation.columns.forEach(({ type }, at) => {
      const text = String(displayValue(step.fact.values[at], type.base));
      if (pack.objectTypes.includes(type)) objects.add(text);
      if (type.base === 'instant' || pack.revisionTypes.includes(type)) revisions.add(text);
    });
  }
  for (const relation of pack.revisionRelations) {
    const { base } = relation.columns[1].type;
    const pairs = [...objects].flatMap((object) => model.rows({ relation, values: [object] }));
    for (const [, revision] of pairs) revisions.add(String(displayValue(revision, base)));
  }
  return {
    evidence_references: sorted(references),
    source_systems: sorted(systems),
    source_object_ids: sorted(objects),
    source_revisions_or_timestamps: sorted(revisions),
  };
}

function sorted(texts: ReadonlySet<string>): string[] {
  return [...texts].filter((text) => text !== '').sort();
}
