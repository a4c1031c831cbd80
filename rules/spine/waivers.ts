import { CONCERN_FIELDS } from '../../facts/spine/records/concerns';
import {
  asOf,
  defectSeverity,
  releaseTime,
  riskSeverity,
  roughTime,
  run,
  waiver,
  waiverConcern,
  waiverTest,
} from '../../facts/spine/relations';
import * as types from '../../facts/spine/types';
import { caseAtom, UNSTATED } from '../shared/concerns';
import { ge, Instant, Integer, max, not, relation, rules, Text } from '../shared/language';
import {
  assessedAt,
  CONCERN,
  concerns,
  concernsCase,
  exceededWaiver,
  idleWaiver,
  outgrownWaiver,
  raised,
  waivable,
  waiverGiven,
  waiverInForce,
} from '../shared/relations';

export const dated = relation('dated', { time: Instant }, 'the release or a run is dated {time}');
const outgrown = relation(
  'outgrown',
  { waiver: types.Waiver, test: types.Test },
  'the finding of {waiver} concerns {test}, which the waiver does not list',
  { absent: 'the finding concerns no test that the waiver leaves out' },
);

const admits = relation(
  'waiver_admits',
  { waiver: types.Waiver, entry: Integer, field: Text, value: Text },
  'entry {entry} of {waiver} admits the {field} "{value}"',
);
const asked = relation(
  'waiver_asked',
  { waiver: types.Waiver, ...CONCERN },
  'the finding of {waiver} has a case[ of {test}]',
);
const covers = relation('waiver_covers', { waiver: types.Waiver, ...CONCERN }, '{waiver} lists that case[ of {test}]', {
  absent: 'the waiver does not list that case[ of {test}]',
});
const exceeded = relation(
  'waiver_exceeded',
  { waiver: types.Waiver, ...CONCERN },
  'the finding of {waiver} has a case[ of {test}] that the waiver does not list',
  { absent: 'the finding concerns nothing that the waiver leaves out' },
);

const LEVELS = ['low', 'medium', 'high', 'critical'] as const;
const rated = relation(
  'finding_rated',
  { rule: Text, subject: Text, severity: Text },
  'the subject of {rule}:{subject} has severity {severity}',
);
// lint-allow never-used: the pack names it as a further concern.
export const ratedAtLeast = relation(
  'finding_rated_at_least',
  { rule: Text, subject: Text, severity: Text },
  'the subject of {rule}:{subject} has severity {severity} or more',
);

export default rules(
  'waivers',
  ({
    Waiver,
    Rule,
    Subject,
    Test,
    Browser,
    Variant,
    Environment,
    Artifact,
    Job,
    Severity,
    Entry,
    Field,
    Value,
    By,
    Until,
    Reason,
    Run,
    Time,
    Now,
    _,
  }) => {
    const Case = [Test, Browser, Variant, Environment, Artifact, Job, Severity] as const;
    return [
      // No rule reads the wall clock, so the same facts always give the same verdict.
      assessedAt(Now).if(asOf(Now)),
      assessedAt(Now).if(not(asOf(_)), max(Now, Time, dated(Time))),
      dated(Time).if(releaseTime(Time)),
      dated(Time).if(run(Run, Time), not(roughTime(Run, 'unknown'))),

      outgrown(Waiver, Test).if(
        waiver(Waiver, Rule, Subject, _, _, _),
        waiverTest(Waiver, _),
        concerns(Rule, Subject, Test),
        not(waiverTest(Waiver, Test)),
      ),

      // A finding concerns each severity up to its subject's, so that to raise it adds a case and to lower it does not.
      ...['open-defect', 'unverified-defect'].map((rule) =>
        rated(rule, Subject, Severity).if(raised(rule, Subject, _), defectSeverity(Subject, Severity)),
      ),
      rated('uncovered-risk', Subject, Severity).if(
        raised('uncovered-risk', Subject, _),
        riskSeverity(Subject, Severity),
      ),
      ratedAtLeast(Rule, Subject, Severity).if(rated(Rule, Subject, Severity)),
      ...LEVELS.slice(1).map((level, below) =>
        ratedAtLeast(Rule, Subject, LEVELS[below]).if(ratedAtLeast(Rule, Subject, level)),
      ),

      // One entry must admit the whole case. Where the evidence does not speak of a field, any entry admits it.
      admits(Waiver, Entry, Field, Value).if(waiverConcern(Waiver, Entry, Field, Value)),
      admits(Waiver, Entry, Field, UNSTATED).if(waiverConcern(Waiver, Entry, Field, _)),
      asked(Waiver, ...Case).if(
        waiver(Waiver, Rule, Subject, _, _, _),
        waiverConcern({ waiver: Waiver }),
        caseAtom(concernsCase, Rule, Subject, ...Case),
      ),
      covers(Waiver, ...Case).if(
        asked(Waiver, ...Case),
        ...CONCERN_FIELDS.map((field, at) => admits(Waiver, Entry, field, Case[at])),
      ),
      exceeded(Waiver, ...Case).if(asked(Waiver, ...Case), not(covers(Waiver, ...Case))),

      waiverInForce(Rule, Subject, By, Until, Reason).if(
        waiver(Waiver, Rule, Subject, Until, By, Reason),
        assessedAt(Now),
        ge(Until, Now),
        not(outgrown(Waiver, _)),
        not(exceeded({ waiver: Waiver })),
      ),

      waiverGiven(Rule, Subject, By, Until).if(waiver(_, Rule, Subject, Until, By, _)),
      outgrownWaiver(Rule, Subject, By, Until, Test).if(
        waiver(Waiver, Rule, Subject, Until, By, _),
        outgrown(Waiver, Test),
        idleWaiver(Rule, Subject, By, Until),
        waivable(Rule),
      ),
      exceededWaiver(Rule, Subject, By, Until, ...Case).if(
        waiver(Waiver, Rule, Subject, Until, By, _),
        exceeded(Waiver, ...Case),
        idleWaiver(Rule, Subject, By, Until),
        waivable(Rule),
      ),
    ];
  },
);
