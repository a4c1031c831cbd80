import { andMore } from '../../facts/lists';
import type { StockComparison } from '../../rules/runtime/seal/compare-stock';
import type { Verification } from '../../rules/runtime/seal/verify';
import { isOwnPack } from '../../rules/shared/own-pack';
import { counted } from '../text/layout';
import { departureLines } from '../text/overrides';
import { safeJson, safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Formats } from './documents';

const MOST_LISTED = 30;

const SIGNATURES: Readonly<Record<Verification['signature'], string>> = {
  valid: 'valid for the given key',
  invalid: 'not valid for the given key',
  unchecked: 'present, but not checked: give --key',
  none: 'none',
};

export const VERIFICATION_FORMATS: Formats<Verification> = {
  text: () => textVerification,
  json: () => (verification) => [safeJson(verification)],
};

function textVerification(verification: Verification, terminal: Terminal): string[] {
  const { verified, verdict, release, rules, problems, notes } = verification;
  const { bold, green, red } = terminal.colors;
  const heading = verified
    ? green(safeText(`Verified: the sealed facts and rules give ${verdict}${reservation(rules)}`))
    : red(`Not verified: ${counted(problems.length, 'problem')}`);
  const summary = [
    `Release    ${release.id}${release.candidate === undefined ? '' : ` at ${release.candidate}`}`,
    `Bundle     sha256:${verification.id}`,
    ...(rules.sealed_with === null ? [] : [`Sealed     with bgstm ${rules.sealed_with}`]),
    `Signature  ${SIGNATURES[verification.signature]}`,
    `Rules      ${rulesPhrase(rules)}`,
    ...(rules.policies ? [`Policies   ${rules.policies.join(', ')}, as this release ships them`] : []),
    `Replay     ${replayPhrase(verification)}`,
  ];
  const section = (title: string, entries: readonly (readonly string[])[]) =>
    entries.length === 0 ? [] : ['', bold(title), ...listed(entries).map((line) => `  ${safeText(line)}`)];
  return [
    bold(heading),
    ...summary.map((line) => `  ${safeText(line)}`),
    ...section(
      'Problems',
      problems.map(({ message }) => [message]),
    ),
    ...section('Differences from the stock rules', differences(rules)),
    ...section(
      "The project's own rules",
      rules.own.map(({ name, sealed }) => [name, `  ${sealed}`]),
    ),
    ...(verified ? departureLines(verification, terminal) : []),
    ...section(
      'Notes',
      notes.map((note) => [note]),
    ),
  ];
}

function listed(entries: readonly (readonly string[])[]): string[] {
  const rest = entries.length - MOST_LISTED;
  return [...entries.slice(0, MOST_LISTED).flat(), ...andMore(rest, ', which --format json lists')];
}

function reservation({ pack, stock, own }: StockComparison): string {
  if (isOwnPack(pack)) return ", by a pack of the project's own";
  if (own.length > 0) return ", with rules of the project's own";
  return stock ? '' : ", by an earlier release's rules";
}

function rulesPhrase(comparison: StockComparison): string {
  const { pack, stock, released, known_pack: isKnown, own } = comparison;
  if (isOwnPack(pack)) return `of the pack ${pack}, which is the project's own and not stock`;
  if (!isKnown) return `of the pack ${pack}, which this release does not have`;
  const added = own.length === 0 ? '' : `, with ${counted(own.length, 'definition')} of the project's own`;
  const earlier = released && differences(comparison).length > 0 ? " but an earlier one's" : '';
  return `${stock ? '' : 'not '}this release's stock rules of the pack ${pack}${earlier}${added}`;
}

function replayPhrase({ verdict, facts, proofs_checked: proofs, cross_checked: isCrossChecked }: Verification): string {
  const second = isCrossChecked ? '; datalogui agrees' : '';
  return `${verdict ?? 'no verdict'} from ${counted(facts, 'fact')}; ${counted(proofs, 'proof')} checked${second}`;
}

function differences({ changed, missing, added }: StockComparison): string[][] {
  return [
    ...changed.map(({ name, sealed, stock }) => [`changed: ${name}`, `  sealed  ${sealed}`, `  stock   ${stock}`]),
    ...added.map((name) => [`only in the bundle: ${name}`]),
    ...missing.map((name) => [`only in this release: ${name}`]),
  ];
}
