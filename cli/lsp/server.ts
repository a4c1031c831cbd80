import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  createConnection,
  DidChangeWatchedFilesNotification,
  MarkupKind,
  TextDocuments,
  TextDocumentSyncKind,
  type Hover,
  type Location,
  type TextDocumentPositionParams,
} from 'vscode-languageserver/node';
import { attempt } from '../attempt';
import { safeText } from '../text/safe-text';
import { complete } from './completion';
import { placeOf } from './diagnostics';
import type { Settings } from './jobs';
import { declarationOf } from './scope';
import type { Limits } from './worker';
import { Workspace } from './workspace';

/** What a lint depends on. A count looks at its own inputs each time that it is asked for. */
const WATCHED = ['**/*.{dl,ts,yaml,yml}', '**/{bgstm,package}.json'];

export function serve(
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
  settings: Settings,
  limits: Limits,
): void {
  const connection = createConnection(input, output);
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(settings, limits);
  // These fail only when the client has gone, or will not watch files.
  const send = (sending: () => Promise<unknown>) => void attempt(sending)?.catch(() => undefined);

  let canWatch = false;
  connection.onInitialize(({ capabilities }) => {
    canWatch = capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
    return {
      serverInfo: { name: 'bgstm', version: require('bgstm/package.json').version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        completionProvider: { triggerCharacters: ['.', '(', '"'] },
        definitionProvider: true,
        hoverProvider: true,
      },
    };
  });
  connection.onInitialized(() => {
    const watchers = WATCHED.map((globPattern) => ({ globPattern }));
    if (canWatch) send(() => connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }));
  });

  documents.onDidChangeContent(({ document }) => {
    const { uri, version } = document;
    workspace.change(uri, pathOf(uri, settings.cwd), document.getText(), (diagnostics) =>
      send(() => connection.sendDiagnostics({ uri, version, diagnostics })),
    );
  });
  documents.onDidClose(({ document }) => workspace.close(document.uri));
  documents.onDidSave(({ document }) => workspace.saved([document.uri]));
  connection.onDidChangeWatchedFiles(({ changes }) => workspace.saved(changes.map(({ uri }) => uri)));

  connection.onCompletion(async ({ textDocument, position }) => {
    const scope = await workspace.scope(textDocument.uri);
    return scope ? complete(scope, position) : null;
  });
  connection.onDefinition((place) => definition(workspace, place));
  connection.onHover((place) => hover(workspace, place));

  documents.listen(connection);
  connection.listen();
}

/** A text that is no `.dl` file on disk, such as a new tab, gets a path that stands for no other. */
function pathOf(uri: string, cwd: string): string {
  const path = attempt(() => fileURLToPath(uri));
  if (path === undefined) return join(cwd, `${encodeURIComponent(uri)}.dl`);
  return path.endsWith('.dl') ? path : `${path}.dl`;
}

async function definition(
  workspace: Workspace,
  { textDocument: { uri }, position }: TextDocumentPositionParams,
): Promise<Location | null> {
  const scope = await workspace.scope(uri);
  if (!scope) return null;
  const { source } = scope;
  const at = source.nameAt(position);
  const isType = [':', '<:', '=', '|'].includes(source.tokens[at - 1]?.text);
  const named = scope.relationAt(at) ?? source.types.find(({ name }) => isType && name === source.tokens[at].text);
  if (!named?.location) return null;
  return named.location.file === source.file ? { uri, range: source.rangeAt(named.location) } : placeOf(named.location);
}

async function hover(
  workspace: Workspace,
  { textDocument, position }: TextDocumentPositionParams,
): Promise<Hover | null> {
  const scope = await workspace.scope(textDocument.uri);
  const at = scope?.source.nameAt(position) ?? -1;
  const relation = scope?.relationAt(at);
  if (!scope || !relation) return null;
  const { source } = scope;
  const parts = [declarationOf(relation), relation.sentence ?? [], await workspace.count(source.file, relation)];
  return {
    // A sentence is its author's text, and no Markdown.
    contents: { kind: MarkupKind.PlainText, value: parts.flat().map(safeText).join('\n\n') },
    range: source.rangeAt(source.tokens[at]),
  };
}
