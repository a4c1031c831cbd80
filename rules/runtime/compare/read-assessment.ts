import { resolve } from 'node:path';
import { refuse } from '../../../engine/problems';
import { conform } from '../../../facts/files/conform';
import { isRecord, type Locate } from '../../../facts/files/data-file';
import { parseCheckedJson } from '../../../facts/files/parse-json';
import { readText } from '../../../facts/files/read-text';
import type { Assessment } from '../assessment';
import { isBundle } from '../seal/is-bundle';

const REMEDY = 'Write one with "bgstm check --format json --output FILE".';

export interface AssessmentFile {
  /** As the user gave it. */
  readonly file: string;
  readonly path: string;
  readonly assessment: Assessment;
  readonly locate: Locate;
}

/** Reads what `bgstm check --format json` wrote, or the assessment in a bundle that verifies. */
export function readAssessment(file: string, cwd: string): Assessment {
  return readAssessmentFile(file, cwd).assessment;
}

export function readAssessmentFile(file: string, cwd: string): AssessmentFile {
  const path = resolve(cwd, file);
  const text = readText({ path, name: file });
  if (isBundle(text)) {
    const { verifiedBundle } = require('../seal/open-bundle') as typeof import('../seal/open-bundle');
    return {
      file,
      path,
      assessment: verifiedBundle({ path, name: file }).content.assessment,
      locate: () => ({ file }),
    };
  }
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
  return { file, path, assessment, locate: parsed.locate };
}
