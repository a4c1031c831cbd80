import { DEFAULT_PROJECT } from '../project/project-file';
import type { Discovery } from './discover';
import { type FoundSource, isoSeconds, UNVERSIONED } from './report-sources';
import type { Repository } from './repository';

const WIDTH = 100;
const OWN_OBLIGATIONS = ['all-tests', 'fixed-defects'];

/** YAML allows some characters only as escapes, and its older readers break a line at others. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\ufeff]/gu;

/** The project file for what was discovered. `schema` is the address of its JSON Schema. */
export function projectText(discovery: Discovery, schema: string): string {
  const isPlain = discovery.repository?.head && discovery.sources.length === 0;
  return `# yaml-language-server: $schema=${schema}\n${isPlain ? DEFAULT_PROJECT : longForm(discovery)}`;
}

/** The default project with room for more sources, and without what needs a commit where there is none. */
function longForm({ repository, candidate, sources, undeclared, tracksDefects }: Discovery): string {
  const head = repository?.head;
  const sourceLines = [
    ...(head ? ['  - { kind: git, path: . }', '  - { kind: captures }'] : []),
    ...sources.flatMap(sourceEntry),
  ];
  const named = undeclared.filter((id) => !OWN_OBLIGATIONS.includes(id));
  const lines = [
    'version: 1',
    ...(head ? [] : comment(`ASSUMED: ${aboutCandidate(candidate)}`, '')),
    `release: { candidate: ${scalar(candidate)}${head ? ', since: last-tag' : ''} }`,
    'policy: { as_of: now }',
    sourceLines.length > 0 ? 'sources:' : 'sources: []',
    ...sourceLines,
    'obligations:',
    `  - { id: all-tests, matching: ['*']${head ? ', evidence_from: unchanged' : ''} }`,
    ...(named.length > 0 ? ['  # Your exports name these. Each is unsupported until it lists its tests.'] : []),
    ...named.map((id) => `  - { id: ${scalar(id)}, tests: [] }`),
    ...(tracksDefects || undeclared.includes('fixed-defects') ? defectsEntry(repository) : []),
  ];
  return `${lines.join('\n')}\n`;
}

/** Why the candidate is not HEAD. */
export function aboutCandidate(candidate: string): string {
  const what = candidate === UNVERSIONED ? 'a mere name for the code as it is now' : 'the commit of the newest report';
  return `No git commit was found here, so the candidate is ${what}. Once there is one, remove bgstm.yaml and run init again.`;
}

function sourceEntry({ entry, assumptions }: FoundSource): string[] {
  const { kind, path } = entry;
  const pins = (['sha', 'sha_file', 'timezone', 'time', 'expect'] as const).flatMap((option) => {
    const value = entry[option];
    if (value === undefined) return [];
    return [...comment(`ASSUMED: ${assumptions[option]}`, '    '), `    ${option}: ${scalar(value)}`];
  });
  return [
    `  - kind: ${kind}`,
    ...(typeof path === 'string' ? [`    path: ${scalar(path)}`] : list('path', path)),
    ...pins,
  ];
}

function defectsEntry({ lastRelease }: Repository = {}): string[] {
  const since = lastRelease
    ? [
        ...comment(`Fixes from before ${lastRelease.tag}, the last release, are left out.`, '    '),
        `    since: ${isoSeconds(lastRelease.time)}`,
      ]
    : ['    # No earlier release tag was found. To leave out old fixes, add a date, as in "since: 2026-01-31".'];
  return [
    '  # Each fixed defect in the sources needs a passing test that verifies it.',
    '  - id: fixed-defects',
    '    applies_to: fixed-defects',
    ...since,
  ];
}

function list(key: string, items: readonly string[]): string[] {
  const texts = items.map(scalar);
  const inline = `    ${key}: [${texts.join(', ')}]`;
  return inline.length <= WIDTH ? [inline] : [`    ${key}:`, ...texts.map((text) => `      - ${text}`)];
}

function comment(text: string, indent: string): string[] {
  const lines: string[] = [];
  for (const word of escaped(text).split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= WIDTH) lines[lines.length - 1] = joined;
    else lines.push(`${indent}# ${word}`);
  }
  return lines;
}

/** Bare only where no YAML reader could take it for anything but this text. A JSON string is a YAML one too. */
function scalar(text: string): string {
  const bare = /^[a-z][\w./*-]*$/i.test(text) && !/^(true|false|null|yes|no|on|off|y|n)$/i.test(text);
  return bare ? text : escaped(JSON.stringify(text));
}

function escaped(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
