/** The ids of the journeys and surfaces of qa.yaml, by their lower-case spelling. */
export type Topics = ReadonlyMap<string, string>;

const JOINER = /^(?:and|&|\+)$/i;

/** The topic that a word is the id of: a listed one, or J with a number. */
export function topicNamed(word: string, topics: Topics): string | undefined {
  const bare = word.trim().replace(/^[[(`]+|[\])`.]+$/g, '');
  const listed = topics.get(word.trim().toLowerCase()) ?? topics.get(bare.toLowerCase());
  return listed ?? (/^j\d+$/i.test(bare) ? bare.toUpperCase() : undefined);
}

/** The ids that a check starts with, and those that stand alone in brackets. */
export function topicsOfCheck(text: string, topics: Topics): string[] {
  const bracketed = [...text.matchAll(/[[(]([^[\]()]*)[\])]/g)].flatMap(([, inner]) => {
    const found = wordsOf(inner).map((word) => idsIn(word, topics));
    return found.every((ids) => ids.length > 0) ? found.flat() : [];
  });
  const [first = [], ...rest] = wordsOf(text).map((word) => idsIn(word, topics));
  // In "J01 sync works", sync is a word of the sentence, even if a surface has that id.
  const end = rest.findIndex((ids) => ids.length === 0 || !ids.every((id) => /\d/.test(id)));
  const further = first.length === 0 ? [] : rest.slice(0, end < 0 ? undefined : end).flat();
  return [...first, ...further, ...bracketed];
}

/** Every id in the text, those of several words too. */
export function topicsWithin(text: string, topics: Topics): string[] {
  const spaced = ` ${wordsOf(text.toLowerCase()).join(' ')} `;
  const phrases = [...topics].filter(([lower]) => lower.includes(' ') && spaced.includes(` ${lower} `));
  return [...phrases.map(([, id]) => id), ...wordsOf(text).flatMap((word) => idsIn(word, topics))];
}

function wordsOf(text: string): string[] {
  return text.split(/[\s,;:()[\]—–]+/).filter((word) => word !== '' && !JOINER.test(word));
}

/** A slash joins ids, as in J01/J02, unless it is part of one or of a path. */
function idsIn(word: string, topics: Topics): string[] {
  const whole = topicNamed(word, topics);
  if (whole !== undefined) return [whole];
  const parts = word.split('/').map((part) => topicNamed(part, topics));
  return parts.every((part) => part !== undefined) ? parts : [];
}
