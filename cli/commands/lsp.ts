import { createConnection } from 'vscode-languageserver/node.js';
import { serve } from '../../server/serve.js';

export function lsp(): void {
  serve(createConnection(process.stdin, process.stdout));
}
