import { contentDigest } from '../../../content-digest';

interface RunIdentity {
  readonly tool: string;
  readonly ciRun?: string;
  readonly start: number;
  /** What tells this run from another that started with it. The order does not matter. */
  readonly content: readonly string[];
}

/** Such as `playwright-9001-20261225T100131Z-1a2b3c4d`. Records refer to runs by id, so no file name goes into it. */
export function runId({ tool, ciRun, start, content }: RunIdentity): string {
  const time = new Date(start).toISOString().replace(/[-:]|\.\d+/g, '');
  return [tool, ciRun, time, contentDigest([start, content.toSorted()], 8)].filter(Boolean).join('-');
}
