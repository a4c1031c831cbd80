import type { KeyObject } from 'node:crypto';
import type { EvaluationOptions } from '../../../engine/evaluation/options';
import { InputError } from '../../../engine/problems';
import { PACK_NAMES, packNamed } from '../../packs';
import { isOwnPack } from '../../shared/own-pack';
import type { Pack } from '../../shared/pack';
import type { Assessment, QuestionAnswer } from '../assessment';
import { sealedOwnPack } from '../own-pack/find-pack';
import { storedPattern } from '../stored-pattern';
import type { Bundle, Discrepancy } from './bundle';
import type { BundleFile } from './bundle-file';
import { checkProofs } from './check-proofs';
import { compareDecisions } from './compare-decisions';
import { compareStock, ownProblems, stockProblems, type StockComparison } from './compare-stock';
import { compareWording } from './compare-wording';
import { checkDigests } from './digests';
import { isSignedBy, type Envelope } from './envelope';
import { Replay } from './replay';
import { builtInNamed } from './sealed-rules';

export interface VerifyOptions extends EvaluationOptions {
  readonly key?: KeyObject;
  readonly crossCheck?: boolean;
  /** Refuses the stock rules of an earlier release too, and the project's own unless those are allowed. */
  readonly requireStock?: boolean;
  readonly allowOwnRules?: boolean;
  /** The pack to compare the sealed rules with. By default, this release's of the same name. */
  readonly pack?: Pack;
}

/** What `bgstm verify --format json` prints. The field names are public interface. */
export interface Verification {
  readonly version: 1;
  readonly verified: boolean;
  readonly id: string;
  readonly release: Assessment['release'];
  /** What the sealed rules give on the sealed facts: null unless that is exactly one verdict. */
  readonly verdict: string | null;
  readonly stored_verdict: string;
  readonly overrides: NonNullable<Assessment['overrides']>;
  readonly quarantine?: Assessment['quarantine'];
  readonly ejected?: Assessment['ejected'];
  readonly signature: 'valid' | 'invalid' | 'unchecked' | 'none';
  readonly rules: StockComparison;
  readonly facts: number;
  readonly proofs_checked: number;
  readonly cross_checked: boolean;
  readonly problems: readonly Discrepancy[];
  readonly notes: readonly string[];
}

const UNWORDED = "The wording and citations were not compared, as the rules are not this release's.";

type Replayed = Pick<Verification, 'verdict' | 'proofs_checked' | 'cross_checked' | 'problems'>;

export function verify({ bundle, envelope }: BundleFile, options: VerifyOptions = {}): Verification {
  const { id, rules, facts, assessment } = bundle.predicate;
  const pack = options.pack ?? packOf(rules);
  const signature = signatureOf(envelope, options.key);
  const damage = [...(options.key ? signatureProblems(signature) : []), ...checkDigests(bundle)];
  const replay = openReplay(bundle, options);
  const replayed = replay instanceof Replay ? run(bundle, replay, options, damage.length > 0) : notReplayed(replay);
  const problems = [...damage, ...replayed.problems];
  const filled = new Set(facts.tables.flatMap(({ relation, rows }) => (rows.length > 0 ? relation : [])));
  const comparison = compareStock(rules, pack, filled);
  const isToday = pack && comparison.stock && replay instanceof Replay && problems.length === 0;
  if (isToday) problems.push(...releaseProblems(replay, pack));
  const notes = isToday ? compareWording(replay, pack) : problems.length === 0 ? [UNWORDED] : [];
  const { requireStock = false, allowOwnRules = false } = options;
  const unmet = [
    ...stockProblems(comparison, requireStock),
    ...(requireStock && !allowOwnRules ? ownProblems(comparison) : []),
  ];
  return {
    version: 1,
    verified: problems.length + unmet.length === 0,
    id,
    release: assessment.release,
    stored_verdict: assessment.verdict,
    ...replayed,
    overrides: assessment.overrides ?? [],
    ...(assessment.quarantine && { quarantine: assessment.quarantine }),
    ...(assessment.ejected && { ejected: assessment.ejected }),
    signature,
    rules: isOwnPack(rules.pack) ? { ...comparison, stock: false, released: false, known_pack: false } : comparison,
    facts: facts.tables.reduce((sum, { rows }) => sum + rows.length, 0),
    problems: [...problems, ...unmet],
    notes,
  };
}

function packOf({ pack, verdicts }: Bundle['predicate']['rules']): Pack | undefined {
  if (isOwnPack(pack)) return sealedOwnPack(pack, verdicts);
  return PACK_NAMES.includes(pack) ? packNamed(pack) : undefined;
}

function signatureOf(envelope: Envelope | undefined, key: KeyObject | undefined): Verification['signature'] {
  if (!envelope || envelope.signatures.length === 0) return 'none';
  if (!key) return 'unchecked';
  return isSignedBy(envelope, key) ? 'valid' : 'invalid';
}

function signatureProblems(signature: Verification['signature']): Discrepancy[] {
  if (signature === 'valid') return [];
  const message =
    signature === 'none'
      ? 'A key was given, but the bundle is not signed.'
      : 'The signature does not match: another key made it, or the bundle was changed.';
  return [{ kind: 'signature', message }];
}

function openReplay({ predicate }: Bundle, options: VerifyOptions): Replay | InputError {
  try {
    return new Replay(predicate, options);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function notReplayed({ problems }: InputError): Replayed {
  const told = problems.map(({ message, location }): Discrepancy => {
    return { kind: 'rule', message: `The bundle can't be replayed. ${location ? `${location.file}: ` : ''}${message}` };
  });
  return { verdict: null, proofs_checked: 0, cross_checked: false, problems: told };
}

/** A limit that is reached is bad input, unless the bundle is already known to be changed, which must still be told. */
function run(bundle: Bundle, replay: Replay, { crossCheck = false }: VerifyOptions, isDamaged: boolean): Replayed {
  try {
    if (crossCheck) {
      const second =
        require('../../../engine/datalogui/cross-check') as typeof import('../../../engine/datalogui/cross-check');
      second.crossCheck(replay.model);
    }
    const verdicts = replay.rows('verdict');
    const { checked, discrepancies } = checkProofs(replay);
    const problems = [...compareDecisions(bundle, replay), ...compareAnswers(replay), ...discrepancies];
    const verdict = verdicts.length === 1 ? verdicts[0][0] : null;
    return { verdict, proofs_checked: checked, cross_checked: crossCheck, problems };
  } catch (error) {
    if (isDamaged && error instanceof InputError) return notReplayed(error);
    throw error;
  }
}

/** The bundle says where its release is stated. Under stock rules, that must be where the pack reads it. */
function releaseProblems({ content, model }: Replay, pack: Pack): Discrepancy[] {
  const stored = content.assessment.release;
  let stated: Assessment['release'];
  try {
    stated = pack.releaseOf(model);
  } catch {
    return [{ kind: 'subject', message: 'The facts do not state a release.' }];
  }
  return (['id', 'name', 'candidate'] as const)
    .filter((field) => stated[field] !== stored[field])
    .map((field) => ({
      kind: 'subject',
      message: `The release is stored with ${field} ${stored[field]}, but the facts give ${stated[field]}.`,
    }));
}

/** An answer shows some rows of a relation. Which ones is a release's choice, but each must hold, as must the total. */
function compareAnswers({ content, model }: Replay): Discrepancy[] {
  const faultsOf = ({ name, total, rows }: QuestionAnswer): string[] => {
    const relation = builtInNamed(model.program, name);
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
