import type { Location } from '../problems';

/**
 * Where `callee` was called from. The stack is formatted only when someone asks, which is rare and slow;
 * by then the host's source-map support, if any, has turned it into a place in the TypeScript.
 */
export function callSite(callee: (...parameters: never[]) => unknown): () => Location | undefined {
  const trace: { stack?: string } = {};
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 1;
  Error.captureStackTrace(trace, callee);
  Error.stackTraceLimit = limit;
  return () => {
    const frame = /^\s*at (?:.*? \((.+):(\d+):(\d+)\)|(.+):(\d+):(\d+))$/m.exec(trace.stack ?? '');
    if (!frame) return undefined;
    const [file, line, column] = frame[1] === undefined ? frame.slice(4) : frame.slice(1);
    return { file, line: Number(line), column: Number(column) };
  };
}

/** Gives a node a `location` that is worked out on first use, and that copies and comparisons leave out. */
export function located<Node extends object>(node: Node, locate: () => Location | undefined): Node {
  return Object.defineProperty(node, 'location', { get: locate });
}
