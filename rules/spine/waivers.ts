import { asOf, releaseTime, run, waiver, waiverTest } from '../../facts/spine/relations';
import { Test, Waiver } from '../../facts/spine/types';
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
  { waiver: Waiver, test: Test },
  'the finding of {waiver} concerns {test}, which the waiver does not list',
  { absent: 'the finding concerns no test that the waiver leaves out' },
);

export default rules('waivers', ({ W, Rule, S, T, By, Until, Why, Time, Now, _ }) => [
  // The wall clock is never read, so the same facts always give the same verdict.
  assessedAt(Now).if(asOf(Now)),
  assessedAt(Now).if(not(asOf(_)), max(Now, Time, dated(Time))),
  dated(Time).if(releaseTime(Time)),
  dated(Time).if(run(_, Time)),

  outgrown(W, T).if(waiver(W, Rule, S, _, _, _), waiverTest(W, _), concerns(Rule, S, T), not(waiverTest(W, T))),
  waiverInForce(Rule, S, By, Until, Why).if(
    waiver(W, Rule, S, Until, By, Why),
    assessedAt(Now),
    ge(Until, Now),
    not(outgrown(W, _)),
  ),

  waiverGiven(Rule, S, By, Until).if(waiver(_, Rule, S, Until, By, _)),
  outgrownWaiver(Rule, S, By, Until, T).if(
    waiver(W, Rule, S, Until, By, _),
    outgrown(W, T),
    idleWaiver(Rule, S, By, Until),
    waivable(Rule),
  ),
]);
