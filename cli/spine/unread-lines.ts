import type { Unread } from '../../facts/spine/discovery/unread-files';
import { listWithin, wrap } from '../text/layout';
import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';

const INDENT = '    ';

/** Two lines for each format, however many files it has, unless `all` are asked for. */
export function unreadLines(unread: readonly Unread[], all: boolean, { width, colors }: Terminal): string[] {
  if (unread.length === 0) return [];
  const groups = unread.map((group) => {
    const names = group.files.map(safeText);
    const listed = all ? names : [listWithin(names, width - INDENT.length)];
    const lines = [...wrap(about(group), '  ', width), ...listed.map((text) => INDENT + text)];
    return { lines, isCut: listed.join(', ') !== names.join(', ') };
  });
  return [
    '',
    colors.bold('Not read, so a failure in them is not seen'),
    ...groups.flatMap(({ lines }) => lines),
    ...(groups.some(({ isCut }) => isCut) ? ['  "bgstm sources --all" names every file.'] : []),
  ];
}

function about({ kind, format }: Unread): string {
  if (kind) return `In no source. If they belong to this release, add them with "kind: ${kind}".`;
  if (format) return `${format}, which bgstm can't read. Have the tool write JUnit XML, if it does not already.`;
  return 'Empty, an error, a broken link or no known format.';
}
