/** The words that give these flags again. A value that starts with a dash is joined on, or it would be read as a flag. */
export function argumentsOf<Name extends string>(
  options: { readonly [Each in NoInfer<Name>]?: string | readonly string[] },
  names: readonly Name[],
): string[] {
  return names.flatMap((name) => {
    const values: readonly string[] = [options[name] ?? []].flat();
    return values.flatMap((value) => (value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value]));
  });
}
