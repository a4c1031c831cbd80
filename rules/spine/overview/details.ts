import type { Column, Fact } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import * as inputs from '../../../facts/spine/relations';
import {
  Browser,
  Build,
  Change,
  Defect,
  Obligation,
  Requirement,
  Risk,
  Run,
  Test,
  Variant,
} from '../../../facts/spine/types';
import type { Detail, Details } from '../../shared/overview';
import { behindRun, namesIn, timeOfRun } from './names';

type ColumnType = Column['type'];

/** The kinds of thing that have titles, the most telling first. */
const KINDS: readonly ColumnType[] = [Test, Run, Build, Defect, Change, Obligation, Risk, Requirement];

export function detailsIn(model: Model, subject: string, evidence: readonly Fact[]): Details {
  const named = (kind: ColumnType, id: string) => namesIn(model, `${kind.name.toLowerCase()}s`)(id);
  const idsOf = (kind: ColumnType) => [...new Set(evidence.flatMap((fact) => valuesOf(fact, kind)))];
  const own = KINDS.find((kind) => idsOf(kind).includes(subject));
  const lines = KINDS.flatMap((kind) =>
    idsOf(kind).flatMap((id): Detail[] => {
      const { title, url } = kind === own && id === subject ? { title: '', url: undefined } : named(kind, id);
      const text = [title, ...(kind === Run ? runWords(model, id, evidence) : [])].filter(Boolean).join(', ');
      return text || url ? [{ label: kind.name, id, text, url }] : [];
    }),
  );
  return {
    subject: own && { kind: own.name, ...named(own, subject) },
    lines: [...failuresIn(model, evidence), ...lines],
  };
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
  return [...distinct.values()].map(([id, text]) => ({
    label: 'Failure',
    id: String(id),
    text: String(text),
    quoted: true,
  }));
}
