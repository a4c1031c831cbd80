import { markdownCell as prose } from '../formats/markdown/text';
import { safeText } from '../text/safe-text';
import { byModule, type Catalogue, type RelationEntry } from './catalogue';
import { signatureOf } from './text';

const code = (text: string) => (/[`|]/.test(text) ? prose(text) : `\`${safeText(text)}\``);
const row = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
/** Columns are not padded, so that a change to one row changes one line. */
const table = (heads: readonly string[], rows: readonly string[][]) => [
  '',
  '<!-- prettier-ignore -->',
  ...[heads, heads.map(() => '---'), ...rows].map(row),
];

/** It names no file or line, so that it changes only when a declaration does. */
export function* referencePage(catalogue: Catalogue): Iterable<string> {
  const { pack, relations } = catalogue;
  yield* [
    '# Relations',
    '',
    `The relations of the ${code(pack)} pack, as \`bgstm rules --format markdown\` writes them from their declarations.`,
  ];
  yield 'In a sentence, `{column}` stands for a value, and a part in square brackets is left out when its value is empty.';
  yield* section(
    'Stable inputs',
    `The sources fill these, and ${code(`bgstm/${pack}`)} exports them.`,
    relations.filter((each) => each.stable && each.input),
  );
  yield* section(
    'Stable derived relations',
    `Rules derive these, and ${code(`bgstm/${pack}`)} exports them.`,
    relations.filter((each) => each.stable && !each.input),
  );
  yield* section(
    'Other relations',
    "These can be queried too. The pack's own may change from one version to the next.",
    relations.filter((each) => !each.stable),
  );
  yield* findingTable(catalogue);
  yield* vocabularies(relations);
}

export function* detailPage(part: Catalogue): Iterable<string> {
  yield `# ${prose((part.findings[0] ?? part.relations[0]).name)}`;
  yield* findingTable(part);
  for (const { name, sentence, declaration, rules, read_by } of part.relations) {
    yield* ['', `## ${code(name)}`, ...(sentence ? ['', `Meaning: ${prose(sentence)}`] : [])];
    yield* ['', '```prolog', safeText(declaration), ...rules.map(({ text }) => safeText(text)), '```', ''];
    yield `Read by: ${[...new Set(read_by.map(({ relation }) => code(relation)))].join(', ') || 'no rule'}.`;
  }
  yield* vocabularies(part.relations);
}

function* section(title: string, lead: string, relations: readonly RelationEntry[]): Iterable<string> {
  if (relations.length === 0) return;
  yield* ['', `## ${title}`, '', lead];
  const rows = byModule(relations).flatMap(([module, members]) =>
    members.map((each) => [prose(module), code(signatureOf(each)), prose(each.sentence ?? '')]),
  );
  yield* table(['Module', 'Relation', 'Sentence'], rows);
}

function findingTable({ findings }: Catalogue): string[] {
  const rows = findings.map(({ name, severity, claim, evidence }) => [
    code(name),
    severity,
    prose(claim),
    evidence.map(code).join(', '),
  ]);
  return rows.length === 0 ? [] : ['', '## Finding rules', ...table(['Rule', 'Severity', 'Claim', 'Raised by'], rows)];
}

function vocabularies(relations: readonly RelationEntry[]): string[] {
  const fixed = new Map(
    relations.flatMap(({ columns }) =>
      columns.flatMap(({ type, vocabulary }) => (vocabulary ? [[type, vocabulary] as const] : [])),
    ),
  );
  const rows = [...fixed]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([type, values]) => [code(type), values.map((value) => code(JSON.stringify(value))).join(', ')]);
  return rows.length === 0
    ? []
    : [
        '',
        '## Vocabularies',
        '',
        'A column of one of these types holds no other value.',
        ...table(['Type', 'Values'], rows),
      ];
}
