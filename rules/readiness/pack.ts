import type { Model } from '../../engine/model';
import { findReadiness } from '../../facts/readiness/find-readiness';
import { loadReadiness } from '../../facts/readiness/load-readiness';
import * as inputs from '../../facts/readiness/relations';
import { Execution, Finding, Revision, Risk, Scenario, Test } from '../../facts/readiness/types';
import { moduleOf } from '../shared/language';
import type { Pack, Release } from '../shared/pack';
import chain, {
  executionDisagrees,
  executionWithoutTest,
  riskWithoutScenario,
  scenarioWithoutTest,
  testWithoutResult,
} from './chain';
import grounds, { missingEvidence, remainingRisk } from './grounds';
import listedFindings, {
  explainedFailure,
  failedTest,
  majorFinding,
  productDefect,
  unclearFinding,
} from './listed-findings';
import decimals, { meteredMinutes } from './decimals';
import minutes, { estimate, usable } from './minutes';
import order, { decidingClause, declaredStatusRejected, readyWithOpenDefect } from './order';
import outcome, { overCapacity, unknownCapacity } from './outcome';
import risks, { unsettledRisk } from './risks';
import verdict from './verdict';

export const readiness: Pack = {
  name: 'readiness',
  find: findReadiness,
  load: loadReadiness,
  oneRowRelations: [
    inputs.target,
    inputs.declared,
    inputs.meteredPlan,
    inputs.scale,
    inputs.snapshot,
    inputs.asOf,
    inputs.remaining,
    inputs.reserve,
    estimate,
    usable,
  ],
  modules: [
    moduleOf('inputs', [], Object.values(inputs)),
    chain,
    listedFindings,
    risks,
    grounds,
    order,
    minutes,
    decimals,
    outcome,
    verdict,
  ],
  findingRules: [
    productDefect,
    readyWithOpenDefect,
    failedTest,
    majorFinding,
    unsettledRisk,
    explainedFailure,
    missingEvidence,
    overCapacity,
    unknownCapacity,
    declaredStatusRejected,
    executionDisagrees,
    riskWithoutScenario,
    scenarioWithoutTest,
    testWithoutResult,
    unclearFinding,
    remainingRisk,
    decidingClause,
    meteredMinutes,
    executionWithoutTest,
  ],
  // A job's capacity has no verdict between PROCEED and a hold.
  fixedModules: ['verdict', 'minutes', 'decimals', 'outcome'],
  verdicts: new Map([
    ['NOT_READY', 'refuted'],
    ['INSUFFICIENT_EVIDENCE', 'unknown'],
    ['BLOCKED_BY_ENVIRONMENT', 'unknown'],
    ['READY_WITH_RESIDUAL_RISK', 'holds'],
    ['READY', 'holds'],
    ['HOLD_INSUFFICIENT', 'refuted'],
    ['HOLD_RESERVE', 'refuted'],
    ['AUTHORITY_REQUIRED_PAID', 'refuted'],
    ['HOLD_PROVIDER_UNAVAILABLE', 'unknown'],
    ['HOLD_UNKNOWN', 'unknown'],
    ['HOLD_BY_RULE', 'by-findings'],
    ['PROCEED', 'holds'],
  ]),
  statuses: new Map([
    ['verified', 'holds'],
    ['permitted', 'holds'],
    ['failed', 'refuted'],
  ]),
  concernColumns: ['test', 'browser'],
  loadOptions: ['asOf'],
  objectTypes: [Risk, Scenario, Test, Execution, Finding],
  revisionTypes: [Revision],
  revisionRelations: [],
  releaseOf,
};

function releaseOf(model: Model): Release {
  const [target] = model.rows({ relation: inputs.target, values: [] });
  if (target) return { id: String(target[0]), candidate: String(target[1]) };
  const [[plan, provider] = ['', '']] = model.rows({ relation: inputs.meteredPlan, values: [] });
  return { id: String(plan), name: String(provider) };
}
