import { join } from 'node:path';
import { readProject } from '../../../facts/parity/read-project';
import { basisOf, maskingHash } from '../../../facts/parity/state';
import { ParityStore } from '../../../facts/parity/store';
import { judgeGate, judgeRun } from '../../../rules/parity/judge';
import { bgstm, scratch } from '../../support/cli';

const AT = '2026-03-01T09:00:00.000Z';

export const PROJECT = `version: 1
adapters:
  - id: orders
    legacy: { url: 'http://127.0.0.1:4001' }
    candidate: { url: 'http://127.0.0.1:4002', files: [app.js] }
    not_captured: [batch]
units:
  - { id: get-order, adapter: orders, class: read, requests: ['GET /orders/*'] }
`;

export const answer = (text, headers = [], status = 200) => ({
  response: { status, headers: [['Content-Type', 'application/json'], ...headers], body: { text } },
});

export const step = (legacy, candidate, target = '/orders/1', more = {}) => ({
  request: { method: 'GET', target, headers: [] },
  recordedStatus: 200,
  compared: true,
  legacy: typeof legacy === 'string' ? answer(legacy) : legacy,
  candidate: typeof candidate === 'string' ? answer(candidate) : candidate,
  ...more,
});

/** A project whose transcripts are written by hand. Each of `targets` is a fixture. */
export function storedRuns(targets = ['/orders/1'], yaml = PROJECT) {
  const cwd = scratch({ 'parity.yaml': yaml, 'app.js': 'one' });
  const project = readProject(join(cwd, 'parity.yaml'));
  const store = new ParityStore(project);
  const [adapter] = project.adapters;
  const append = (event) => store.append({ adapter: 'orders', ...event }, AT);
  const address = (at) => `${at}`.padStart(64, '0');
  const record = (more) =>
    append({
      event: 'recording',
      masking: maskingHash(adapter),
      key: 'k',
      source: 'har',
      ended: true,
      replaces: false,
      lost: [],
      ...more,
    });
  record({
    id: 'first',
    fixtures: targets.map((target, at) => ({ address: address(at), requests: [`GET ${target}`] })),
  });

  function replay(unit, fixtures) {
    const replayed = fixtures.map((steps, at) => ({ fixture: address(at), steps: [steps].flat() }));
    const basis = basisOf(project, store.log(), adapter, unit);
    const run = append({ event: 'run', unit: unit?.id, basis, transcript: [store.put({ version: 1, replayed })] });
    return { run, ...judgeRun(project, store, store.log(), run) };
  }

  return {
    cwd,
    project,
    store,
    append,
    record,
    exclude: (entry) =>
      append({ event: 'exclusion', excuses: ['value'], reason: 'It is random', by: 'ann', reviewer: 'bob', ...entry })
        .number,
    selfCheck: (...fixtures) => replay(undefined, fixtures.length > 0 ? fixtures : [step('{}', '{}')]),
    verify: (...fixtures) => replay(project.units[0], fixtures),
    gate: (at = 0) => judgeGate(project, store, project.units[at]),
    run: (...args) => bgstm([...args, '--pack', 'parity'], { cwd }),
  };
}
