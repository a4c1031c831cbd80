import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { MAIN, writeFiles } from '../../support/cli';

const children = [];
afterAll(() => children.forEach((child) => child.kill()));

/** Asks until the answer suits. */
export async function until(ask, suits: (answer) => unknown = Boolean) {
  for (const end = Date.now() + 90_000; ; await sleep(25)) {
    const answer = await ask();
    if (suits(answer)) return answer;
    if (Date.now() > end) throw new Error(`The last answer was ${JSON.stringify(answer)}.`);
  }
}

/** A protocol client of the built server. In a text, `‸` marks the cursor. */
export async function startEditor(folder: string, args: string[] = [], main = MAIN) {
  const child = spawn(process.execPath, [main, 'lsp', '--stdio', ...args], { cwd: folder });
  children.push(child);
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const published = new Map();
  const open = new Map();
  const noise = [];
  child.stderr.on('data', (data) => noise.push(String(data)));
  connection.onError(([error]) => noise.push(error.message));
  connection.onNotification('textDocument/publishDiagnostics', (each) => void published.set(each.uri, each));
  connection.listen();
  await connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {} });
  await connection.sendNotification('initialized', {});

  const uriOf = (name) => (name.startsWith('untitled:') ? name : pathToFileURL(join(folder, name)).href);
  const notify = (method, name, more = {}, document = {}) =>
    connection.sendNotification(`textDocument/${method}`, { textDocument: { uri: uriOf(name), ...document }, ...more });

  async function type(name, marked = readFileSync(join(folder, name), 'utf8')) {
    const [text, last] = [marked.replace('‸', ''), open.get(name)];
    const version = (last?.version ?? 0) + Number(last?.text !== text);
    open.set(name, { text, version });
    if (!last) await notify('didOpen', name, {}, { text, version, languageId: 'datalog' });
    else if (last.text !== text) await notify('didChange', name, { contentChanges: [{ text }] }, { version });
  }

  const ask = (method) => async (name, marked) => {
    await type(name, marked);
    const lines = marked.split('‸')[0].split('\n');
    const position = { line: lines.length - 1, character: lines.at(-1).length };
    return connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, position });
  };
  const hover = async (name, marked) => (await ask('hover')(name, marked))?.contents;

  return {
    child,
    connection,
    noise,
    type,
    hover,
    complete: ask('completion'),
    define: ask('definition'),
    exited: once(child, 'exit').then(([code]) => code),
    async close(name) {
      open.delete(name);
      await notify('didClose', name);
    },
    async save(name, marked) {
      await type(name, marked);
      writeFiles(folder, { [name]: open.get(name).text });
      await notify('didSave', name);
    },
    /** Those of the latest text, once they suit. */
    async problems(name, suits: (diagnostics) => unknown = () => true) {
      const isLatest = (each) => each && (!open.has(name) || each.version === open.get(name).version);
      const isFinal = ({ diagnostics }) => !diagnostics.some(({ message }) => message.includes('until that code'));
      const found = await until(
        () => published.get(uriOf(name)),
        (each) => isLatest(each) && isFinal(each) && suits(each.diagnostics),
      );
      return found.diagnostics;
    },
    /** The last paragraph of a hover, once counting has ended. */
    async count(name, marked) {
      const { value } = await until(
        () => hover(name, marked),
        (each) => each && !each.value.includes('being counted'),
      );
      return value.split('\n\n').at(-1);
    },
  };
}

export const covered = (text, { start, end }) => text.split('\n')[start.line].slice(start.character, end.character);
