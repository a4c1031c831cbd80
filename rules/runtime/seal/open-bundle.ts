import { basename, dirname } from 'node:path';
import { link } from '../../../engine/checks/link';
import { plainName, withAtoms } from '../../../engine/language/names';
import type { Relation } from '../../../engine/language/syntax';
import { evaluate } from '../../../engine/model';
import { InputError, refuse } from '../../../engine/problems';
import type { InputFile } from '../../../facts/files/find-files';
import { packNamed } from '../../packs';
import { isOwnPack } from '../../shared/own-pack';
import type { Evaluation, Pack } from '../../shared/pack';
import { flagOf, type ProjectOptions, readyToAsk } from '../assess/open-project';
import { loadRules } from '../load/load-rules';
import { sealedOwnPack } from '../own-pack/find-pack';
import type { Content, Named } from './bundle';
import { readBundle } from './bundle-file';
import { Replay } from './replay';
import { openFacts } from './sealed-facts';
import { verify, type VerifyOptions } from './verify';

const OTHER_INPUT = ['candidate', 'since', 'release', 'base', 'asOf', 'records', 'rules'] as const;
const FAULTS_TOLD = 3;

/** A bundle in place of its project. Its rules are Datalog text, so nothing that a user wrote is run as code. */
export function openBundle(file: InputFile, options: ProjectOptions): Evaluation {
  const other = OTHER_INPUT.find((name) => options[name] !== undefined);
  if (other) {
    const remedy = `Leave out ${flagOf(other)}, or use the project that it was sealed from. --assume asks what if.`;
    refuse("A bundle holds all its facts and rules, and can't be given others.", remedy, { file: file.name });
  }
  const { maxRounds, maxTuples, onPass } = options;
  const { content, isToday } = verifiedBundle(file, { maxRounds, maxTuples });
  const { pack: name, verdicts } = content.rules;
  const pack = isOwnPack(name) ? sealedOwnPack(name, verdicts) : packNamed(name);
  if (options.pack !== undefined && options.pack !== pack.name) {
    refuse(`The bundle is of the pack ${pack.name}.`, 'Leave out --pack.', { file: file.name });
  }
  const replay = new Replay(content, { maxRounds, maxTuples, onPass });
  const evaluation = isToday ? asToday(replay, pack) : asSealed(replay, pack);
  const loaded = { ...evaluation.loaded, root: dirname(file.path), files: [basename(file.path)], isSealed: true };
  return readyToAsk({ ...evaluation, loaded }, options);
}

export function verifiedBundle(file: InputFile, options?: VerifyOptions): { content: Content; isToday: boolean } {
  const read = readBundle(file);
  const { verified, problems, rules } = verify(read, options);
  // A user's pack is never stock, though the bare pack beneath it may be today's.
  const isUnchanged = rules.changed.length + rules.missing.length + rules.added.length === 0;
  if (verified) return { content: read.bundle.predicate, isToday: isOwnPack(rules.pack) ? isUnchanged : rules.stock };
  throw new InputError(
    problems.slice(0, FAULTS_TOLD).map(({ message }) => ({
      message: `The bundle does not verify. ${message}`,
      remedy: 'Get it again from whoever sealed it. "bgstm verify" lists every fault.',
      location: { file: file.name },
    })),
  );
}

/** The planner and the pictures know today's relations, so the project's own rules are joined to those. */
function asToday({ content, model: sealed, findingRules: sealedFindings }: Replay, pack: Pack): Evaluation {
  const { relations, clauses, findings } = content.rules;
  const ownOf = <Item extends { name: string }>(items: Iterable<Item>, marked: readonly Named[]): Item[] => {
    const names = new Set(marked.flatMap(({ name, own }) => (own ? name : [])));
    return [...items].filter(({ name }) => names.has(name));
  };
  const ownRelations = ownOf(sealed.program.relations.values(), relations);
  const builtIn = loadRules(pack, []).stock.relations;
  const today = (relation: Relation) =>
    ownRelations.includes(relation) ? relation : (builtIn.get(plainName(relation.name)) ?? relation);
  const ownFindings = ownOf(sealedFindings, findings).map((rule) => ({
    ...rule,
    evidence: rule.evidence.map((each) => ({ ...each, relation: today(each.relation) })),
  }));
  const { stock, findingRules } = loadRules(pack, [], ownFindings);
  const rules = ownOf(sealed.program.rules, clauses).map((rule) =>
    withAtoms(rule, ({ relation }) => ({ relation: today(relation) })),
  );
  const program = link([{ kind: 'module', name: 'bundle', rules, relations: ownRelations }], stock);
  const loaded = openFacts(content.facts, program);
  return { pack, loaded, findingRules, model: evaluate(program, loaded.facts, sealed.database.options) };
}

/** An earlier release's rules lack the relations from which today's code plans and draws. */
function asSealed(replay: Replay, pack: Pack): Evaluation {
  const evaluation = replay.evaluation(pack);
  return { ...evaluation, pack: { ...evaluation.pack, planner: undefined, overview: undefined } };
}
