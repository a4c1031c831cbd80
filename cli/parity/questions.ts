import { pathToFileURL } from 'node:url';
import { contentDigest } from '../../facts/content-digest';
import type { Difference } from '../../facts/parity/compare/differences';
import type { Logged, Triage } from '../../facts/parity/events';
import { placeOf } from '../../facts/parity/transcript-summary';
import type { Io } from '../io';
import type { Opened } from './open';

type Question = Triage['questions'][number];
type Raised = Question & { readonly triage: Logged<Triage> };

const DELIVERY_MILLISECONDS = 30_000;

/** The log can't be destroyed, so of the traffic this quotes only statuses. */
export function describeDifference(difference: Difference): string {
  const { part, kind, legacy, candidate } = difference;
  return `${placeOf(difference)} (${part === 'status' ? `${legacy}, not ${candidate}` : kind})`;
}

function raisedIn(log: readonly Logged[]): Raised[] {
  return log.flatMap((triage) =>
    triage.event === 'triage' ? triage.questions.map((each) => ({ ...each, triage })) : [],
  );
}

export function queuedIn(log: readonly Logged[]): Raised[] {
  const delivered = new Set(log.flatMap((each) => (each.event === 'delivery' ? each.question : [])));
  return raisedIn(log).filter(({ id }) => !delivered.has(id));
}

/** One for each difference that has none. A question lapses once the unit that raised it has been at parity. */
export function newQuestions(
  log: readonly Logged[],
  { adapter, unit, bundle }: { adapter: string; unit: string; bundle: string },
  differences: readonly string[],
): Question[] {
  const raised = new Map(raisedIn(log).map(({ id, triage }) => [id, triage]));
  const lastParity = new Map(
    log.flatMap((each) => (each.event === 'verdict' && each.verdict === 'PARITY' ? [[each.unit, each.run]] : [])),
  );
  return differences.flatMap((difference) => {
    for (let returns = 0; ; returns++) {
      const id = contentDigest([adapter, difference, returns], 16);
      const earlier = raised.get(id);
      if (!earlier) {
        const text = `${unit} differs from the legacy side of ${adapter} at ${difference}. Who fixes this regression?`;
        return { id, text, bundle };
      }
      if ((lastParity.get(earlier.unit) ?? 0) < earlier.number) return [];
    }
  });
}

/** Offers each queued question to the project's command, and says how that went. */
export function deliverQueued({ project, store, now }: Opened, io: Io): { delivered: number; failure?: string } {
  if (!project.deliver) return { delivered: 0, failure: `${project.file} has no "deliver" command` };
  const { sync }: typeof import('cross-spawn') = require('cross-spawn');
  const [program, ...args] = project.deliver;
  const env = Object.fromEntries(Object.entries(io.env).filter(([name]) => name.toUpperCase() !== 'BGSTM_PARITY_KEY'));
  let [delivered, failure]: [number, string?] = [0];
  for (const { id, text, bundle, triage } of queuedIn(store.log())) {
    const question = {
      version: 1,
      id,
      text,
      unit_id: triage.unit,
      evidence_bundle_uri: pathToFileURL(store.fileOf(bundle).path).href,
      by: triage.by,
      reason: triage.reason ?? null,
      raised_at: triage.at,
    };
    const { status, signal, error } = sync(program, args, {
      cwd: project.root,
      env,
      input: `${JSON.stringify(question)}\n`,
      stdio: ['pipe', 'ignore', 'ignore'],
      timeout: DELIVERY_MILLISECONDS,
      killSignal: 'SIGKILL',
    });
    if (status === 0) {
      store.append({ event: 'delivery', question: id }, now());
      delivered++;
    } else if (status !== null) failure = `${program} exited with ${status}`;
    else {
      const code = (error as NodeJS.ErrnoException | undefined)?.code ?? signal;
      const how = code === 'ETIMEDOUT' ? `took over ${DELIVERY_MILLISECONDS / 1000} s` : `could not be run (${code})`;
      return { delivered, failure: `${program} ${how}` };
    }
  }
  return { delivered, failure };
}
