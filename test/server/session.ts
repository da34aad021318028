// A client that talks to a real language server in this process, over a project in a temporary folder.
import fs from 'node:fs';
import { PassThrough } from 'node:stream';
import { URI } from 'langium';
import { onTestFinished } from 'vitest';
import {
  createConnection,
  createMessageConnection,
  FileChangeType,
  StreamMessageReader,
  StreamMessageWriter,
  type CompletionItem,
  type CompletionList,
  type Diagnostic,
  type Hover,
  type InitializeResult,
  type MarkupContent,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node.js';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BUILT_NOTIFICATION } from '../../core/panel/preview.js';
import { serve } from '../../server/serve.js';
import { projectWith, type Files } from './project-folder.js';

/** Starts a server that ends with the test. The client declares no capabilities unless it is given some. */
export async function startSession(files: Files = {}, capabilities: object = {}) {
  const { pathOf, write } = projectWith(files);
  const uriOf = (name: string) => (name.startsWith('untitled:') ? name : URI.file(pathOf(name)).toString());
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)));
  const client = createMessageConnection(new StreamMessageReader(down), new StreamMessageWriter(up));
  const published = new Map<string, Diagnostic[]>();
  const built: string[] = [];
  client.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }: PublishDiagnosticsParams) => {
    published.set(uri, diagnostics);
  });
  client.onNotification(BUILT_NOTIFICATION, ({ uri }: { uri: string }) => void built.push(uri));
  client.onRequest(() => null);
  client.listen();
  onTestFinished(async () => {
    await client.sendRequest('shutdown');
    client.dispose();
  });
  const workspaceFolders = [{ uri: uriOf('.'), name: 'project' }];
  const initialized = await client.sendRequest<InitializeResult>('initialize', {
    processId: null,
    workspaceFolders,
    capabilities,
  });
  await client.sendNotification('initialized', {});

  /** What is published for a file once all builds so far are done, which any request waits for. */
  async function diagnostics(name: string) {
    const position = { line: 0, character: 0 };
    await client.sendRequest('textDocument/hover', { textDocument: { uri: uriOf(name) }, position }).catch(() => {});
    return published.get(uriOf(name));
  }

  /** Opens a file, with the text on disk if none is given. `¦` marks the cursor. */
  async function open(name: string, fixture = fs.readFileSync(pathOf(name), 'utf8')) {
    const uri = uriOf(name);
    const languageId = /\.(jsonc?)$/.exec(name)?.[1] ?? 'juben';
    const textDocument = { uri };
    let version = 1;
    const model = () => TextDocument.create(uri, languageId, version, fixture.replace('¦', ''));
    const cursor = () => model().positionAt(fixture.indexOf('¦'));
    const ask = <T>(method: string, params: object = {}) =>
      client.sendRequest<T>(`textDocument/${method}`, { textDocument, position: cursor(), ...params });
    await client.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId, version, text: model().getText() },
    });
    return {
      uri,
      ask,
      diagnostics: async () => (await diagnostics(name)) ?? [],
      /** The hover's Markdown, or '' if there is none. */
      hover: async () => ((await ask<Hover | null>('hover'))?.contents as MarkupContent | undefined)?.value ?? '',
      completions: async () => (await ask<CompletionList | null>('completion'))?.items ?? [],
      /** The text after an item is accepted. A snippet's placeholders are left as they are. */
      accept: ({ textEdit, insertText, label }: CompletionItem) =>
        TextDocument.applyEdits(model(), [
          textEdit
            ? { range: 'range' in textEdit ? textEdit.range : textEdit.replace, newText: textEdit.newText }
            : { range: { start: cursor(), end: cursor() }, newText: insertText ?? label },
        ]),
      textAt: (range: Diagnostic['range']) => model().getText(range),
      async change(next: string) {
        fixture = next;
        await client.sendNotification('textDocument/didChange', {
          textDocument: { uri, version: ++version },
          contentChanges: [{ text: model().getText() }],
        });
      },
      close: () => client.sendNotification('textDocument/didClose', { textDocument }),
    };
  }

  /** Writes a file, or deletes it, and tells the server as an editor's watcher does. */
  async function save(name: string, content: Files[string] | undefined) {
    const existed = fs.existsSync(pathOf(name));
    if (content === undefined) fs.rmSync(pathOf(name), { recursive: true });
    else write(name, content);
    const type =
      content === undefined ? FileChangeType.Deleted : existed ? FileChangeType.Changed : FileChangeType.Created;
    await client.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(name), type }] });
  }

  return { client, capabilities: initialized.capabilities, built, uriOf, write, open, save, diagnostics };
}

/** Opens one fixture in a fresh session, beside any other files. */
export async function openFixture(fixture: string, files: Files = {}, name = '剧本.juben') {
  const session = await startSession({ ...files, [name]: fixture.replace('¦', '') });
  return session.open(name, fixture);
}
