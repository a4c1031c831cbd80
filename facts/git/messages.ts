const KEYWORD = String.raw`(?<![\w/-])(?<!(?:\bnot|n't|\bpartial(?:ly)?|\bpartly) )(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)`;
const ISSUE = String.raw`https?://[^\s<>()]+/(?:issues/\d+|browse/[A-Z][A-Z0-9_]+-\d+)|(?:[\w.-]+/[\w.-]+)?#\d+|[A-Z][A-Z0-9_]+-\d+`;
const CLOSING = new RegExp(
  String.raw`${KEYWORD}:? +(?:(?:issue|bug)s? +)?((?:(?:${ISSUE})(?![\w-]|\.\d)(?:,? and |, ?)?)+)`,
  'gi',
);
/** As in "SHOP-12: Fix the total" and "fix(SHOP-12): round the total". */
const KEY_IN_SUBJECT = /^(?:\[?([A-Z][A-Z0-9_]+-\d+)\]?[: -]+[Ff]ix(?:e[sd])?\b|fix\(([A-Z][A-Z0-9_]+-\d+)\))/;
/** These are shaped like a Jira key. */
const STANDARD = /^(?:UTF|UCS|ISO|SHA|MD|AES|RFC|PEP|CVE|CWE|GHSA|HTTP|TLS|ES|IE|X86|ECMA|IEEE|CRC|BASE|WIN|CP)-/;
export const ADVISORY = /\b(?:CVE-\d{4}-\d{4,}|GHSA(?:-[2-9cfghjmpqrvwx]{4}){3})\b/gi;
/** Another's words: a quotation, or the subject of what is reverted. */
const QUOTED = /^[ \t]*>.*$|^(?:\* )?revert(?::? ["'“]|(?:\(.*?\))?!?: ).*$/gim;
const TRAILER = /^([A-Za-z][\w-]*|BREAKING CHANGE): +(\S.*)$/;

export function subjectOf(message: string): string {
  return message.split('\n', 1)[0].trim();
}

/** As in Conventional Commits: "fix(parser): …" has the type fix and the scope parser. */
export function typeOf(message: string): [type: string, scope: string] | undefined {
  const [, type, scope = ''] = /^([A-Za-z]+)(?:\((.*?)\))?!?: /.exec(message) ?? [];
  return type ? [type.toLowerCase(), scope.toLowerCase()] : undefined;
}

/** The issues that a message says it fixes, as `#12`, `owner/name#12` or `SHOP-12`. An address gives its last part. */
export function fixesIn(message: string): string[] {
  const own = message.replace(QUOTED, '');
  const written = [...own.matchAll(CLOSING)].flatMap(([, list]) => list.match(new RegExp(ISSUE, 'g')) ?? []);
  const issues = [...written, ...(KEY_IN_SUBJECT.exec(own)?.slice(1).filter(Boolean) ?? [])].map((issue) =>
    issue.replace(/^http.*\/issues\//, '#').replace(/^http.*\//, ''),
  );
  return [...new Set(issues)].filter((issue) => !STANDARD.test(issue));
}

export function advisoriesIn(message: string): string[] {
  const spelled = (id: string) => id.toLowerCase().replace(/^[a-z]+/, (kind) => kind.toUpperCase());
  return [...new Set(message.match(ADVISORY)?.map(spelled))];
}

/** The `Key: value` lines of the last paragraph, unless that is the subject's. */
export function trailersIn(message: string): [key: string, value: string][] {
  const last =
    message
      .trim()
      .split(/\n\s*\n/)
      .slice(1)
      .at(-1) ?? '';
  return last
    .replace(/\r?\n[ \t]+/g, ' ')
    .split('\n')
    .flatMap((line): [string, string][] => {
      const [, key, value] = TRAILER.exec(line.trim()) ?? [];
      return key ? [[key.toLowerCase(), value]] : [];
    });
}

/** The issues that a test's name or annotation names, spelled as `fixesIn` spells them. */
export function issuesIn(text: string): string[] {
  const numbers = text.matchAll(/(?:#|^(?=\d+$)|(?:issues?|bug|(?<![a-z])gh|regression|ticket)[ _/#-]*)(\d+)/gi);
  const keys = text.matchAll(/([A-Za-z][A-Za-z\d]+)[_-](\d+)/g);
  return [
    ...Array.from(numbers, ([, number]) => `#${number}`),
    ...Array.from(keys, ([, project, number]) => `${project.replace(/^Test(?=[A-Z])/, '').toUpperCase()}-${number}`),
  ];
}
