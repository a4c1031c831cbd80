import { assess } from '../../../rules/runtime/assess/assess';
import type { Assessment } from '../../../rules/runtime/assessment';
import { type Files, scratch } from '../../support/scratch';

export const CAPTURED = '2026-03-01T09:00:00.000500Z';
export const ASSERTION = { id: 'a', role: 'discriminating', field: 'f' };

/** A supported run named R, with these keys written over its manifest and its evidence. */
export function runFiles(manifest: object = {}, evidence: object = {}): Files {
  const identity = { run_id: 'R', captured_at: CAPTURED };
  const assertions = [{ ...ASSERTION, equals: 1 }];
  return {
    'manifest.json': { ...identity, execution_status: 'COMPLETE', assertions, ...manifest },
    'evidence.json': { ...identity, observations: { f: 1 }, ...evidence },
  };
}

export function within(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

export const assessFiles = (files: Files): Assessment => assess({ pack: 'golden', project: scratch(files) });
