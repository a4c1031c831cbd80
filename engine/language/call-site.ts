import type { Location } from '../problems';

/**
 * Where `callee` was called from. The stack is formatted only when someone asks, which is rare and slow. Our own
 * frames become places in the TypeScript here, and a user's through the host's source-map support, if any.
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
    const { sourcePlace } = require('./source-place') as typeof import('./source-place');
    return sourcePlace(file, Number(line), Number(column));
  };
}

const locators = new WeakMap<object, () => Location | undefined>();

/** One getter for all nodes: V8 makes a slow dictionary of an object that has a getter of its own. */
const LOCATION = {
  get(this: object) {
    return locators.get(this)?.();
  },
};

/** Gives a node a `location` that is worked out on first use, and that copies and comparisons leave out. */
export function located<Node extends object>(node: Node, locate: () => Location | undefined): Node {
  locators.set(node, locate);
  return Object.defineProperty(node, 'location', LOCATION);
}
