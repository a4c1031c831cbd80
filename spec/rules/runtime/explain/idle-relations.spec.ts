import { join } from 'node:path';
import { openProject } from '../../../../rules/runtime/assess/open-project';
import { idleRelations } from '../../../../rules/runtime/explain/why-not';
import { ROOT } from '../../../support/cli';

test.each([
  ['the spine reads waivers and overrides', 'spine', 'checkout', [], []],
  ['qa reads only waivers', 'qa', 'qa', [], ['overridden', 'lowered']],
  ['golden reads neither', 'golden', 'golden', [], ['waived', 'overridden', 'lowered']],
  [
    'an assumed override is in play',
    'readiness',
    'readiness',
    ['override("unsettled-risk", "note")'],
    ['waived', 'lowered'],
  ],
])('%s', (_name, pack, example, assume, idle) => {
  const evaluation = openProject({ pack, project: join(ROOT, 'facts/examples', example), assume });
  expect([...idleRelations(evaluation.pack, evaluation.model)]).toEqual(idle);
});
