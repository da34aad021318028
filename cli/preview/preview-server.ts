// Serves the panel to a browser on this machine.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { FONT, mediaTypeOf } from '../../core/images/formats.js';
import { reasonOf, type ToPanel } from '../../core/panel/messages.js';
import { contentPolicy, panelPage } from '../../core/panel/page.js';
import type { PreviewedFile } from './previewed-file.js';
import { sendFile } from './send-file.js';

const LOOPBACK = '127.0.0.1';
const TEXT = 'text/plain; charset=utf-8';

/** Only these are served, and the files that the film lists. */
const PANEL_FILES = new Map([
  ['/panel.js', 'text/javascript; charset=utf-8'],
  ['/panel.css', 'text/css; charset=utf-8'],
  ['/codicon.ttf', 'font/ttf'],
  [`/${FONT.file}`, 'font/ttf'],
  ['/quickjs.wasm', 'application/wasm'],
  ['/physics.mjs', 'text/javascript; charset=utf-8'],
]);

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': `${contentPolicy("'self'")}; frame-ancestors 'none'`,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** Opened as a page, a project's SVG must not run as this server's own. */
const FILE_HEADERS = { ...HEADERS, 'Content-Security-Policy': "default-src 'none'; sandbox" };

function answer(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
}

/** A page from elsewhere can point its own name at 127.0.0.1, but its requests still carry that name. */
function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) && (origin === undefined || origin === `http://${host}`);
}

export class PreviewServer {
  private readonly streams = new Set<ServerResponse>();
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch((error: unknown) => answer(response, 500, TEXT, reasonOf(error)));
  });

  constructor(
    private readonly file: PreviewedFile,
    /** The folder that holds the built panel. */
    private readonly dist: string,
  ) {}

  /** Port 0 takes any free one. Gives the page's address. */
  async listen(port: number): Promise<string> {
    await once(this.server.listen(port, LOOPBACK), 'listening');
    return `http://${LOOPBACK}:${(this.server.address() as AddressInfo).port}/`;
  }

  /** Tells every open page to fetch the newest build. */
  announce(): void {
    for (const stream of this.streams) stream.write('data: built\n\n');
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request)) {
      answer(response, 403, TEXT, '请用 127.0.0.1 或 localhost 打开预览。');
      return;
    }
    if (request.method !== 'GET') {
      answer(response.setHeader('Allow', 'GET'), 405, TEXT, '预览只接受 GET 请求。');
      return;
    }
    const { pathname, searchParams } = new URL(`http://${LOOPBACK}${request.url ?? '/'}`);
    if (pathname === '/events') {
      this.subscribe(response);
      return;
    }
    if (pathname === '/favicon.ico') {
      answer(response, 204, TEXT, '');
      return;
    }
    if (pathname === '/') {
      answer(response, 200, 'text/html; charset=utf-8', panelPage({ source: "'self'", base: '' }));
      return;
    }
    const type = PANEL_FILES.get(pathname);
    if (type) {
      answer(response, 200, type, await readFile(path.join(this.dist, pathname)));
      return;
    }
    const file = await this.file.fileAt(pathname);
    if (file !== undefined) {
      await sendFile(response, file, { ...FILE_HEADERS, 'Content-Type': mediaTypeOf(pathname) });
      return;
    }
    const message = await this.messageFor(pathname, searchParams);
    if (message) answer(response, 200, 'application/json; charset=utf-8', JSON.stringify(message));
    else answer(response, 404, TEXT, '预览里没有这项内容。');
  }

  private messageFor(pathname: string, query: URLSearchParams): Promise<ToPanel | undefined> | undefined {
    if (pathname === '/subject')
      return this.file.subject({ rigs: query.getAll('rig'), character: query.get('character') ?? undefined });
    if (pathname === '/origin') {
      const within = [...query].flatMap<string | number>(([name, step]) =>
        name === 'key' ? [step] : name === 'index' ? [Number(step)] : [],
      );
      return this.file.origin(query.get('path') ?? '', Number(query.get('start') ?? NaN), within);
    }
    if (pathname === '/problems') return this.file.problems();
    if (pathname === '/line') return this.file.line(query.get('uri') ?? '', Number(query.get('line') ?? NaN));
    return undefined;
  }

  private subscribe(response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' });
    response.write('retry: 1000\ndata: built\n\n');
    this.streams.add(response);
    response.on('close', () => this.streams.delete(response));
  }
}
