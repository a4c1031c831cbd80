import { link } from '../../engine/checks/link';
import { fillSentence, sayFact } from '../../engine/language/sentences';
import { evaluate } from '../../engine/model';
import { stepsOf } from '../../engine/proofs/steps';
import { ProblemList } from '../../facts/files/problem-list';
import type { LoadedFacts } from '../../facts/loaded-facts';
import modelErrors, { modelError } from './model-errors';

const asSentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** What the rules call a model error is bad input. It is placed at the first source fact of its proof. */
export function refuseModelErrors(loaded: LoadedFacts): LoadedFacts {
  const model = evaluate(link([modelErrors]), loaded.facts.fork());
  const problems = new ProblemList();
  for (const { relation, nextStep = '' } of modelError.evidence) {
    for (const values of model.rows({ relation, values: [] })) {
      const fact = { relation, values };
      problems.add(() => {
        const proof = model.prove(fact);
        const source = [...stepsOf(proof ? [proof] : [])].find((step) => step.kind === 'source');
        const origin = source && loaded.originOf(source.origin);
        return {
          message: asSentence(sayFact(fact)),
          remedy: asSentence(fillSentence(nextStep, fact)),
          location: origin && { file: origin.file, pointer: origin.pointer },
        };
      });
    }
  }
  problems.throwIfAny();
  return loaded;
}
