import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import type * as Sarif from 'sarif';
import { refuse } from '../../../../engine/problems';
import type { CaptureAlert, CaptureScan } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import type { InputFile } from '../../../files/find-files';
import { parseCheckedJson } from '../../../files/parse-json';
import { readText } from '../../../files/read-text';
import { contentDigest } from '../../../content-digest';
import type { Places } from '../../checkout/places';

/** A run of a SARIF file, in the form in which a capture stores it. */
type Scan = CaptureScan;

type Run = Omit<Sarif.Run, 'results'> & { readonly results?: Sarif.Result[] | null };

type Suppression = Sarif.Suppression & { readonly state?: string };

export interface ScanFile {
  /** `index` is its place among the file's runs. */
  readonly scans: readonly (Scan & { readonly index: number })[];
  /** Whether it has a run of bgstm's, which is made from the evidence and is none itself. */
  readonly hasOwn: boolean;
}

const OWN_TOOL = 'bgstm';
const LONGEST_MESSAGE = 300;
/** Where a tool gives a word, it stands for the least score of that rating in CVSS. */
const RATINGS = new Map([
  ['critical', 9],
  ['high', 7],
  ['medium', 4],
  ['low', 0.1],
]);

/** The sections cited in this file are those of SARIF 2.1.0. */
export function readSarif(file: InputFile, places: Places): ScanFile {
  const { runs } = conform<{ runs?: Run[] | null }>(parseCheckedJson(readText(file), file.name), 'sarif-log');
  if (runs === undefined) {
    const remedy = 'Check the path, and that the scanner was told to write SARIF.';
    refuse('This is not SARIF: it has no "runs".', remedy, { file: file.name });
  }
  const scans = (runs ?? []).flatMap((run, index) =>
    run.tool.driver.name.toLowerCase() === OWN_TOOL ? [] : [{ ...scanOf(run, places), index }],
  );
  return { scans, hasOwn: scans.length < (runs ?? []).length };
}

function scanOf(run: Run, places: Places): Scan {
  const invocations = run.invocations ?? [];
  const notifications = invocations
    .flatMap((each) => [...(each.toolExecutionNotifications ?? []), ...(each.toolConfigurationNotifications ?? [])])
    .map(({ level = 'warning', message, locations }) => {
      const { file } = placeOf(run, locations?.[0], places);
      return { level, message: [file, shown(message?.text ?? '', places)].filter(Boolean).join(': ') };
    });
  const alertOf = alertReader(run, places);
  return {
    tool: run.tool.driver.name,
    // What follows the last slash names one run (3.17.3).
    category: run.automationDetails?.id?.replace(/\/?[^/]*$/, '') ?? '',
    commit: commitOf(run),
    invocations: invocations.map(({ executionSuccessful }) => String(executionSuccessful ?? 'unstated')),
    // CodeQL gives notice of every file that it has read.
    notifications: notifications.filter(({ level }) => level !== 'none'),
    listed: Boolean(run.results) && !run.externalPropertyFileReferences?.results?.length,
    alerts: numbered((run.results ?? []).map(alertOf)),
  };
}

/** A submodule is mapped to a folder beneath the root. Of several other revisions, none is picked. */
function commitOf({ versionControlProvenance = [] }: Run): string | undefined {
  const atRoot = versionControlProvenance.filter(({ mappedTo }) => !mappedTo?.uri);
  const named = versionControlProvenance.length > 1 ? atRoot : versionControlProvenance;
  const revisions = new Set(named.map(({ revisionId }) => revisionId?.trim()));
  return (revisions.size === 1 && [...revisions][0]) || undefined;
}

function alertReader(run: Run, places: Places): (result: Sarif.Result) => CaptureAlert {
  const find = ruleFinder(run.tool);
  const overrides = (run.invocations ?? []).map(
    ({ ruleConfigurationOverrides = [] }) =>
      new Map(
        ruleConfigurationOverrides.map(({ descriptor, configuration }) => [
          find(descriptor) ?? descriptor.id,
          configuration.level,
        ]),
      ),
  );
  return (result) => {
    const reference = { id: result.ruleId, index: result.ruleIndex, ...result.rule };
    const descriptor = find(reference);
    const rule = reference.id ?? descriptor?.id ?? 'an unnamed rule';
    const { kind = 'fail', baselineState, suppressions = [] } = result;
    // 3.27.10. The only invocation is that of every result (3.48.6).
    const invocation = result.provenance?.invocationIndex ?? (overrides.length === 1 ? 0 : -1);
    const configured = overrides[invocation]?.get(descriptor ?? rule) ?? descriptor?.defaultConfiguration?.level;
    const level = result.level ?? (kind === 'fail' ? (configured ?? 'warning') : 'none');
    const score = scoreOf(result) ?? scoreOf(descriptor);
    const { file, region } = placeOf(run, result.locations?.[0], places);
    const message = places.inText(textOf(result.message, descriptor, run.tool.driver));
    // No line is in it, so that an edit above an alert does not make it another.
    const marks = [result.fingerprints, result.partialFingerprints, region?.snippet?.text?.trim()];
    const mark = marks.some(Boolean) ? marks : [region?.startColumn, region?.endColumn];
    return {
      id: `${rule}${file && ` in ${file}`} #${contentDigest([message, level, score, mark], 8)}`,
      rule,
      level,
      kind,
      security_severity: score,
      file,
      line: Math.max(region?.startLine ?? 0, 0),
      message: shown(message, places),
      baseline_state: baselineState,
      suppressions: suppressions.map(({ kind, status, state, justification }: Suppression) => ({
        kind,
        // Drafts of the standard call it `state`, and some tools still do.
        status: status ?? state,
        justification: justification && shown(justification, places),
      })),
    };
  };
}

/** Finds a rule by index, GUID or id, in the part of the tool that is named, or else in any (3.52.3). */
function ruleFinder({ driver, extensions = [] }: Sarif.Tool) {
  const components = [driver, ...extensions];
  const byName = new Map(
    components.map((each) => [
      each,
      new Map(each.rules?.flatMap((rule) => [[rule.id, rule] as const, [rule.guid, rule]])),
    ]),
  );
  return ({ id, index = -1, guid, toolComponent: part }: Sarif.ReportingDescriptorReference) => {
    const isNamed = (each: Sarif.ToolComponent) => (part?.guid ? each.guid === part.guid : each.name === part?.name);
    const named = part && (extensions[part.index ?? -1] ?? components.find(isNamed));
    const indexed = (named ?? driver).rules?.[index];
    // A result may add one step to the id of its rule (3.27.5).
    const names = [guid, id, id?.replace(/\/[^/]*$/, '')].filter(Boolean);
    if (indexed && (id === undefined || names.includes(indexed.id))) return indexed;
    const searched = named ? [named] : components;
    return names.flatMap((name) => searched.flatMap((each) => byName.get(each)?.get(name) ?? [])).at(0) ?? indexed;
  };
}

function scoreOf(holder: { properties?: Sarif.PropertyBag } | undefined): number | undefined {
  const written = String(holder?.properties?.['security-severity']).trim().toLowerCase();
  const score = /^\d{1,2}(\.\d+)?$/.test(written) ? Number(written) : RATINGS.get(written);
  // Zero stands for no rating, as it does in code scanning.
  return score || undefined;
}

function textOf(
  message: Sarif.Message | undefined,
  rule: Sarif.ReportingDescriptor | undefined,
  tool: Sarif.ToolComponent,
): string {
  const { text, id = '', arguments: given } = message ?? {};
  const template = text ?? (rule?.messageStrings?.[id] ?? tool.globalMessageStrings?.[id])?.text ?? '';
  return given ? template.replace(/\{(\d+)\}/g, (hole, at: string) => given[Number(at)] ?? hole) : template;
}

function shown(text: string, places: Places): string {
  const line = places.inText(text).replace(/\s+/g, ' ').trim();
  return line.length > LONGEST_MESSAGE ? `${line.slice(0, LONGEST_MESSAGE).replace(/[\uD800-\uDBFF]$/, '')}…` : line;
}

function placeOf(run: Run, location: Sarif.Location | undefined, places: Places) {
  const { artifactLocation: given, region } = location?.physicalLocation ?? {};
  let { uri = '', uriBaseId } = (given?.uri ? given : run.artifacts?.[given?.index ?? -1]?.location) ?? {};
  // An absolute base is the checkout on the machine that scanned, so only the relative ones are followed.
  const followed = new Set<string>();
  while (uri && uriBaseId && !followed.has(uriBaseId) && !isAbsolute(uri)) {
    followed.add(uriBaseId);
    const base = run.originalUriBaseIds?.[uriBaseId];
    if (!base?.uri || isAbsolute(base.uri)) break;
    uri = posix.join(base.uri, uri);
    uriBaseId = base.uriBaseId;
  }
  const path = unescape(uri).replace(/^file:(\/\/)?(\/(?=[a-z]:))?/i, '');
  return { file: path === '' || /^\w+:\/\//.test(path) ? path : places.ofSource(path), region };
}

function isAbsolute(uri: string): boolean {
  return /^(\/|[a-z][\w+.-]*:)/i.test(uri);
}

/** Alerts that are alike are counted, so that one more is a new one. Those that may be closed come last. */
function numbered(alerts: readonly CaptureAlert[]): CaptureAlert[] {
  const rank = ({ suppressions = [], baseline_state }: CaptureAlert) =>
    Number(suppressions.length > 0 || baseline_state === 'absent');
  const seen = new Map<string, number>();
  const ids = new Map<CaptureAlert, string>();
  for (const alert of alerts.toSorted((a, b) => rank(a) - rank(b) || a.line - b.line)) {
    const count = (seen.get(alert.id) ?? 0) + 1;
    seen.set(alert.id, count);
    ids.set(alert, count > 1 ? `${alert.id}-${count}` : alert.id);
  }
  return alerts.map((alert) => ({ ...alert, id: ids.get(alert) ?? alert.id }));
}
