// A speech server on the loopback interface, and sounds for it to answer with.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Silence at 8 kHz. `stated` is the length that its header gives. */
export function wav(ms: number, stated = ms * 16) {
  const bytes = Buffer.alloc(44 + ms * 16);
  bytes.write('RIFF....WAVEfmt ');
  bytes.writeUInt32LE(Math.min(stated + 36, 0xffffffff), 4);
  [16, 0x10001, 8000, 16_000, 0x100002].forEach((value, i) => bytes.writeUInt32LE(value, 16 + 4 * i));
  bytes.write('data', 36);
  bytes.writeUInt32LE(stated, 40);
  return bytes;
}

export interface Call {
  readonly path?: string;
  readonly authorization?: string;
  readonly input: string;
  readonly voice: string;
}

export type Answer = (response: ServerResponse, call: Call, count: number) => unknown;

export async function speechServer(answer: Answer = (response) => response.end(wav(500))) {
  const calls: Call[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const call = { ...(body as Call), path: request.url, authorization: request.headers.authorization };
      answer(response, call, calls.push(call));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { url, address: `${url}/audio/speech`, calls, settings: { voices: { 默认: { engine: 'openai', url } } } };
}
