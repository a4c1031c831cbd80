import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLE, scratchCopy, type Files } from './scratch';

/** A copy of the example that loads these rule files, with `files` written into it. */
export function exampleWithRules(rules: readonly string[], files: Files): string {
  const project = `${readFileSync(join(EXAMPLE, 'bgstm.yaml'), 'utf8')}\nrules: ${JSON.stringify(rules)}\n`;
  return scratchCopy(EXAMPLE, { ...files, 'bgstm.yaml': project });
}

/** Derives `retest(test)` for each test with a stale result. */
export const RETEST_MODULE = `import { relation, rules, Text } from 'bgstm';
import { stale } from 'bgstm/spine';

export const retest = relation('retest', { test: Text }, '{test} should be run again');

export default rules('mine', ({ T }) => [retest(T).if(stale({ test: T }))]);
`;
