// What juben.json says of voices, and the name of the file that a line in a voice is kept under.
import type { Node } from 'jsonc-parser';
import * as z from 'zod/mini';
import { missingKey } from '../diagnostics/config.js';
import type { Problem } from '../diagnostics/problem.js';
import { soundValuesOf, worded } from '../json/format.js';
import type { JsonFile } from '../json/json-file.js';
import { addMember, membersOf, spanOf } from '../json/tree.js';
import { cleanName } from '../text/spelling.js';
import { digestOf } from './recording-name.js';

/** The entry for every 声线 that has none of its own. */
export const DEFAULT_VOICE = '默认';

const DEFAULT_MODEL = 'tts-1';
const SAMPLE_URL = 'http://127.0.0.1:8880/v1';

/** A password or a query could hold a key, which has no place in a project. */
const SERVER_URL = /^https?:\/\/[^\s@?#/\\]+(\/[^\s?#\\]*)?$/;

const voice = z.strictObject({
  engine: z.optional(
    worded(z.enum(['system', 'openai']), {
      title: '语音引擎',
      description:
        'system 是这台电脑自带的语音，openai 是任何兼容 OpenAI 语音接口的服务。不写就跟「默认」一样，再没有就是 system。',
      wanted: '"system" 或 "openai"',
      examples: ['system', 'openai'],
    }),
  ),
  voice: z.optional(
    worded(z.string(), {
      title: '音色',
      description: '引擎给这种声音起的名字。不写时，system 用普通话的声音，openai 用 alloy。',
      wanted: '一个放在引号里的名字',
    }),
  ),
  speed: z.optional(
    worded(z.number().check(z.gte(0.5), z.lte(2)), {
      title: '语速',
      description: '正常语速的几倍。不写就是 1。',
      wanted: '0.5 到 2 之间的数',
      examples: [1, 0.8, 1.2],
    }),
  ),
  url: z.optional(
    worded(z.string().check(z.regex(SERVER_URL)), {
      title: '语音服务的地址',
      description: '只用于 openai。第一次用到一个地址时会先问你。密钥不要写在项目里，请用命令“设置语音服务的密钥”。',
      wanted: '以 http:// 或 https:// 开头、不带密码和 ? 参数的地址',
      examples: [SAMPLE_URL],
    }),
  ),
  model: z.optional(
    worded(z.string(), {
      title: '语音服务的模型',
      description: `只用于 openai。不写就是 ${DEFAULT_MODEL}。`,
      wanted: '一个放在引号里的名字',
      examples: [DEFAULT_MODEL],
    }),
  ),
});

export const VOICES = worded(
  z.record(z.string(), worded(voice, { title: '一种声线', wanted: '一对花括号', examples: [{}] })),
  {
    title: '每种声线用什么声音',
    description: `键是剧本里【声线】的值。没有列出的声线用「${DEFAULT_VOICE}」，再没有就用这台电脑自带的语音。`,
    wanted: '一对花括号',
    examples: [{}],
  },
);

/** A voice as the project names it, which is the same on every machine. */
export type Voice = { readonly voice: string; readonly speed: number } & (
  | { readonly engine: 'system' }
  /** `url` is that of the endpoint itself. It is empty where the project gives none. */
  | { readonly engine: 'openai'; readonly url: string; readonly model: string }
);

/** By 声线. */
export type Voices = ReadonlyMap<string, Voice>;

const SYSTEM_VOICE: Voice = { engine: 'system', voice: '', speed: 1 };

/** Servers give their address as a host, as the base of their API, or whole. */
export function endpointOf(url: string): string {
  const base = url.trim().replace(/\/+$/, '');
  if (base === '' || base.endsWith('/audio/speech')) return base;
  return `${base}${/^\w+:\/\/[^/]+$/.test(base) ? '/v1' : ''}/audio/speech`;
}

export function readVoices(node: Node | undefined): Voices {
  const written = new Map(
    [...membersOf(node).values()].map(({ name, value }) => [cleanName(name), soundValuesOf(value, voice)]),
  );
  const usual = written.get(DEFAULT_VOICE);
  const usualEngine = usual?.engine ?? 'system';
  return new Map(
    [...written].map(([name, own]): [string, Voice] => {
      const base = (own.engine ?? usualEngine) === usualEngine ? usual : undefined;
      const [timbre, speed] = [(own.voice ?? base?.voice ?? '').trim(), own.speed ?? base?.speed ?? 1];
      if ((own.engine ?? usualEngine) === 'system') return [name, { engine: 'system', voice: timbre, speed }];
      const [url, model] = [endpointOf(own.url ?? base?.url ?? ''), own.model ?? base?.model ?? DEFAULT_MODEL];
      return [name, { engine: 'openai', voice: timbre || 'alloy', speed, url, model }];
    }),
  );
}

/** An address and the engine that uses it have to come together. */
export function lintVoices({ text, brokenAt }: JsonFile, node: Node | undefined): Problem[] {
  const voices = readVoices(node);
  return [...membersOf(brokenAt === undefined ? node : undefined).values()].flatMap(({ name, key, value }) => {
    const [read, own] = [voices.get(cleanName(name)), membersOf(value)];
    const lacking = (missing: string, title: string, sample: string): Problem[] => [
      missingKey.at(spanOf(key), { key: missing, title, edit: value && addMember(text, value, missing, sample) }),
    ];
    if (read?.engine === 'system')
      return own.has('url') && !own.has('engine') ? lacking('engine', '语音引擎', 'openai') : [];
    return own.has('engine') && !own.has('url') && read?.url === '' ? lacking('url', '语音服务的地址', SAMPLE_URL) : [];
  });
}

export const voiceNamed = (voices: Voices, name: string): Voice =>
  voices.get(cleanName(name)) ?? voices.get(DEFAULT_VOICE) ?? SYSTEM_VOICE;

/** Equal for voices that sound alike. Projects keep files that are named by it, so it must never change. */
export const voiceKey = (one: Voice): string =>
  JSON.stringify([one.engine, one.voice, one.speed, ...(one.engine === 'openai' ? [one.url, one.model] : [])]);

/** Without its extension, which follows the format that the engine gave. */
export const generatedName = (text: string, key: string): string =>
  digestOf(`${key}\n${text.normalize('NFC').replace(/\r\n?/g, '\n')}`, 24);
