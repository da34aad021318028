import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node.js';
import { SCRIPT_PREVIEW_REQUEST, type ScriptPreview } from '../../core/panel/preview.js';
import { projectWith } from '../server/project-folder.js';
import { RIGGED } from '../server/rigged-project.js';
import { BIN } from './juben.js';

const [WARMING, EDITS] = [300, 2000];
const MEGABYTE = 1 << 20;

/** Answers a message with what the process holds after a collection. */
const GAUGE = `process.on('message', () => {
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  process.send(heapUsed + external);
});`;

/** No two edits are alike, so nothing that is kept by its text is used again. Every third one is a mistake. */
const scriptOf = (edit: number) =>
  [
    '【沙滩】【螃蟹】【信号机】入场。',
    '【信号机】执行动作【抬起】。',
    `【客人${edit}】入场，【客人${edit}】说：“第 ${edit} 次来。”。`,
    `【${edit + 1}】秒内，【螃蟹】的【${edit % 3 === 0 ? '位值' : '位置'}】增加【${edit}】【0】。`,
  ].join('\n');

it('holds no more memory after 2,000 edits in a row', async () => {
  const { pathOf } = projectWith({ ...RIGGED, 'gauge.cjs': GAUGE, '戏.juben': '' });
  const server = spawn(process.execPath, ['--expose-gc', '--require', pathOf('gauge.cjs'), BIN, 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
  });
  const client = createMessageConnection(
    new StreamMessageReader(server.stdout!),
    new StreamMessageWriter(server.stdin!),
  );
  onTestFinished(() => {
    client.dispose();
    server.kill();
  });
  client.listen();
  const uri = pathToFileURL(pathOf('戏.juben')).href;
  await client.sendRequest('initialize', { processId: null, capabilities: {} });
  await client.sendNotification('initialized', {});
  await client.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'juben', version: 0, text: '' },
  });

  let version = 0;
  async function heldAfter(edits: number) {
    for (const last = version + edits; version < last;) {
      const textDocument = { uri, version: ++version };
      await client.sendNotification('textDocument/didChange', {
        textDocument,
        contentChanges: [{ text: scriptOf(version) }],
      });
      const preview = await client.sendRequest<ScriptPreview>(SCRIPT_PREVIEW_REQUEST, { uri });
      expect([preview.version, preview.errors]).toEqual([version, version % 3 === 0 ? 1 : 0]);
      if (version % 10 !== 0) continue;
      for (const feature of ['hover', 'completion', 'semanticTokens/full'])
        await client.sendRequest(`textDocument/${feature}`, { textDocument, position: { line: 3, character: 11 } });
    }
    server.send('measure');
    return ((await once(server, 'message')) as [number])[0] / MEGABYTE;
  }
  const before = await heldAfter(WARMING);
  const after = await heldAfter(EDITS);
  // The server keeps the readings of up to 2,000 lines that are gone, which come to about 2 MB.
  expect(after - before).toBeLessThan(5);
}, 180_000);
