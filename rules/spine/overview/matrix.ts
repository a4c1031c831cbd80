import type { Model } from '../../../engine/model';
import * as inputs from '../../../facts/spine/relations';
import { sortedNaturally, type Matrix, type MatrixNode, type Tone } from '../../shared/overview';
import { obligationStatus } from '../../shared/relations';
import { keysOf, lookupIn, rowsOf } from '../../shared/text-rows';
import { linkedFailure, requirementStatus, riskStatus, statusRank, testStatus } from '../rollup';
import { outrightFailure } from '../stray-failures';
import { missingArtifact, missingBrowser } from '../sufficiency';
import { namesIn } from './names';

const [REQUIREMENT, RISK, OBLIGATION, TEST] = [0, 1, 2, 3];
const STRAY = 'has a failure that counts for no obligation';
const TONES = new Map<string, Tone>([
  ['failed', 'bad'],
  ['supported', 'good'],
  ['passed', 'good'],
]);

export function matrixOf(model: Model): Matrix {
  const worstFirst = orderOf(model);
  const obligations = obligationsOf(model, worstFirst);
  const risks = risksOf(model, obligations, worstFirst);
  const requirements = requirementsOf(model, risks, obligations, worstFirst);
  const nodes = [...requirements, ...risks.values(), ...obligations.values()];
  const beneath = new Set(nodes.flatMap(({ children }) => children));
  return {
    levels: ['Requirement', 'Risk', 'Obligation', 'Test'],
    roots: worstFirst(nodes.filter((node) => !beneath.has(node))),
    queries: ['requirement_status(R, S)', 'risk_status(R, S)', 'obligation_status(O, S)', 'test_status(O, T, S)'],
  };
}

type Order = (nodes: readonly MatrixNode[]) => MatrixNode[];
type Nodes = ReadonlyMap<string, MatrixNode>;

function orderOf(model: Model): Order {
  const ranks = new Map(rowsOf(model, statusRank).map(([status, rank]) => [status, Number(rank)]));
  const rankOf = ({ status, tone }: MatrixNode) => ranks.get(status) ?? (tone === 'good' ? ranks.size : 0);
  return (nodes) => sortedNaturally(nodes, ({ id }) => id).sort((a, b) => rankOf(a) - rankOf(b));
}

function toned(status: string): { status: string; tone: Tone } {
  return { status, tone: TONES.get(status) ?? 'doubtful' };
}

function pick(nodes: Nodes, ids: readonly string[]): MatrixNode[] {
  return ids.flatMap((id) => nodes.get(id) ?? []);
}

function obligationsOf(model: Model, worstFirst: Order): Nodes {
  const [named, testNamed] = [namesIn(model, 'obligations'), namesIn(model, 'tests')];
  const [subjects, statuses] = [lookupIn(model, inputs.appliesTo), lookupIn(model, obligationStatus)];
  const [artifacts, browsers] = [lookupIn(model, missingArtifact), lookupIn(model, missingBrowser)];
  const noteOf = (id: string) => {
    const lacking = [...browsers(id), ...artifacts(id)];
    if (lacking.length > 0) return `lacks ${lacking.join(', ')}`;
    return subjects(id).map((subject) => `applies to ${subject.replace('-', ' ')}`)[0];
  };
  const strays = keysOf(model, outrightFailure);
  const testsOf = (id: string): MatrixNode[] =>
    model.rows({ relation: testStatus, values: [id] }).map(([, test, status]) => ({
      ...testNamed(String(test)),
      ...toned(String(status)),
      note: strays.has(String(test)) ? STRAY : undefined,
      level: TEST,
      children: [],
    }));
  const nodeOf = (id: string): MatrixNode => ({
    ...named(id),
    ...toned(statuses(id).join(', ')),
    note: noteOf(id),
    level: OBLIGATION,
    children: worstFirst(testsOf(id)),
  });
  return new Map([...keysOf(model, obligationStatus)].map((id) => [id, nodeOf(id)]));
}

function risksOf(model: Model, obligations: Nodes, worstFirst: Order): Nodes {
  const named = namesIn(model, 'risks');
  const [severities, mitigations] = [lookupIn(model, inputs.riskSeverity), lookupIn(model, inputs.riskObligation)];
  const nodeOf = (id: string, status: string): MatrixNode => ({
    ...named(id),
    ...toned(status),
    note: severities(id).map((level) => `${level} severity`)[0],
    level: RISK,
    children: worstFirst(pick(obligations, mitigations(id))),
  });
  return new Map(rowsOf(model, riskStatus).map(([id, status]) => [id, nodeOf(id, status)]));
}

function requirementsOf(model: Model, risks: Nodes, obligations: Nodes, worstFirst: Order): MatrixNode[] {
  const [named, testNamed] = [namesIn(model, 'requirements'), namesIn(model, 'tests')];
  const [risksUnder, obligationsUnder, failuresUnder] = [
    inputs.requirementRisk,
    inputs.requirementObligation,
    linkedFailure,
  ].map((relation) => lookupIn(model, relation));
  const failure = (id: string) => ({ ...testNamed(id), ...toned('failed'), note: STRAY, level: TEST, children: [] });
  return rowsOf(model, requirementStatus).map(([id, status]) => ({
    ...named(id),
    ...toned(status),
    level: REQUIREMENT,
    children: worstFirst([
      ...pick(risks, risksUnder(id)),
      ...pick(obligations, obligationsUnder(id)),
      ...failuresUnder(id).map(failure),
    ]),
  }));
}
