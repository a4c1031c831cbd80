import type { Problem } from '../../../engine/problems';
import { ProblemList } from '../../files/problem-list';
import { InvalidDocument } from '../invalid-document';

/** Passes on the problems of sources, and notes whether one of them may hide a declaration. */
export class SourceProblems extends ProblemList {
  readonly invalid: InvalidDocument[] = [];
  hidesDeclarations = false;

  constructor(private readonly all: ProblemList) {
    super();
  }

  override add(word: () => Problem): void {
    this.hidesDeclarations = true;
    this.all.add(word);
  }

  override attempt<T>(step: () => T): T | undefined {
    return this.all.attempt(() => {
      try {
        return step();
      } catch (error) {
        if (error instanceof InvalidDocument) this.invalid.push(error);
        else this.hidesDeclarations = true;
        throw error;
      }
    });
  }

  override throwIfAny(): void {
    this.all.throwIfAny();
  }
}
