import type { Relation } from '../../engine/language/syntax';
import { refuse } from '../../engine/problems';
import type { QaResult } from '../../schemas/types';
import { conform } from '../files/conform';
import { pointerTo, type Path } from '../files/data-file';
import type { InputFile } from '../files/find-files';
import { requireAsOf, requireTime } from '../files/parse-time';
import { readData } from '../files/read-data';
import type { LoadOptions } from '../loaded-facts';
import type { Origin } from '../origin';
import type { RevisionRecorder } from './revisions';
import * as is from './relations';
import type { Topics } from './topics';

type Scope = Partial<QaResult>;

const flag = (name: string): Origin => ({ system: 'command line', object: name, file: name });

/** Records qa.yaml, if there is one, and the flags that stand in for its keys. */
export function recordScope(recorder: RevisionRecorder, file: InputFile | undefined, options: LoadOptions): Topics {
  const data = file && readData(file);
  const scope = data ? conform<Scope>(data, 'qa-result') : {};
  const at = (...path: Path): Origin => {
    const { line, pointer } = data?.locate(path) ?? {};
    return { system: 'qa-scope', object: pointerTo(path), file: file?.name ?? '.', ...(line ? { line } : { pointer }) };
  };
  if (scope.release) recorder.add(is.release, [scope.release], at('release'));
  if (scope.free_text) recorder.add(is.freeTextPolicy, [scope.free_text], at('free_text'));

  const [baseline, baselineAt] = options.candidate
    ? [options.candidate, flag('--candidate')]
    : [scope.baseline, at('baseline')];
  if (baseline) recorder.add(is.candidate, [recorder.revision(baseline, baselineAt)], baselineAt);

  const [time, timeAt] = options.asOf ? [options.asOf, flag('--as-of')] : [scope.as_of, at('as_of')];
  if (time) recorder.add(is.asOf, [requireAsOf(time, timeAt)], timeAt);
  else if (scope.waivers?.length)
    refuse('Waivers expire, and no time is given.', 'Write as_of, or pass --as-of.', at('waivers'));

  scope.waivers?.forEach(({ finding, by, reason, until }, index) => {
    const [rule, ...subject] = finding.split(':');
    const end = requireTime(until, at('waivers', index, 'until'));
    recorder.add(is.waiver, [rule, subject.join(':'), by, end, reason], at('waivers', index));
  });
  return recordTopics(recorder, scope, at);
}

function recordTopics(
  recorder: RevisionRecorder,
  { journeys = [], surfaces = [] }: Scope,
  at: (...path: Path) => Origin,
): Topics {
  const topics = new Map<string, string>();
  const record = (relation: Relation, id: string, level: string, origin: Origin) => {
    if (topics.has(id.toLowerCase())) refuse(`${JSON.stringify(id)} is listed twice.`, 'Keep one entry.', origin);
    topics.set(id.toLowerCase(), id);
    recorder.add(relation, [id, level], origin);
  };
  journeys.forEach(({ id, priority }, index) => record(is.journey, id, priority, at('journeys', index)));
  surfaces.forEach(({ id, risk }, index) => record(is.changedSurface, id, risk, at('surfaces', index)));
  return topics;
}
