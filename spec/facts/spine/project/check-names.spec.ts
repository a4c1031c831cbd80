import { join } from 'node:path';
import { problemsOf } from '../../../../facts/spine/discovery/try-sources';
import { loadProject } from '../../../../facts/spine/project/load-project';
import { scratch } from '../../../support/scratch';

const requirements = [{ id: 'REQ-1' }];
const change = { id: 'C', requirements: ['REQ-1', 'REQ-9'], time: '2024-05-01T10:00:00Z' };
const [changes, untimed, misshapen] = [[change], [{ ...change, time: 'soon' }], [{ ...change, colour: 'red' }]];
const sources = [{ kind: 'facts', path: 'facts.json' }];

it.each<[string, object, object | string, string[]]>([
  ['a bad time', { requirements, changes: untimed }, {}, ['REQ-9']],
  ['an unknown key', { requirements, changes: misshapen }, {}, ['REQ-9']],
  ['an unknown key, and a source that declares a name', { sources, changes: misshapen }, { requirements }, ['REQ-9']],
  ['a bad time in a source', { sources, requirements }, { changes: untimed }, ['REQ-9']],
  ['an unknown key in a source', { sources, requirements }, { changes: misshapen }, ['REQ-9']],
  ['a misspelt section', { needs: requirements, changes }, {}, ['REQ-9']],
  ['a declaration with no id', { requirements: [{ name: 'REQ-1' }], changes }, {}, ['REQ-9']],
  ['a section written as a map', { requirements: { 'REQ-1': {} }, changes }, {}, ['REQ-9']],
  ['a source that is cut off', { sources, changes: untimed }, '{"requirements": [', []],
  ['a source that is an error body', { sources, changes }, '{"error": "denied"}', []],
  ['sources under another key', { inputs: sources, changes }, { requirements }, []],
  ['a source of no known kind', { sources: [{ kind: 'other', path: 'facts.json' }], changes }, { requirements }, []],
  ['another version', { version: 2, changes }, {}, []],
])('with %s, only the names that are surely unknown are reported too', (_, project, facts, unknown) => {
  const root = scratch({
    'bgstm.json': { version: 1, release: { id: 'R', candidate: 'c' }, ...project },
    'facts.json': typeof facts === 'string' ? facts : { version: 1, ...facts },
  });
  const messages = problemsOf(() => loadProject(join(root, 'bgstm.json'))).map(({ message }) => message);
  expect(messages.flatMap((message) => /^There is no requirement "(.*)"/.exec(message)?.[1] ?? [])).toEqual(unknown);
  expect(messages.length).toBeGreaterThan(unknown.length);
});
