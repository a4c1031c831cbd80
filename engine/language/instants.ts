const ISO_8601 = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/;

/** Milliseconds since 1970. A time of day needs a zone; a bare date is midnight in UTC. */
export function parseInstant(text: string): number | undefined {
  const day = ISO_8601.exec(text)?.[1];
  const instant = day === undefined ? NaN : Date.parse(text);
  if (day === undefined || Number.isNaN(instant)) return undefined;
  // Date.parse rolls 30 February over into March.
  return new Date(day).toISOString().startsWith(day) ? instant : undefined;
}
