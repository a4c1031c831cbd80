import { displayValue } from '../../../engine/language/printer';
import type { Relation, Value } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { listFirst } from '../../../facts/lists';
import * as inputs from '../../../facts/spine/relations';
import type { Named } from '../../shared/overview';

const MOST_NAMES = 3;

/** The values of the column that follows the given ones. */
export function nextAfter(model: Model, relation: Relation, ...values: Value[]): string[] {
  return [...new Set(model.rows({ relation, values }).map((row) => String(row[values.length])))];
}

/** The titles and links of one list of the project file, such as `risks`. A title that repeats the id is left out. */
export function namesIn(model: Model, list: string): (id: string) => Named {
  return (id) => {
    const title = nextAfter(model, inputs.title, list, id).find((text) => !id.includes(text));
    return { id, title, url: nextAfter(model, inputs.url, list, id)[0] };
  };
}

export function isoOf(instant: Value): string {
  return String(displayValue(Number(instant), 'instant'));
}

/** As exact as it is known, in ISO 8601. */
export function timeOfRun(model: Model, run: string): string | undefined {
  const [precision] = nextAfter(model, inputs.roughTime, run);
  const [time] = nextAfter(model, inputs.run, run).map(isoOf);
  return precision === 'unknown' ? undefined : time;
}

/** Who or what stands behind a run, in phrases. A person is named for the given tests, or else for any. */
export function behindRun(model: Model, run: string, tests: readonly string[] = []): string[] {
  const testers = (tests.length > 0 ? tests : [undefined]).flatMap((test) =>
    model.distinct({ relation: inputs.testedBy, values: [run, test] }, [2]).map(String),
  );
  const phrases = [
    ['job', nextAfter(model, inputs.runJob, run)],
    ['build', nextAfter(model, inputs.runBuild, run)],
    ['run by', testers],
  ] as const;
  return phrases.flatMap(([word, names]) => (names.length > 0 ? `${word} ${listFirst(names, MOST_NAMES)}` : []));
}
