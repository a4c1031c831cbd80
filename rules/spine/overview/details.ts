import type { Column, Fact } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import * as inputs from '../../../facts/spine/relations';
import {
  Browser,
  Build,
  Change,
  Commit,
  Defect,
  Obligation,
  Requirement,
  Risk,
  Run,
  Test,
  Variant,
} from '../../../facts/spine/types';
import { sortedNaturally, type Detail, type Details, type Named, type Thing } from '../../shared/overview';
import { behindRun, namesIn, timeOfRun } from './names';

type ColumnType = Column['type'];

/** The most telling first. */
const KINDS: readonly ColumnType[] = [Test, Run, Build, Defect, Change, Obligation, Risk, Requirement, Commit];

export function detailsIn(model: Model, subject: Thing, evidence: readonly Fact[]): Details {
  const things = KINDS.flatMap((kind) => {
    const ids = new Set(evidence.flatMap((fact) => valuesOf(fact, kind)));
    const named = namesIn(model, `${kind.name.toLowerCase()}s`);
    return sortedNaturally(ids, String).map((id) => ({ kind: kind.name, ...named(id) }));
  });
  const own = things.find(({ kind, id }) => kind === subject.kind && id === subject.id);
  const lines = things.flatMap((thing): Detail[] => {
    const { title, url }: Partial<Named> = thing === own ? {} : thing;
    const { kind, id } = thing;
    const text = [title, ...(kind === Run.name ? runWords(model, id, evidence) : [])].filter(Boolean).join(', ');
    return text || url ? [{ label: kind, id, text, url }] : [];
  });
  return { subject: own, mentions: things, lines: [...failuresIn(model, evidence), ...lines] };
}

function valuesOf({ relation, values }: Fact, type: ColumnType): string[] {
  return values.flatMap((value, at) => (relation.columns[at].type === type && value !== '' ? String(value) : []));
}

/** A time alone is not worth a line. */
function runWords(model: Model, run: string, evidence: readonly Fact[]): (string | undefined)[] {
  const tests = evidence.filter((fact) => valuesOf(fact, Run).includes(run)).flatMap((fact) => valuesOf(fact, Test));
  const phrases = behindRun(model, run, tests);
  return phrases.length > 0 ? [...phrases, timeOfRun(model, run)] : [];
}

/** Each message of a test once, however many runs or cases repeat it. */
function failuresIn(model: Model, evidence: readonly Fact[]): Detail[] {
  const rows = evidence.flatMap((fact) => {
    const [[test], [browser], [variant]] = [Test, Browser, Variant].map((type) => valuesOf(fact, type));
    if (test === undefined) return [];
    return valuesOf(fact, Run).flatMap((run) =>
      model.rows({ relation: inputs.failureMessage, values: [run, test, browser, variant] }, 3),
    );
  });
  const distinct = new Map(rows.map(([, test, , , message]) => [JSON.stringify([test, message]), [test, message]]));
  return sortedNaturally(distinct.values(), ([test]) => String(test)).map(([id, text]) => ({
    label: 'Failure',
    id: String(id),
    text: String(text),
    quoted: true,
  }));
}
