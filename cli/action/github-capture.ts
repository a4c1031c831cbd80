import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { refuse } from '../../engine/problems';
import { recordFiles } from '../../facts/store/store';
import { bgstm, capturesFolder, variable } from './job';

/** An artifact's name goes on with its attempt. */
export const ARTIFACT_PREFIX = 'bgstm-captures-';

/** Up to two plain words. A value or an address may hold a secret. */
const OPENING = /^\s*([\w./-]+(?: [\w./:-]+(?=\s|$)(?<!:\/\/\S*))?)(?=\s|$)/;

export function captureOnGithub(): number {
  const { BGSTM_NAME, BGSTM_REPORTS = '', BGSTM_PROPERTIES = '', BGSTM_ALLOW_FAILURE } = process.env;
  const command = variable('BGSTM_RUN');
  const reports = BGSTM_REPORTS.split('\n').flatMap((line) => line.trim() || []);
  const flags = [
    `--name=${BGSTM_NAME || (OPENING.exec(command)?.[1] ?? variable('GITHUB_JOB'))}`,
    ...reports.map((pattern) => `--report=${pattern}`),
    ...propertiesIn(BGSTM_PROPERTIES).map((pair) => `--property=${pair}`),
  ];
  const folder = capturesFolder();
  // Set first, so that a cancelled step still uploads. No two jobs, cells or steps may share a name.
  const artifact = `${ARTIFACT_PREFIX}${variable('GITHUB_RUN_ATTEMPT')}-${randomUUID()}`;
  appendFileSync(variable('GITHUB_OUTPUT'), `artifact=${artifact}\nrecords=${join(folder, '*.json')}\n`);

  const stored = () => recordFiles(folder, { path: folder, name: folder }).length;
  const before = stored();
  const code = bgstm(['capture', ...flags, '--', 'bash', '-eo', 'pipefail', '-c', command]);
  return BGSTM_ALLOW_FAILURE === 'true' && stored() > before ? 0 : code;
}

function propertiesIn(text: string): string[] {
  // Values stay as they are written: 3.10 is not 3.1.
  const document = parseDocument(text, { schema: 'failsafe' });
  const mapping: unknown = document.errors.length > 0 ? text : document.toJS();
  if (!mapping || mapping === 'null') return [];
  if (typeof mapping !== 'object' || Array.isArray(mapping)) {
    refuse('The input "properties" is no mapping.', 'Write one "key: value" a line.');
  }
  return Object.entries(mapping).flatMap(([key, value]) => {
    const words = typeof value === 'string' ? value.replace(/\s+/g, ' ').trim() : JSON.stringify(value);
    return words ? `${key}=${words}` : [];
  });
}
