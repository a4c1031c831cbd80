import type { Discovery } from './discover';
import { type FoundSource, isoSeconds, UNVERSIONED } from './report-sources';
import type { Repository } from './repository';
import type { Starters } from './starter-obligations';

const WIDTH = 100;
const ABOUT_HEAD = 'The commit that is judged. HEAD follows the checkout.';

/** It is reported as unsupported, which tells the user what to do next. */
const EMPTY_OBLIGATION = [
  '  - id: tests',
  '    # The ids of the tests that must pass, such as [TC-001, TC-002].',
  '    tests: []',
];

/** YAML allows some characters only as escapes, and its older readers break a line at others. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\ufeff]/gu;

/** The project file for what was discovered. `schema` is the address of its JSON Schema. */
export function projectText({ repository, candidate, sources, starters }: Discovery, schema: string): string {
  const sourceLines = [...(repository?.head ? ['  - { kind: git, path: . }'] : []), ...sources.flatMap(sourceEntry)];
  const lines = [
    `# yaml-language-server: $schema=${schema}`,
    'version: 1',
    '',
    'release:',
    `  id: ${scalar(repository?.version ?? 'next')}`,
    ...comment(candidate === 'HEAD' ? ABOUT_HEAD : `ASSUMED: ${aboutCandidate(candidate)}`, '  '),
    `  candidate: ${scalar(candidate)}`,
    '',
    '# Where the evidence is. "bgstm sources" shows what each one gives.',
    ...(sourceLines.length > 0 ? ['sources:', ...sourceLines] : ['# sources:']),
    ...(sources.length > 0 ? [] : ['  # - { kind: playwright, path: reports/*.json }']),
    '',
    '# What must be shown before the release. Rename and regroup these by the risks that they cover.',
    'obligations:',
    ...starterEntries(starters),
    ...defectsEntry(repository),
  ];
  return `${lines.join('\n')}\n`;
}

/** Why the candidate is not HEAD. */
export function aboutCandidate(candidate: string): string {
  const what = candidate === UNVERSIONED ? 'a mere name for the code as it is now' : 'the commit of the newest report';
  return `No git commit was found here, so the candidate is ${what}. Once there is one, add a git source and write HEAD.`;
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

function starterEntries({ obligations, untagged, unlisted, inExports, undeclared }: Starters): string[] {
  const notes = [
    untagged > 0 && 'A test with no id is known by its file and titles. Put an id such as TC-001 in its title.',
    unlisted > 0 &&
      `Tests not listed: ${unlisted}. One that fails on the candidate blocks all the same; one that is missing does not.`,
  ].filter((note) => note !== false);
  return [
    ...notes.flatMap((note) => comment(note, '  ')),
    ...(obligations.length > 0 || inExports > 0 ? [] : EMPTY_OBLIGATION),
    ...obligations.flatMap(({ id, tests }) => [`  - id: ${scalar(id)}`, ...list('tests', tests)]),
    ...(undeclared.length > 0 ? ['  # Your exports name these. Each is unsupported until it lists its tests.'] : []),
    ...undeclared.map((id) => `  - { id: ${scalar(id)}, tests: [] }`),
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

/** Short items share lines, and long ones have a line each. */
function list(key: string, items: readonly string[]): string[] {
  const texts = items.map(scalar);
  const inline = `    ${key}: [${texts.join(', ')}]`;
  if (inline.length <= WIDTH) return [inline];
  if (texts.some(({ length }) => length > WIDTH / 4)) return [`    ${key}:`, ...texts.map((text) => `      - ${text}`)];
  return [
    `    ${key}: [`,
    ...fill(
      texts.map((text) => `${text},`),
      '      ',
    ),
    '    ]',
  ];
}

function comment(text: string, indent: string): string[] {
  return fill(escaped(text).split(' '), `${indent}# `);
}

function fill(words: readonly string[], margin: string): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= WIDTH) lines[lines.length - 1] = joined;
    else lines.push(margin + word);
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
