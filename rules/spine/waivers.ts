import { asOf, releaseTime, run, waiver, waiverTest } from '../../facts/spine/relations';
import * as types from '../../facts/spine/types';
import { ge, Instant, max, not, relation, rules } from '../shared/language';
import {
  assessedAt,
  concerns,
  idleWaiver,
  outgrownWaiver,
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

export default rules('waivers', ({ Waiver, Rule, Subject, Test, By, Until, Reason, Time, Now, _ }) => [
  // The wall clock is never read, so the same facts always give the same verdict.
  assessedAt(Now).if(asOf(Now)),
  assessedAt(Now).if(not(asOf(_)), max(Now, Time, dated(Time))),
  dated(Time).if(releaseTime(Time)),
  dated(Time).if(run(_, Time)),

  outgrown(Waiver, Test).if(
    waiver(Waiver, Rule, Subject, _, _, _),
    waiverTest(Waiver, _),
    concerns(Rule, Subject, Test),
    not(waiverTest(Waiver, Test)),
  ),
  waiverInForce(Rule, Subject, By, Until, Reason).if(
    waiver(Waiver, Rule, Subject, Until, By, Reason),
    assessedAt(Now),
    ge(Until, Now),
    not(outgrown(Waiver, _)),
  ),

  waiverGiven(Rule, Subject, By, Until).if(waiver(_, Rule, Subject, Until, By, _)),
  outgrownWaiver(Rule, Subject, By, Until, Test).if(
    waiver(Waiver, Rule, Subject, Until, By, _),
    outgrown(Waiver, Test),
    idleWaiver(Rule, Subject, By, Until),
    waivable(Rule),
  ),
]);
