import type { Relation, Value } from '../../engine/language/syntax';
import { parseTime } from '../files/parse-time';
import { type Declaration, entityOf, idOf } from './declaration';
import type { Entities, Section } from './document';
import { CONCERN_FIELDS, valuesOf } from './records/concerns';
import * as spine from './relations';

/** Adds a tuple, unless one of its values is absent. */
export type Add = (relation: Relation, ...values: (Value | undefined)[]) => void;

type Writers = { readonly [S in Section]: (entity: Entities[S], add: Add, id: string) => void };

function instant(text: string | undefined): number | undefined {
  return text === undefined ? undefined : parseTime(text);
}

/** Each combination of values, with its properties in order of name. */
function cellsOf(matrix: Readonly<Record<string, readonly string[]>>): [string, string][][] {
  let cells: [string, string][][] = [[]];
  for (const property of Object.keys(matrix).sort()) {
    const values = [...new Set(matrix[property])];
    cells = cells.flatMap((cell) => values.map((value): typeof cell => [...cell, [property, value]]));
  }
  return cells;
}

const WRITERS: Writers = {
  release: ({ time }, add) => add(spine.releaseTime, instant(time)),
  policy: ({ retries }, add) => add(spine.retryPolicy, retries),
  requirements({ id, risks, obligations, modified_at }, add) {
    add(spine.requirement, id);
    risks?.forEach((risk) => add(spine.requirementRisk, id, risk));
    obligations?.forEach((obligation) => add(spine.requirementObligation, id, obligation));
    add(spine.requirementModified, id, instant(modified_at));
  },
  risks({ id, severity, obligations }, add) {
    add(spine.risk, id);
    add(spine.riskSeverity, id, severity);
    obligations?.forEach((obligation) => add(spine.riskObligation, id, obligation));
  },
  obligations(obligation, add) {
    const { id, tests, evidence_from, environment, browsers, artifacts, applies_to, since } = obligation;
    const { matching, matrix = {}, checks, scan, paths, at_least } = obligation;
    add(spine.obligation, id);
    tests?.forEach((test) => add(spine.obligationTest, id, test));
    add(spine.evidenceFrom, id, evidence_from);
    add(spine.obligationEnvironment, id, environment);
    browsers?.forEach((browser) => add(spine.obligationBrowser, id, browser));
    artifacts?.forEach((artifact) => add(spine.obligationArtifact, id, artifact));
    add(spine.appliesTo, id, applies_to);
    add(spine.obligationSince, id, instant(since));
    matching?.forEach((pattern) => add(spine.obligationPattern, id, pattern));
    checks?.forEach((pattern) => add(spine.obligationCheck, id, pattern));
    if (scan) {
      // Some scanners give even their gravest alerts the level warning. 7 is where CVSS starts to say "high".
      const { tools, level, security_severity = level ? undefined : 7 } = scan;
      for (const tool of tools?.length ? tools : ['*']) add(spine.obligationScan, id, tool, level ?? 'error');
      add(spine.obligationSecuritySeverity, id, security_severity);
    }
    paths?.forEach((pattern) => add(spine.obligationPath, id, pattern));
    add(spine.requiredShare, id, at_least);
    for (const cell of cellsOf(matrix)) {
      const name = cell.map((pair) => pair.join('=')).join(', ');
      for (const [property, value] of cell) add(spine.matrixCell, id, name, property, value);
    }
  },
  tests({ id, secondary }, add) {
    add(spine.test, id);
    if (secondary) add(spine.secondary, id);
  },
  environment_definitions({ id, properties }, add) {
    add(spine.definition, id);
    for (const [name, value] of Object.entries(properties)) add(spine.requiredProperty, id, name, value);
  },
  environments({ id, definition, properties = {} }, add) {
    add(spine.environment, id, definition);
    for (const [name, value] of Object.entries(properties)) add(spine.environmentProperty, id, name, value);
  },
  commits({ sha, parents, time, picks, reverts }, add) {
    add(spine.commit, sha);
    add(spine.commitTime, sha, instant(time));
    reverts?.forEach((reverted) => add(spine.statedRevert, sha, reverted));
    parents.forEach((parent, position) => add(spine.parent, sha, parent, position));
    picks?.forEach((picked) => add(spine.picks, sha, picked));
  },
  picks: ({ sha, of }, add) => of.forEach((picked) => add(spine.picks, sha, picked)),
  builds({ id, sha, event }, add) {
    add(spine.build, id, sha);
    add(spine.buildEvent, id, event);
  },
  build_states({ build, attempt = 1, job = '', state, started_at }, add) {
    add(spine.buildState, build, attempt, job, state.toLowerCase());
    if (job === '') add(spine.attemptStarted, build, attempt, instant(started_at));
  },
  changes({ id, requirements, sha, time }, add) {
    add(spine.change, id, instant(time));
    add(spine.changeCommit, id, sha);
    requirements.forEach((requirement) => add(spine.changeRequirement, id, requirement));
  },
  links({ requirement, test, confirmed_at }, add) {
    add(spine.link, requirement, test);
    add(spine.linkConfirmed, requirement, test, instant(confirmed_at));
  },
  mentions: ({ test, issue }, add) => add(spine.mentions, test, issue),
  runs(
    { id, sha, build, environment, time, time_precision, complete, cause, failure, shards, lost_shards, expected },
    add,
  ) {
    add(spine.run, id, instant(time));
    add(spine.roughTime, id, time_precision ?? (/\d:\d|T\d/.test(time) ? undefined : 'day'));
    add(spine.runFailure, id, failure);
    shards?.forEach((shard) => add(spine.runShard, id, shard));
    lost_shards?.forEach((shard) => add(spine.lostShard, id, shard));
    add(spine.runCommit, id, sha);
    add(spine.runBuild, id, build);
    add(spine.runEnvironment, id, environment);
    if (complete === false) add(spine.runIncomplete, id, cause ?? 'its record says so');
    expected?.forEach(({ test, browser = '', variant = '' }) => add(spine.expectedCase, id, test, browser, variant));
  },
  defects({ id, status, severity, fix_sha, fixed_at, verified_by }, add) {
    add(spine.defect, id, status);
    add(spine.defectSeverity, id, severity);
    add(spine.fixCommit, id, fix_sha);
    add(spine.fixedAt, id, instant(fixed_at));
    verified_by?.forEach((test) => add(spine.verifiedBy, id, test));
  },
  reconciliations({ test, browser, variant, outcome, runs, reports, by, at, reason }, add, id) {
    add(spine.reconciliation, id, test, browser ?? '', outcome, by, instant(at), reason);
    runs.forEach((run) => add(spine.overrules, id, run));
    reports?.forEach((report) => add(spine.overrulesReport, id, report));
    add(spine.reconciledVariant, id, variant);
    if (variant !== undefined && browser === undefined) add(spine.omitsBrowser, id);
  },
  waivers({ finding, tests, concerns, by, reason, until }, add, id) {
    const colon = finding.indexOf(':');
    add(spine.waiver, id, finding.slice(0, colon), finding.slice(colon + 1), instant(until), by, reason);
    tests?.forEach((test) => add(spine.waiverTest, id, test));
    concerns?.map(valuesOf).forEach((fields, entry) => {
      fields.forEach((values, at) =>
        values.forEach((value) => add(spine.waiverConcern, id, entry, CONCERN_FIELDS[at], value)),
      );
    });
  },
};

/** The tuples that one declaration states, without defaults: another declaration may give the field. */
export function writeTuples<S extends Section>(section: S, declaration: Declaration, add: Add): void {
  const id = idOf(declaration);
  WRITERS[section](entityOf(declaration, section), add, id);
  const { title, url } = declaration.fields;
  if (typeof title === 'string') add(spine.title, section, id, title);
  if (typeof url === 'string') add(spine.url, section, id, url);
}
