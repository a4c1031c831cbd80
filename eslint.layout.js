// Two ESLint rules that keep the layout of docs/internals/architecture.md. Both count types and lazy `require`s.
const { existsSync, readdirSync, readFileSync } = require('node:fs');
const { join, posix, relative, sep } = require('node:path');
const { preProcessFile } = require('typescript');

const PACK = '(spine|golden|readiness|qa|parity|trial)';
const COMMON_FACTS = `facts/(?!${PACK}/)`;
const COMMON_CLI = `cli/(?!${PACK}/)`;
const COMMON_RULES = 'rules/(shared|runtime|packs)';

/** The first row that fits a file says what it may import. `$1` is the file's own pack. */
const MAY_IMPORT = [
  ['engine/', ['engine/'], 'engine/ imports nothing else of ours'],
  ['schemas/', ['schemas/'], 'schemas/ imports nothing else of ours'],
  [`facts/${PACK}/`, ['engine/', 'schemas/', COMMON_FACTS, 'facts/$1/'], "A pack's facts know no rules or other pack"],
  ['facts/', ['engine/', 'schemas/', COMMON_FACTS], 'What all readers share knows no pack'],
  ['rules/shared/', ['engine/', COMMON_FACTS, 'rules/shared/'], 'rules/shared/ knows no pack and no runtime'],
  [
    `rules/${PACK}/`,
    [
      'engine/(?!index|language/(builder|column-types|modules|operators))',
      COMMON_FACTS,
      '(facts|rules)/$1/',
      'rules/shared/(?!finding)',
    ],
    "A pack's rules import their own facts, each other and rules/shared/, the language from rules/shared/language",
  ],
  ['rules/packs', ['engine/', 'rules/shared/', `rules/${PACK}/(pack|index)`], 'The registry only names the packs'],
  ['rules/', ['engine/', COMMON_FACTS, COMMON_RULES], 'The runtime reaches packs only through rules/packs.ts'],
  [
    `cli/${PACK}/`,
    ['engine/', 'schemas/', COMMON_FACTS, COMMON_RULES, COMMON_CLI, '(facts|rules|cli)/$1/'],
    "A pack's commands know no other pack",
  ],
  ['cli/commands.ts', ['cli/'], 'The list of commands only names them'],
  [
    'cli/',
    ['engine/', 'schemas/', COMMON_FACTS, COMMON_RULES, COMMON_CLI],
    'What belongs to one pack goes in cli/PACK/',
  ],
];

const nameOf = (path) => relative(__dirname, path).replaceAll(sep, '/');

function importsOf(file, text = readFileSync(join(__dirname, file), 'utf8')) {
  return preProcessFile(text, true, true).importedFiles.flatMap(({ fileName, pos }) => {
    const path = posix.join(posix.dirname(file), fileName);
    const candidates = fileName.startsWith('.') ? [`${path}.ts`, `${path}/index.ts`] : [];
    const target = candidates.find((each) => existsSync(join(__dirname, each)));
    return target ? { target, pos } : [];
  });
}

/** The two entries of one folder, each a file or a folder, between which an import runs. */
function siblingsOf(file, target) {
  const [from, to] = [file.split('/'), target.split('/')];
  const depth = from.findIndex((part, at) => part !== to[at]) + 1;
  return [from, to].map((parts) => parts.slice(0, depth).join('/'));
}

const edges = new Map();

function siblingsImportedBy(entry) {
  if (!edges.has(entry)) {
    const inside = entry.endsWith('.ts') ? [''] : readdirSync(join(__dirname, entry), { recursive: true });
    const files = inside.map((name) => nameOf(join(__dirname, entry, name))).filter((file) => file.endsWith('.ts'));
    const pairs = files.flatMap((file) => importsOf(file).map(({ target }) => siblingsOf(file, target)));
    edges.set(entry, new Set(pairs.flatMap(([from, to]) => (from === entry ? to : []))));
  }
  return edges.get(entry);
}

function cycleFault(file, target) {
  const [from, to] = siblingsOf(file, target);
  const routes = new Map([[to, [from, to]]]);
  for (const [entry, route] of routes) {
    for (const next of siblingsImportedBy(entry)) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return routes.has(from) && `This import closes a circle: ${routes.get(from).join(' → ')}.`;
}

function boundaryFault(file, target) {
  const [place, allowed, reason] = MAY_IMPORT.find(([each]) => new RegExp(`^${each}`).test(file));
  const [, pack] = new RegExp(`^${place}`).exec(file);
  return !new RegExp(`^(${allowed.join('|').replaceAll('$1', pack)})`).test(target) && `${reason}.`;
}

const ruleOf = (faultOf) => ({
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const file = nameOf(filename);
      for (const { target, pos } of importsOf(file, sourceCode.text)) {
        const message = faultOf(file, target);
        if (message) report({ message, loc: sourceCode.getLocFromIndex(pos) });
      }
    },
  }),
});

module.exports = { rules: { boundaries: ruleOf(boundaryFault), 'no-cycles': ruleOf(cycleFault) } };
