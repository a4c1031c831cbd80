import type { FoundTest } from './test-finder';

const COMMAND = ['npx', 'playwright', 'test'];
/** Past this a command line may be refused, and the whole project is run instead. */
const LONGEST_PATTERN = 7000;
/** Playwright matches the project, the file and the titles joined by spaces, each with its tags after it. */
const TAGS = '( @\\S+)*';

/** A test to run. One that no report has held is known by its id alone. */
export interface Selection extends Partial<FoundTest> {
  readonly id: string;
  readonly project: string;
}

/** One command for each set of projects that run the same tests, as unquoted words. With no selection, all run. */
export function playwrightCommands(selections: readonly Selection[]): string[][] {
  if (selections.length === 0) return [COMMAND];
  const projectsByPattern = new Map<string, string[]>();
  for (const project of [...new Set(selections.map((each) => each.project))].sort()) {
    const patterns = new Set(selections.filter((each) => each.project === project).map(patternOf));
    const joined = [...patterns].sort().join('|');
    const pattern = joined.length > LONGEST_PATTERN ? '' : joined;
    projectsByPattern.set(pattern, [...(projectsByPattern.get(pattern) ?? []), project]);
  }
  return [...projectsByPattern].map(([pattern, projects]) => [
    ...COMMAND,
    ...(projects.includes('') ? [] : projects.flatMap(projectFlag)),
    ...(pattern ? ['--grep', pattern] : []),
  ]);
}

function projectFlag(project: string): string[] {
  return project.startsWith('-') ? [`--project=${project}`] : ['--project', project];
}

/** By id where a title or tag holds it. An annotation is out of the reach of --grep. */
function patternOf({ id, titles, tags = [] }: Selection): string {
  const byId = `${/^\w/.test(id) ? '\\b' : '(^|\\W)'}${literal(id)}${/\w$/.test(id) ? '\\b' : '(\\W|$)'}`;
  if (!titles) return id.includes(' > ') ? byTitles(id.split(' > ')) : byId;
  return new RegExp(byId).test([...titles, ...tags].join(' ')) ? byId : byTitles(titles);
}

function byTitles([file, ...titles]: readonly string[]): string {
  const path = file.split(/[\\/]/).map(literal).join('[\\\\/]');
  return `(^| )${[path, ...titles.map(literal)].join(`${TAGS} `)}${TAGS}$`;
}

/** What does not print is written as an escape, so that the pattern stays on one line in any shell. */
function literal(text: string): string {
  return text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(
      /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
      (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}
