import { InputError, type Problem } from '../../../engine/problems';
import { readText } from '../../../facts/files/read-text';

/** Whether a problem is only that a name is unknown, which a file that failed to load may well declare. */
export function mayBeDeclaredIn({ unknownName: name }: Problem, broken: readonly string[]): boolean {
  return name !== undefined && broken.some((file) => mentions(file, name));
}

/** Whether a file has a name as a word, in its own spelling or in camel case. */
export function mentions(file: string, name: string): boolean {
  const folded = (word: string) => word.replaceAll('_', '').toLowerCase();
  return (textOf(file).match(/[\w?]+/g) ?? []).some((word) => folded(word) === folded(name));
}

/** Empty for a file that cannot be read, which its loading reports. */
export function textOf(file: string): string {
  try {
    return readText({ path: file, name: file });
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}
