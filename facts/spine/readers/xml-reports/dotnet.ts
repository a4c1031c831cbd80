const FRAMEWORK_FOLDER = /^.*[\\/_](net(?:coreapp|standard)?\d[\d.]*(?:-[a-z]+[\d.]*)?)[\\/_]/i;

export const HIDDEN_RETRIES = 'A test that its framework retries shows only its last attempt, so it may be flaky.';

/** A project with several target frameworks runs each test once for each, from a folder of that name. */
export function frameworkOf(assemblyPath = ''): string | undefined {
  return FRAMEWORK_FOLDER.exec(assemblyPath)?.[1].toLowerCase();
}

/** Some runners put the class before a test's name. */
export function withoutClass(name: string, className: string): string {
  return className !== '' && name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
}

/** The time of day is in the machine's culture, which may separate it with dots. */
export function dateAndTime(date: string | undefined, time: string | undefined): string | undefined {
  return date && time ? `${date} ${time.replace(/^(\d+)\.(\d+)\./, '$1:$2:')}` : undefined;
}
