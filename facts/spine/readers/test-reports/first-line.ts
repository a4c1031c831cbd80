import { stripVTControlCharacters } from 'node:util';

const LONGEST = 200;

/** A tool's message, short and free of colour codes, to be quoted in a finding. */
export function firstLine(message: string): string {
  const [line] = stripVTControlCharacters(message).trim().split(/\r?\n/, 1);
  return line.length > LONGEST ? `${line.slice(0, LONGEST)}…` : line;
}
