// A script that is open in a language server of its own, as it is in an editor.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  DiagnosticSeverity,
  type PublishDiagnosticsParams,
  type Range,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node.js';

export interface OpenScript {
  /** Ends when the diagnostics of the changed text arrive, and gives the number of errors among them. */
  type(range: Range, text: string): Promise<number>;
  close(): void;
}

/** Ends when the first diagnostics arrive. */
export async function openScript(file: string): Promise<OpenScript> {
  const server = spawn(process.execPath, ['dist/server.cjs', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const client = createMessageConnection(new StreamMessageReader(server.stdout), new StreamMessageWriter(server.stdin));
  const uri = pathToFileURL(file).href;
  let version = 1;

  const errorsAfter = (method: string, params: object): Promise<number> =>
    new Promise((resolve, reject) => {
      const closing = client.onClose(() => reject(new Error('The language server ended.')));
      client.onNotification('textDocument/publishDiagnostics', ({ diagnostics }: PublishDiagnosticsParams) => {
        closing.dispose();
        resolve(diagnostics.filter(({ severity }) => severity === DiagnosticSeverity.Error).length);
      });
      client.sendNotification(method, params).catch(reject);
    });

  client.onRequest(() => null);
  client.listen();
  const workspaceFolders = [{ uri: pathToFileURL(path.dirname(file)).href, name: 'bench' }];
  await client.sendRequest('initialize', { processId: process.pid, workspaceFolders, capabilities: {} });
  await client.sendNotification('initialized', {});
  await errorsAfter('textDocument/didOpen', {
    textDocument: { uri, languageId: 'juben', version, text: fs.readFileSync(file, 'utf8') },
  });
  return {
    type: (range, text) =>
      errorsAfter('textDocument/didChange', {
        textDocument: { uri, version: ++version },
        contentChanges: [{ range, text }],
      }),
    close(): void {
      client.dispose();
      server.kill();
    },
  };
}
