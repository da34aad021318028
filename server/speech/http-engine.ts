// Any server that speaks OpenAI's /v1/audio/speech.
import { setTimeout as pause } from 'node:timers/promises';
import { KEY_VARIABLE, type Permit } from '../../core/speech/order.js';
import type { Voice } from '../../core/speech/voices.js';
import { quoted, SpeechFault } from './fault.js';

export interface Patience {
  /** For one request, with all of its reply. */
  readonly timeoutMs: number;
  /** The first wait before another try, where the server asks for none. It doubles each time. */
  readonly backoffMs: number;
}

export const PATIENCE: Patience = { timeoutMs: 120_000, backoffMs: 1000 };

const TRIES = 4;
const LONGEST_WAIT_MS = 60_000;
const LARGEST_REPLY = 64 << 20;
const PASSING = new Set([429, 502, 503, 504]);

interface Reply {
  readonly status: number;
  readonly retryAfter: string | null;
  readonly body: Buffer;
}

/** An endpoint as the network reads it, which is what the user is shown and agrees to. */
export const addressOf = (url: string): string | undefined => (URL.canParse(url) ? new URL(url).href : undefined);

async function bodyOf(response: Response): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    parts.push(part);
    if ((size += part.length) > LARGEST_REPLY) throw new SpeechFault('语音服务的回答太大了，不像是一句台词');
  }
  return Buffer.concat(parts);
}

async function post({ address, key }: Permit, body: string, signal: AbortSignal, timeoutMs: number): Promise<Reply> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal.addEventListener('abort', abort);
  try {
    const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
    // A redirect would take the line and the key to an address that nobody agreed to.
    const response = await fetch(address, { method: 'POST', headers, body, redirect: 'manual', signal: stop.signal });
    return { status: response.status, retryAfter: response.headers.get('Retry-After'), body: await bodyOf(response) };
  } catch (error) {
    if (error instanceof SpeechFault) throw error;
    if (stop.signal.aborted) throw new SpeechFault(`${address} 过了 ${timeoutMs / 1000} 秒还没有答完`, true);
    const code = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code ?? '';
    throw new SpeechFault(`连不上 ${address}，或者连接中途断了${quoted(code)}。请检查地址和网络`, true);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  }
}

/** The header gives seconds or a date. */
function askedWaitMs(retryAfter: string | null): number | undefined {
  if (!retryAfter) return undefined;
  const ms = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

function complaintIn(body: Buffer): string {
  const text = body.toString();
  try {
    const { error, detail, message } = JSON.parse(text) as Record<string, { message?: unknown } | string | undefined>;
    const said = [error, detail, message].map((one) => (typeof one === 'object' ? one.message : one));
    return said.find((one) => typeof one === 'string') ?? '';
  } catch {
    return /^\s*[<{]/.test(text) ? '' : text;
  }
}

function refusalOf({ status, body }: Reply, { address, key }: Permit): SpeechFault {
  // These replies often quote a part of the key.
  if (status === 401 || status === 403) {
    const what = key ? '不接受这个密钥' : '需要密钥';
    const cure = `请用命令“设置语音服务的密钥”，或者环境变量 ${KEY_VARIABLE}`;
    return new SpeechFault(`${address} ${what}（${status}）。${cure}`, true, address);
  }
  if (status >= 300 && status < 400)
    return new SpeechFault(`${address} 要求转到别的地址（${status}）。请在 juben.json 里直接写最终的地址`, true);
  const said = quoted(key ? complaintIn(body).replaceAll(key, '***') : complaintIn(body));
  if (status === 429) return new SpeechFault(`${address} 说请求太多或额度用完了${said}。请过一会儿再试`, true);
  return new SpeechFault(`${address} 回答了错误 ${status}${said}`, status === 404 || PASSING.has(status));
}

/** Gives whatever the server answered with, which need not be WAV, nor sound at all. */
export async function speakWithServer(
  text: string,
  { voice, model, speed }: Extract<Voice, { engine: 'openai' }>,
  permit: Permit,
  signal: AbortSignal,
  { timeoutMs, backoffMs }: Patience,
): Promise<Buffer> {
  if (/[^!-~]/.test(permit.key ?? ''))
    throw new SpeechFault('密钥里有空格、汉字或全角字符，请重新设置', true, permit.address);
  const body = JSON.stringify({ model, input: text, voice, response_format: 'wav', ...(speed !== 1 && { speed }) });
  for (let tried = 1; ; tried++) {
    const reply = await post(permit, body, signal, timeoutMs);
    if (reply.status >= 200 && reply.status < 300) return reply.body;
    const waitMs = askedWaitMs(reply.retryAfter) ?? backoffMs * 2 ** (tried - 1);
    if (!PASSING.has(reply.status) || tried === TRIES || waitMs > LONGEST_WAIT_MS) throw refusalOf(reply, permit);
    await pause(waitMs, undefined, { signal });
  }
}
