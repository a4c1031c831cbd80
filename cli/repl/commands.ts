import { refuse } from '../../engine/problems';
import { assessEvaluation, outcomeOf } from '../../rules/runtime/assess/assess';
import type { Evaluation } from '../../rules/shared/pack';
import { reported } from '../../rules/shared/relations';
import { explainTarget } from '../explain/explain-target';
import { EXTENT_FLAGS, extentOf, type Extent } from '../flags/extent-flags';
import { parseLimit } from '../flags/parse-limit';
import { textExplanation } from '../formats/text-explanation';
import { textReport } from '../formats/text-report';
import { catalogueOf } from '../rules/catalogue';
import { rulesLines } from '../rules/rules-lines';
import { counted, padEnd } from '../text/layout';
import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Session } from './session';

const FLAG = String.raw`--(?:(unfold|absences)|(limit|depth|steps|rows)(?:=|\s+|$)(\S*))`;
/** Flags stand only at the ends, since the subject of a finding may hold anything. */
const FLAG_AT_AN_END = new RegExp(String.raw`^${FLAG}(?:\s+|$)|\s${FLAG.replace('\\S', `[^\\s"')]`)}$`);

export interface Context {
  readonly session: Session;
  readonly terminal: Terminal;
  readonly cwd: string;
}

interface SessionCommand {
  readonly argument?: string;
  readonly summary: string;
  readonly run: (argument: string, context: Context) => Iterable<string>;
}

export const COMMANDS: ReadonlyMap<string, SessionCommand> = new Map<string, SessionCommand>([
  [
    'why',
    {
      argument: 'FACT|FINDING',
      summary: 'Prove it, or say why not; takes --depth and the other limits of explain',
      run: why,
    },
  ],
  ['rules', { argument: '[NAME]', summary: 'List the relations, or show the rules of one', run: rules(false) }],
  ['graph', { argument: '[NAME]', summary: 'Draw what a relation depends on', run: rules(true) }],
  ['check', { argument: '[all]', summary: "Judge the release, with the session's rules and facts", run: check }],
  ['list', { summary: 'Show what the session has defined', run: list }],
  [
    'undo',
    { summary: 'Take back the last definition', run: (_, { session }) => linesOf(`Took back: ${session.undo()}`) },
  ],
  ['reload', { summary: 'Read the project again, and keep the definitions', run: reload }],
  ['limit', { argument: '[N]', summary: 'Show at most so many rows or proofs', run: limit }],
  ['help', { summary: 'Show this', run: help }],
  ['quit', { summary: 'Leave; so do exit and Ctrl-D', run: () => [] }],
]);

const FORMS = [
  ['relation(X), !other(X)', 'Ask a query'],
  ['mine(X) :- relation(X).', 'Add a rule; it may take several lines, and needs no .decl'],
  ['mine("a").', 'Add a fact; without the full stop it is a query'],
];

export function findingIds({ model }: Evaluation): string[] {
  return model.rows({ relation: reported, values: [] }).map(([rule, subject]) => `${rule}:${subject}`);
}

function* why(argument: string, { session, terminal }: Context): Iterable<string> {
  const { target, extent } = parseWhy(argument, session.limit);
  const explanation = { ...explainTarget(session.evaluation, target, extent), projectArguments: [] };
  for (const line of textExplanation(explanation, terminal)) yield inSessionTerms(line);
}

function rules(graph: boolean): SessionCommand['run'] {
  return (name, { session: { evaluation }, terminal, cwd }) => {
    const catalogue = catalogueOf({ ...evaluation, program: evaluation.model.program }, cwd);
    return rulesLines(catalogue, { name: name || undefined, graph, format: 'text' }, terminal);
  };
}

function* check(argument: string, { session, terminal }: Context): Iterable<string> {
  if (!/^((--)?all)?$/.test(argument)) refuse(`check can't take "${argument}".`, 'Write check, or check all.');
  const { evaluation, definitions } = session;
  const assessment = assessEvaluation(evaluation);
  const outcome = outcomeOf(evaluation, assessment.verdict);
  if (definitions.length > 0) {
    yield terminal.colors.yellow(
      `With ${counted(definitions.length, 'definition')} of this session: not the project's verdict.`,
    );
  }
  const report = { evaluation, assessment, outcome, all: argument !== '', projectArguments: [] };
  for (const line of textReport(report, terminal)) yield inSessionTerms(line);
}

/** A command run in a shell would not see the session's definitions. */
function inSessionTerms(line: string): string {
  return line
    .replace(/^(\S.*: +)bgstm explain /, '$1why ')
    .replace(/^((?:Every finding|Questions answered| +\+ \d+ more): +)bgstm check --all/, '$1check all');
}

function list(_: string, { session: { definitions } }: Context): string[] {
  return definitions.length > 0 ? definitions.flatMap(linesOf) : ['The session has defined nothing.'];
}

function reload(_: string, { session }: Context): string[] {
  session.reload();
  return [`Reloaded, with ${counted(session.definitions.length, 'definition')} of this session.`];
}

function limit(argument: string, { session }: Context): string[] {
  session.limit = parseLimit(argument || undefined, 'limit') ?? session.limit;
  return [`An answer shows at most ${counted(session.limit, 'row')}.`];
}

function help(): string[] {
  const commands = [...COMMANDS].map(([name, { argument = '', summary }]) => [`${name} ${argument}`, summary]);
  return [...FORMS, ...commands].map(([form, summary]) => `${padEnd(form, 25)}${summary}`);
}

function linesOf(text: string): string[] {
  return text.split('\n').map(safeText);
}

/** What follows `why`: a target, bare or quoted as for a shell, with the flags by which `explain` shows more or less. */
function parseWhy(argument: string, limit: number): { target: string; extent: Extent } {
  const flags = new Map([['limit', String(limit)]]);
  let rest = argument.trim();
  for (let match; (match = FLAG_AT_AN_END.exec(rest)); rest = rest.replace(FLAG_AT_AN_END, '').trim()) {
    const [name, value = ''] = match.slice(1).filter((part) => part !== undefined);
    flags.set(name, value);
  }
  const unknown = /[)']\s+(--[\w-]+)[^"')]*$/.exec(rest)?.[1];
  if (unknown) refuse(`why has no flag ${unknown}.`, `It takes --${Object.keys(EXTENT_FLAGS).join(', --')}.`);
  const target = rest
    .replace(/^not\s+/, '')
    .replace(/^'(.*)'$/s, (_, quoted: string) => quoted.replaceAll(`'\\''`, "'"));
  const extent = extentOf({
    unfold: flags.has('unfold'),
    absences: flags.has('absences'),
    limit: flags.get('limit'),
    depth: flags.get('depth'),
    steps: flags.get('steps'),
    rows: flags.get('rows'),
  });
  if (!target) refuse('why needs a fact or a finding id.', 'Write why relation("value"), or why RULE:SUBJECT.');
  return { target, extent };
}
