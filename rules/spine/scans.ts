import {
  alertSecuritySeverity,
  alertSuppression,
  candidate,
  captured,
  evidenceFrom,
  obligationScan,
  obligationSecuritySeverity,
  pathDiffers,
  runCommit,
  samePaths,
  scan,
  scanAlert,
  scanCommit,
  scanInvocation,
  scanNotification,
  scanResults,
  scanRun,
  toolMatches,
} from '../../facts/spine/relations';
import { Alert, AlertLevel, Commit, File, Obligation, Run, Scan } from '../../facts/spine/types';
import { finding, ge, Integer, ne, not, relation, rules, Text } from '../shared/language';
import { maybeOnCandidate, onCandidate, ranOn } from './candidate-identity';

const SCAN = { scan: Scan };
const ALERT = { ...SCAN, alert: Alert };
const ASKED = { obligation: Obligation, ...SCAN };
/** As evidence a scanner is called `job` and an alert `variant`, so that a waiver of one does not cover the next. */
const GAP = { ...ASKED, job: Text, report: Text };
const FOUND = { tool: Text, file: File, line: Integer, rule_id: Text, variant: Alert };
const JUDGED = { obligation: Obligation, ...FOUND, message: Text, ...SCAN };
const REPORTS = '{tool} reports {rule_id}[ at {file}:{line}]';

export const scanRequired = relation(
  'scan_required',
  { obligation: Obligation, pattern: Text, level: AlertLevel },
  '{obligation} requires a scan by {pattern} with no open alert from the level {level}',
  { absent: '{obligation} requires no scan' },
);
export const barredLevel = relation(
  'barred_level',
  { obligation: Obligation, level: AlertLevel },
  '{obligation} allows no open alert of the level {level}',
);
const askedFor = relation(
  'scan_asked_for',
  { ...ASKED, pattern: Text },
  '{scan} is by a tool that {obligation} asks for as {pattern}',
  { absent: 'no obligation asks for the tool of {scan}' },
);

export const scanned = relation('scanned', { ...SCAN, commit: Commit }, '{scan} scanned {commit}');
const disputed = relation('disputed_scan', SCAN, '{scan} names another commit than its capture saw', {
  absent: '{scan} names no other commit than its capture saw',
});
const unplaced = relation('unplaced_scan', SCAN, '{scan} is tied to no commit, and may be of the candidate');
const offered = relation('offered_scan', ASKED, '{scan} is of the candidate, or of the same files for {obligation}', {
  absent: '{scan} is not known to be of the candidate, or of the same files for {obligation}',
});
export const scanFault = relation('scan_fault', { ...SCAN, cause: Text }, '{scan} is not complete: {cause}', {
  absent: 'nothing shows that {scan} is incomplete',
});
const foundAny = relation('scan_found_any', { run: Run }, '{run} wrote a scan with a result', {
  absent: '{run} wrote no scan with a result',
});
const counts = relation(
  'qualifying_scan',
  { ...ASKED, tool: Text, category: Text },
  '{scan} is a complete scan by {tool} that qualifies for {obligation}',
  { absent: 'no complete scan by {tool}[ of {category}] qualifies for {obligation}' },
);
const answered = relation(
  'scan_answered',
  { obligation: Obligation, pattern: Text },
  'a scan by {pattern} qualifies for {obligation}, or is reported as unfit',
  { absent: 'no scan by {pattern} qualifies for {obligation}, and none is reported as unfit' },
);
const retaken = relation('retaken_scan', ASKED, 'the command that wrote {scan} also made a complete one', {
  absent: 'no capture repeats {scan} in full for {obligation}',
});
const unrepeated = relation(
  'unrepeated_scan',
  GAP,
  '{report} does not count for {obligation}, and no other scan by {job} takes its place',
);

export const missingScan = relation(
  'missing_scan',
  { obligation: Obligation, job: Text },
  '{obligation} lacks a complete scan of the candidate by {job}',
);
export const brokenScan = relation(
  'broken_scan',
  { ...GAP, cause: Text },
  'the scan by {job} in {report} is not complete: {cause}',
);
export const scanElsewhere = relation(
  'scan_elsewhere',
  { ...GAP, commit: Commit, changed: Text },
  'the scan by {job} in {report} is of {commit}, not of the candidate[, in which {changed} differs]',
);
export const scanNowhere = relation('scan_nowhere', GAP, 'the scan by {job} in {report} is tied to no commit');

const standing = relation('standing_alert', ALERT, '{alert} is a fault that {scan} still finds');
const questioned = relation('questioned_suppression', ALERT, 'a suppression of {alert} in {scan} is not accepted', {
  absent: 'no suppression of {alert} in {scan} is under review or rejected',
});
const suppressed = relation('accepted_suppression', ALERT, '{alert} is suppressed in {scan}', {
  absent: '{scan} has no accepted suppression of {alert}',
});
const scored = relation('judged_by_score', { ...ASKED, alert: Alert }, '{obligation} judges {alert} by its score', {
  absent: 'no security severity decides on {alert} for {obligation}',
});
const barred = relation(
  'barred_alert',
  { ...ASKED, alert: Alert },
  '{alert} is grave enough to matter to {obligation}',
);

export const openAlert = relation('open_alert', JUDGED, `${REPORTS}[: {message}]`, {
  absent: 'no open alert[ of {tool}] stands against {obligation}',
});
export const unplacedAlert = relation('unplaced_alert', JUDGED, `in a scan of an unknown commit, ${REPORTS}`);
export const suppressedAlert = relation(
  'suppressed_alert',
  { obligation: Obligation, ...FOUND, kind: Text, justification: Text },
  '{rule_id} is suppressed[ at {file}:{line}][ ({kind})][: {justification}]',
);
export const alerted = relation('alerted', { run: Run }, '{run} wrote a scan with an open alert', {
  absent: '{run} wrote no scan with an open alert',
});
const unasked = relation('unasked_scan', SCAN, '{scan} may be of the candidate, and no obligation asks for it');
const unjudged = relation('unjudged_alert', FOUND, REPORTS);

export default rules(
  'scans',
  ({
    Obligation,
    Pattern,
    Level,
    Scan,
    Other,
    Tool,
    Category,
    Report,
    Commit,
    Named,
    Run,
    Again,
    Check,
    Cause,
    Alert,
    Rule,
    Kind,
    State,
    Status,
    File,
    Line,
    Message,
    Score,
    Least,
    _,
  }) => {
    const reported = (level: typeof Level | typeof _ | 'error' = _, message: typeof Message | typeof _ = _) => [
      scanAlert(Scan, Alert, Rule, level, _, File, Line, message, _),
      scan(Scan, Tool, _, _),
    ];
    const isOpen = [barred(Obligation, Scan, Alert), not(suppressed(Scan, Alert)), ...reported(_, Message)];
    return [
      scanRequired(Obligation, Pattern, Level).if(obligationScan(Obligation, Pattern, Level)),
      barredLevel(Obligation, Level).if(scanRequired(Obligation, _, Level)),
      barredLevel(Obligation, 'warning').if(barredLevel(Obligation, 'note')),
      barredLevel(Obligation, 'error').if(barredLevel(Obligation, 'warning')),
      // lint-allow cross-product: such an obligation asks for every scan.
      askedFor(Obligation, Scan, '*').if(scanRequired(Obligation, '*', _), scan({ scan: Scan })),
      askedFor(Obligation, Scan, Pattern).if(
        scanRequired(Obligation, Pattern, _),
        toolMatches(Pattern, Tool),
        scan(Scan, Tool, _, _),
      ),

      // A capture's doubts are its scan's. Where the two name different commits, neither wins.
      scanned(Scan, Commit).if(scanCommit(Scan, Commit), not(scanRun(Scan, _))),
      scanned(Scan, Commit).if(scanRun(Scan, Run), ranOn(Run, Commit), not(disputed(Scan))),
      disputed(Scan).if(scanRun(Scan, Run), runCommit(Run, Commit), scanCommit(Scan, Named), ne(Named, Commit)),
      unplaced(Scan).if(scan({ scan: Scan }), not(scanCommit(Scan, _)), not(scanRun(Scan, _))),
      unplaced(Scan).if(scanRun(Scan, Run), maybeOnCandidate(Run)),
      unplaced(Scan).if(disputed(Scan), scanRun(Scan, Run), onCandidate(Run)),
      // A scan of an ancestor says nothing of the code that came after, so `history` does not reach it.
      offered(Obligation, Scan).if(askedFor(Obligation, Scan, _), scanned(Scan, Commit), candidate(Commit)),
      offered(Obligation, Scan).if(
        askedFor(Obligation, Scan, _),
        scanned(Scan, Commit),
        evidenceFrom(Obligation, 'unchanged'),
        samePaths(Obligation, Commit),
      ),

      // Many scanners record no invocation. The list of results, even if empty, is their sign that they came to an end.
      scanFault(Scan, 'it has no list of results').if(scan({ scan: Scan }), not(scanResults(Scan, _))),
      scanFault(Scan, 'it does not say that it succeeded').if(scanInvocation(Scan, State), ne(State, 'true')),
      scanFault(Scan, Cause).if(scanNotification(Scan, 'error', Cause)),
      scanFault(Scan, 'its command was stopped').if(scanRun(Scan, Run), captured(Run, _, 'skip')),
      // Scanners fail for what they find, so only a failure with nothing found is the scan's own.
      foundAny(Run).if(scanRun(Scan, Run), scanAlert({ scan: Scan })),
      scanFault(Scan, 'its command failed').if(scanRun(Scan, Run), captured(Run, _, 'fail'), not(foundAny(Run))),
      counts(Obligation, Scan, Tool, Category).if(
        offered(Obligation, Scan),
        scan(Scan, Tool, Category, _),
        not(scanFault(Scan, _)),
      ),
      // An unfit scan blocks with its own reason, so it is not called missing as well.
      ...[
        counts(Obligation, Scan, _, _),
        brokenScan({ obligation: Obligation, scan: Scan }),
        scanElsewhere({ obligation: Obligation, scan: Scan }),
        scanNowhere(Obligation, Scan, _, _),
      ].map((known) => answered(Obligation, Pattern).if(askedFor(Obligation, Scan, Pattern), known)),
      missingScan(Obligation, Pattern).if(scanRequired(Obligation, Pattern, _), not(answered(Obligation, Pattern))),

      // A complete scan does not stand in for a broken one, which may be of other files, unless one command made both.
      retaken(Obligation, Scan).if(
        scanRun(Scan, Run),
        scan(Scan, Tool, Category, Report),
        captured(Run, Check, _),
        counts(Obligation, Other, _, _),
        scan(Other, Tool, Category, Report),
        scanRun(Other, Again),
        captured(Again, Check, _),
      ),
      brokenScan(Obligation, Scan, Tool, Report, Cause).if(
        offered(Obligation, Scan),
        scanFault(Scan, Cause),
        scan(Scan, Tool, _, Report),
        not(retaken(Obligation, Scan)),
      ),
      // Nor for a file that is left from another commit. Captures are kept for good, so theirs are not asked for again.
      unrepeated(Obligation, Scan, Tool, Report).if(
        askedFor(Obligation, Scan, _),
        scan(Scan, Tool, Category, Report),
        not(offered(Obligation, Scan)),
        not(counts(Obligation, _, Tool, Category)),
      ),
      scanNowhere(Obligation, Scan, Tool, Report).if(unrepeated(Obligation, Scan, Tool, Report), unplaced(Scan)),
      ...[
        ['', not(pathDiffers(Obligation, Commit, _, _))] as const,
        [File, pathDiffers(Obligation, Commit, File, _)] as const,
      ].map(([changed, premise]) =>
        scanElsewhere(Obligation, Scan, Tool, Report, Commit, changed).if(
          unrepeated(Obligation, Scan, Tool, Report),
          scanCommit(Scan, Commit),
          not(scanRun(Scan, _)),
          premise,
        ),
      ),

      standing(Scan, Alert).if(
        scanAlert({ scan: Scan, alert: Alert, kind: Kind, baseline_state: State }),
        ...['pass', 'notApplicable', 'informational'].map((harmless) => ne(Kind, harmless)),
        ne(State, 'absent'),
      ),
      // A comment in the code has no status. A word that we don't know is never taken for acceptance.
      questioned(Scan, Alert).if(alertSuppression(Scan, Alert, _, Status, _), ne(Status, ''), ne(Status, 'accepted')),
      suppressed(Scan, Alert).if(alertSuppression({ scan: Scan, alert: Alert }), not(questioned(Scan, Alert))),

      scored(Obligation, Scan, Alert).if(
        obligationSecuritySeverity(Obligation, _),
        askedFor(Obligation, Scan, _),
        alertSecuritySeverity(Scan, Alert, _),
      ),
      barred(Obligation, Scan, Alert).if(
        askedFor(Obligation, Scan, _),
        standing(Scan, Alert),
        obligationSecuritySeverity(Obligation, Least),
        alertSecuritySeverity(Scan, Alert, Score),
        ge(Score, Least),
      ),
      barred(Obligation, Scan, Alert).if(
        askedFor(Obligation, Scan, _),
        standing(Scan, Alert),
        scanAlert({ scan: Scan, alert: Alert, level: Level }),
        barredLevel(Obligation, Level),
        not(scored(Obligation, Scan, Alert)),
      ),

      // An alert stands even if its scan broke off, or a repeat does not have it.
      openAlert(Obligation, Tool, File, Line, Rule, Alert, Message, Scan).if(offered(Obligation, Scan), ...isOpen),
      unplacedAlert(Obligation, Tool, File, Line, Rule, Alert, Message, Scan).if(unplaced(Scan), ...isOpen),
      alerted(Run).if(scanRun(Scan, Run), openAlert({ scan: Scan })),
      suppressedAlert(Obligation, Tool, File, Line, Rule, Alert, Kind, Message).if(
        offered(Obligation, Scan),
        barred(Obligation, Scan, Alert),
        suppressed(Scan, Alert),
        alertSuppression(Scan, Alert, Kind, _, Message),
        ...reported(),
      ),

      unasked(Scan).if(scanned(Scan, Commit), candidate(Commit), not(askedFor(_, Scan, _))),
      unasked(Scan).if(unplaced(Scan), not(askedFor(_, Scan, _))),
      unjudged(Tool, File, Line, Rule, Alert).if(
        unasked(Scan),
        standing(Scan, Alert),
        not(suppressed(Scan, Alert)),
        ...reported('error'),
      ),
    ];
  },
);

const PLACE = 'give its source a "sha_file", or scan with "bgstm capture" on a clean checkout';

// There is one finding for each tool, as a scanner of dependencies has a rule for every advisory.
export const openAlerts = finding('open-alert', {
  subject: 'tool',
  severity: 'blocking',
  refutes: true,
  claim: '{tool} has open alerts on the candidate',
  nextStep: 'fix them, suppress them in the scanner, or waive those that remain. "bgstm query open_alert" lists them',
  evidence: [{ relation: openAlert }],
});

export const unplacedAlerts = finding('unplaced-alert', {
  subject: 'tool',
  severity: 'blocking',
  claim: '{tool} has open alerts in a scan that may be of the candidate',
  nextStep: `tie the scan to its commit: ${PLACE}`,
  evidence: [{ relation: unplacedAlert }],
});

export const insufficientScan = finding('insufficient-scan', {
  subject: 'obligation',
  severity: 'blocking',
  claim: '{obligation} lacks a complete scan of the candidate',
  evidence: [
    { relation: brokenScan, nextStep: 'mend what stopped {job}, and scan again' },
    { relation: scanElsewhere, nextStep: 'replace {report} with a scan of the candidate', list: ['changed'] },
    { relation: scanNowhere, nextStep: `tie {report} to its commit: ${PLACE}`, list: ['report'] },
    {
      relation: missingScan,
      reason: 'no complete scan of the candidate is by a tool that matches {job}',
      nextStep: 'have the scanner write SARIF, under "bgstm capture" or for a source of kind sarif',
    },
  ],
});

export const unjudgedAlerts = finding('unjudged-alert', {
  subject: 'tool',
  severity: 'warning',
  claim: '{tool} reports errors, and no obligation asks for its scan',
  nextStep: 'give an obligation a "scan" by {tool}',
  evidence: [{ relation: unjudged }],
});

export const suppressedAlerts = finding('suppressed-alert', {
  subject: 'tool',
  severity: 'note',
  claim: '{tool} has alerts that would block if they were not suppressed',
  nextStep: 'check that each suppression still has its reason. "bgstm query suppressed_alert" lists them',
  evidence: [{ relation: suppressedAlert }],
});
