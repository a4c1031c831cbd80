/** The --format of a command that writes one document, as text by default. */
export function formatFlag(choices: readonly string[]) {
  return { type: 'string', choices, default: 'text' as string, describe: 'Form of the output' } as const;
}
