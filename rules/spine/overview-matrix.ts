import * as inputs from '../../facts/spine/relations';
import { obligationStatus } from '../findings/relations';
import type { Matrix, MatrixNode, Tone } from '../overview';
import type { Lookup } from './overview-lookup';
import { linkedFailure, requirementStatus, riskStatus, statusRank, testStatus } from './rollup';
import { outrightFailure } from './stray-failures';
import { missingArtifact, missingBrowser } from './sufficiency';

const [REQUIREMENT, RISK, OBLIGATION, TEST] = [0, 1, 2, 3];
const STRAY = 'has a failure that counts for no obligation';
const TONES = new Map<string, Tone>([
  ['failed', 'bad'],
  ['supported', 'good'],
  ['passed', 'good'],
]);

export function matrixOf(lookup: Lookup): Matrix {
  const worstFirst = orderOf(lookup);
  const obligations = obligationsOf(lookup, worstFirst);
  const risks = risksOf(lookup, obligations, worstFirst);
  const requirements = requirementsOf(lookup, risks, obligations, worstFirst);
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

function orderOf(lookup: Lookup): Order {
  const ranks = new Map(lookup.rows(statusRank).map(([status, rank]) => [status, Number(rank)]));
  const rankOf = ({ status, tone }: MatrixNode) => ranks.get(status) ?? (tone === 'good' ? ranks.size : 0);
  return (nodes) => nodes.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function standing(status: string): { status: string; tone: Tone } {
  return { status, tone: TONES.get(status) ?? 'doubtful' };
}

function pick(nodes: Nodes, ids: readonly string[]): MatrixNode[] {
  return ids.flatMap((id) => nodes.get(id) ?? []);
}

function obligationsOf(lookup: Lookup, worstFirst: Order): Nodes {
  const [named, testNamed] = [lookup.names('obligations'), lookup.names('tests')];
  const [subjects, statuses] = [lookup.lists(inputs.appliesTo), lookup.lists(obligationStatus)];
  const [artifacts, browsers] = [lookup.lists(missingArtifact), lookup.lists(missingBrowser)];
  const noteOf = (id: string) => {
    const lacking = [...browsers(id), ...artifacts(id)];
    if (lacking.length > 0) return `lacks ${lacking.join(', ')}`;
    return subjects(id).map((subject) => `applies to ${subject.replace('-', ' ')}`)[0];
  };
  const strays = lookup.keys(outrightFailure);
  const testsOf = (id: string): MatrixNode[] =>
    lookup.model.rows({ relation: testStatus, values: [id] }).map(([, test, status]) => ({
      ...testNamed(String(test)),
      ...standing(String(status)),
      note: strays.has(String(test)) ? STRAY : undefined,
      level: TEST,
      children: [],
    }));
  const nodeOf = (id: string): MatrixNode => ({
    ...named(id),
    ...standing(statuses(id).join(', ')),
    note: noteOf(id),
    level: OBLIGATION,
    children: worstFirst(testsOf(id)),
  });
  return new Map([...lookup.keys(obligationStatus)].map((id) => [id, nodeOf(id)]));
}

function risksOf(lookup: Lookup, obligations: Nodes, worstFirst: Order): Nodes {
  const named = lookup.names('risks');
  const [severities, mitigations] = [lookup.lists(inputs.riskSeverity), lookup.lists(inputs.riskObligation)];
  const nodeOf = (id: string, status: string): MatrixNode => ({
    ...named(id),
    ...standing(status),
    note: severities(id).map((level) => `${level} severity`)[0],
    level: RISK,
    children: worstFirst(pick(obligations, mitigations(id))),
  });
  return new Map(lookup.rows(riskStatus).map(([id, status]) => [id, nodeOf(id, status)]));
}

function requirementsOf(lookup: Lookup, risks: Nodes, obligations: Nodes, worstFirst: Order): MatrixNode[] {
  const [named, testNamed] = [lookup.names('requirements'), lookup.names('tests')];
  const [risksUnder, obligationsUnder, failuresUnder] = [
    inputs.requirementRisk,
    inputs.requirementObligation,
    linkedFailure,
  ].map((relation) => lookup.lists(relation));
  const failure = (id: string) => ({ ...testNamed(id), ...standing('failed'), note: STRAY, level: TEST, children: [] });
  return lookup.rows(requirementStatus).map(([id, status]) => ({
    ...named(id),
    ...standing(status),
    level: REQUIREMENT,
    children: worstFirst([
      ...pick(risks, risksUnder(id)),
      ...pick(obligations, obligationsUnder(id)),
      ...failuresUnder(id).map(failure),
    ]),
  }));
}
