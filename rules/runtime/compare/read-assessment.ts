import { resolve } from 'node:path';
import { refuse } from '../../../engine/problems';
import { conform } from '../../../facts/files/conform';
import { isRecord } from '../../../facts/files/data-file';
import { parseCheckedJson } from '../../../facts/files/parse-json';
import { readText } from '../../../facts/files/read-text';
import type { Assessment } from '../assessment';

const REMEDY = 'Write one with "bgstm check --format json --output FILE".';

/** Reads what `bgstm check --format json` wrote. */
export function readAssessment(file: string, cwd: string): Assessment {
  const text = readText({ path: resolve(cwd, file), name: file });
  const parsed = /^\s*\{/.test(text) ? parseCheckedJson(text, file) : undefined;
  if (!parsed || !isRecord(parsed.data) || !('verdict' in parsed.data)) {
    return refuse('This is not a JSON assessment.', REMEDY, { file });
  }
  const assessment = conform<Assessment>(parsed, 'assessment');
  const seen = new Set<string>();
  for (const [at, { finding_id }] of assessment.findings.entries()) {
    if (seen.has(finding_id)) refuse(`${finding_id} is listed twice.`, REMEDY, parsed.locate(['findings', at]));
    seen.add(finding_id);
  }
  return assessment;
}
