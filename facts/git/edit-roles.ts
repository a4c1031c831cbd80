import type { FileChange } from './range';

export type EditRole = 'code' | 'tests' | 'docs' | 'tooling' | 'versions';

/** By the customs of the common languages. The first that fits holds. */
const BY_PATH: readonly (readonly [EditRole, RegExp])[] = [
  ['tooling', /^\.|(?:^|\/)\.[^/]+$|^ci\//],
  ['tests', /(?:^|\/)(?:[\w-]+[_.-])?(?:tests?|specs?)\/|(?:^|\/)(?:__tests__|__snapshots__|testdata|e2e|cypress)\//i],
  ['tests', /(?:^|[/._-])(?:tests?|spec|test-d|cy)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest\.py)$|\.(?:feature|bats)$/],
  ['tests', /[a-z\d](?:Tests?|IT|Spec)\.\w+$|(?:^|\/)src\/\w+Test\//],
  ['versions', /(?:^|\/)(?:package\.json|go\.(?:mod|sum)|pom\.xml|Gemfile|VERSION|(?:Cargo|pyproject)\.toml)$/],
  ['versions', /[.-]lock(?:\.json|\.yaml)?$|(?:^|\/)requirements[^.]*\.(?:txt|in)$/],
  ['docs', /^(?:docs?|documentation|website|_?examples?|benchmarks?)\/|\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$/i],
  ['docs', /(?:^|\/)(?:README|CHANGE(?:S|LOG)|HISTORY|NEWS|LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS)(?:\.txt)?$/],
  ['tooling', /(?:^|\/)(?:Jenkinsfile|Makefile|MANIFEST\.in|tox\.ini|setup\.cfg|(?:appveyor|azure-pipelines)\.yml)$/],
];
const COMMENT = /^\s*(?:$|\/\/|\/\*(?!.*\*\/\s*\S)|\*\/\s*$|\*(?: |$)|#(?: |$))/;
/** Rust keeps tests beside the code. */
const INLINE_TEST = /^\s*#\[(?:\w+::)?(?:test|rstest)\b/;

/** What kind of work a change to a file is, by the file's path and the lines that changed. */
export function rolesOf({ file, added, removed }: FileChange): EditRole[] {
  const byPath = BY_PATH.find(([, pattern]) => pattern.test(file));
  if (byPath) return [byPath[0]];
  if (added.some(({ text }) => INLINE_TEST.test(text))) return ['code', 'tests'];
  if (added.length + removed.length === 0) return ['code'];
  const [gained, lost] = [added, removed].map((lines) => lines.filter(({ text }) => !COMMENT.test(text)));
  if (gained.length + lost.length === 0) return ['docs'];
  const remark = /\.(?:pyi?|rb|sh)$/.test(file) ? /\s# [^'"`]*$/ : /\s\/\/ [^'"`]*$/;
  const isSameBut = (without: (text: string) => string) =>
    gained.length === lost.length &&
    gained.every(({ text }, at) => text !== lost[at].text && without(text) === without(lost[at].text));
  return [
    isSameBut((text) => text.replace(remark, '').trimEnd()) ? 'docs' : isSameBut(withoutVersions) ? 'versions' : 'code',
  ];
}

function withoutVersions(text: string): string {
  return text.replace(/version/i.test(text) ? /\d+\.\d[\w.+-]*/g : /(?<![\d.])\d+\.\d+\.\d+(?!\.?\d)[\w.+-]*/g, '');
}
