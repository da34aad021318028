// The entry of the language server. Its client picks the transport, with --node-ipc or --stdio.
import { createConnection } from 'vscode-languageserver/node.js';
import { serve } from './serve.js';

serve(createConnection());
