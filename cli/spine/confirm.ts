import type { Model } from '../../engine/model';
import { didYouMean, refuse } from '../../engine/problems';
import { ProblemList } from '../../facts/files/problem-list';
import * as spine from '../../facts/spine/relations';
import { outdatedTrace } from '../../rules/spine/traceability';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { subjectNamed } from '../finding-ids';
import { PROJECT_FLAGS } from '../flags/project-flags';
import { column, RECORD_FLAGS, Recording, timeOfRecord } from './recording';

export default command({
  positionals: {
    requirements: {
      type: 'string',
      array: true,
      demandOption: true,
      describe: 'Their ids, or the ids of their findings',
    },
  },
  flags: { ...RECORD_FLAGS, ...PROJECT_FLAGS },
  examples: [['bgstm confirm REQUIREMENT --by NAME', 'Record that its tests still validate it, as it reads now']],
  async run(options, io) {
    const at = timeOfRecord(options.at);
    const recording = new Recording(options, io);
    const ids = new Set(options.requirements.map((id) => subjectNamed(id, outdatedTrace.name)));
    const problems = new ProblemList();
    const traces = [...ids].flatMap((id) => problems.attempt(() => traceOf(recording.evaluation.model, id)) ?? []);
    problems.throwIfAny();
    await recording.add({
      list: 'confirmations',
      records: traces.map((trace) => ({ ...trace, by: options.by, at })),
      describe: ({ by, requirement, tests }) =>
        `${by} confirmed the links from ${requirement} to ${tests.join(', ')} at ${at}.`,
      findings: [...ids].map((id) => `${outdatedTrace.name}:${id}`),
    });
    return EXIT.holds;
  },
});

function traceOf(model: Model, requirement: string) {
  const [fingerprint] = column(model, spine.requirementFingerprint, 'fingerprint', { requirement });
  if (fingerprint === undefined) {
    const known = column(model, spine.requirement, 'requirement');
    const remedy = didYouMean(requirement, known, 'Give an id that "bgstm query requirement" lists.');
    refuse(`There is no requirement ${JSON.stringify(requirement)}.`, remedy);
  }
  const tests = column(model, spine.link, 'test', { requirement });
  if (tests.length === 0) {
    const remedy = 'Link it to a test in your tracker, or under "links" in the project file.';
    refuse(`The requirement ${JSON.stringify(requirement)} has no link to confirm.`, remedy);
  }
  return { requirement, tests, fingerprint };
}
