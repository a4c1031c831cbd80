import { rulesByHead } from '../../../engine/checks/strata';
import { hides } from '../../../engine/language/names';
import type { Program, Relation, RuleModule } from '../../../engine/language/syntax';
import { atomsOf } from '../../../engine/language/variables';
import { InputError } from '../../../engine/problems';
import { isOwnPack } from '../../shared/own-pack';
import type { Pack } from '../../shared/pack';
import * as shared from '../../shared/relations';
import reporting from '../../shared/reporting';
import type { Ejection } from './ejections';

const namesOf = (...relations: Relation[]) => relations.map(({ name }) => name);

/** A rule for one of these could hide any finding, or change the verdict, with no word of it in the report. */
const DECIDING = [
  ...namesOf(...reporting.rules.map(({ head }) => head.relation)),
  ...namesOf(shared.raised, shared.waivable, shared.covered, shared.ejectedModule),
];
/** They only say what a finding is about. */
const DESCRIBING = namesOf(shared.bearsOn, shared.concerns, shared.concernsCase, shared.seenIn);
const STATUS_COLUMNS = ['status', 'verdict'];

/** The derived relations to which an addition could be shown, or ignored, and yet raise no finding. */
export function closedRelations(pack: Pack, stock: Program): Set<string> {
  const byHead = rulesByHead(stock);
  const premisesOf = (name: string) =>
    (byHead.get(name) ?? []).flatMap(({ body }) => atomsOf(body).map(({ relation }) => relation.name));
  const deciding = new Set(namesOf(shared.verdict));
  for (const name of deciding) for (const premise of premisesOf(name)) deciding.add(premise);
  // An obligation's status is derived beside its findings, and not from them.
  const statuses = new Set(namesOf(shared.obligationStatus));
  for (const name of statuses) {
    if (name === shared.obligationStatus.name || !deciding.has(name))
      premisesOf(name).forEach((it) => statuses.add(it));
  }
  const evidence = new Set(pack.findingRules.flatMap((rule) => rule.evidence.map(({ relation }) => relation.name)));
  const isStatus = ({ name, columns }: Relation) =>
    statuses.has(name) ||
    !deciding.has(name) ||
    columns.some((column) => STATUS_COLUMNS.includes(column.name)) ||
    namesOf(...(pack.conclusions ?? [])).includes(name);
  const closed = [...stock.relations.values()].filter(
    (each) => !each.input && !evidence.has(each.name) && !DESCRIBING.includes(each.name) && isStatus(each),
  );
  // A user's pack leaves statuses to its author, and its verdict reads them.
  const open = isOwnPack(pack.name) ? [shared.obligationStatus] : [];
  return new Set([...DECIDING, ...namesOf(...closed.filter((each) => !open.some((it) => it === each)))]);
}

/** An ejected module may derive whatever the stock one does. */
export function checkAdditions(
  modules: readonly RuleModule[],
  pack: Pack,
  stock: Program,
  ejections: readonly Ejection[],
): void {
  const added = modules
    .flatMap(({ rules }) => rules)
    .filter(({ head: { relation } }) => {
      const ours = stock.relations.get(relation.name);
      return ours && !ours.input && !hides(relation, ours);
    });
  if (added.length === 0) return;
  const closed = closedRelations(pack, stock);
  const problems = added.flatMap(({ head, location: ofRule }) => {
    const { name } = head.relation;
    if (!closed.has(name)) return [];
    const isEjected = ejections.some(({ module }) => module.rules.some((rule) => rule.head.relation.name === name));
    return isEjected ? [] : { ...refusalOf(name), location: head.location ?? ofRule };
  });
  if (problems.length > 0) throw new InputError(problems);
}

function refusalOf(name: string): { message: string; remedy: string } {
  return DECIDING.includes(name)
    ? {
        message: `A rule of yours can't add to ${name}, which decides whether a finding counts.`,
        remedy:
          'To raise a finding, declare one. To set one aside, waive the finding with "bgstm waive", or override its rule under findings in the project file.',
      }
    : {
        message: `A rule of yours can't add to ${name}, which states a conclusion: the addition would raise no finding.`,
        remedy: 'Derive a relation of your own, and declare a finding with it as evidence.',
      };
}
