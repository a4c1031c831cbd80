import { proofTree } from '../../../cli/text/proof-tree';
import { terminalOf } from '../../../cli/text/terminal';
import type { DerivationStep } from '../../../rules/runtime/assessment';

const terminal = terminalOf({ write: () => undefined }, {});

/** Draws the proof of the first key. A step's relation is its id without the digits. */
function draw(graph: [string, string[]][]): string[] {
  const steps = graph.map(([id, premises]): DerivationStep => ({
    id,
    kind: 'derived',
    sentence: id,
    relation: id.replace(/\d/g, ''),
    premises,
  }));
  return [...proofTree({ roots: [steps[0].id], omitted: 0, steps }, terminal)];
}

const chain = (length: number, name: (at: number) => string): [string, string[]][] => [
  ...Array.from({ length }, (_, at): [string, string[]] => [name(at), at + 1 < length ? [name(at + 1), 'leaf'] : []]),
  ['leaf', []],
];

test('a step that is used twice is proved once', () => {
  expect(draw(Object.entries({ a: ['b', 'c'], b: ['d'], c: ['b'], d: [] }))).toEqual([
    'a',
    '├─ b',
    '│  └─ d',
    '└─ c',
    '   └─ b  (proved above)',
  ]);
});

test('a chain goes straight down until it is nearly at its end', () => {
  expect(draw(chain(6, (at) => `p${at}`))).toEqual([
    'p0',
    '├─ leaf',
    '↓  p1',
    '├─ leaf',
    '↓  p2',
    '├─ p3',
    '│  ├─ p4',
    '│  │  ├─ p5',
    '│  │  └─ leaf',
    '│  └─ leaf',
    '└─ leaf',
  ]);
});

test.each([
  ['one relation', (at: number) => `p${at}`],
  ['two relations in turn', (at: number) => `${at % 2 ? 'odd' : 'even'}${at}`],
])('a chain of 30,000 steps through %s needs neither stack nor width', (_name, name) => {
  const lines = draw(chain(30_000, name));
  expect(lines).toHaveLength(59_999);
  expect(lines.filter((line) => line.length > 70)).toEqual([]);
});
