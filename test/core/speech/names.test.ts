import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readJson } from '../../../core/json/json-file.js';
import { lintSettings, readSettings } from '../../../core/project/settings.js';
import { lineKey, recordingPath, speakerKey } from '../../../core/speech/recording-name.js';
import { generatedName, voiceKey, voiceNamed } from '../../../core/speech/voices.js';

it.each([
  ['阿禾', '早，Ｔom！3 点见。', '配音/阿禾/早Tom3点见.wav'],
  ['../甲', 'Con!', '配音/_._甲/Con_.wav'],
])('names the recording of %s saying %s', (speaker, text, path) => {
  expect(recordingPath(speaker, text)).toBe(path);
});

it('gives every line a name that fits a disk and leads back to the line', () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }), fc.string());
  const check = (speaker: string, line: string) => {
    const [, folder = '', file = '', ...more] = recordingPath(speaker, line).split('/');
    expect([more, speakerKey(folder), lineKey(file.slice(0, -4))]).toEqual([[], speakerKey(speaker), lineKey(line)]);
    expect(Buffer.byteLength(file)).toBeLessThan(130);
  };
  fc.assert(fc.property(fc.string({ minLength: 1 }), text, check), { seed: 5, numRuns: 300 });
});

it('tells apart long lines that start alike, and lines of punctuation', () => {
  const lines = [`${'长'.repeat(90)}甲`, `${'长'.repeat(90)}乙`, '……', '？！'];
  expect(new Set(lines.map((line) => recordingPath('阿禾', line))).size).toBe(4);
});

it('keeps the names of generated files, which projects depend on', () => {
  expect(generatedName('早', voiceKey(voiceNamed(new Map(), '少年')))).toMatchInlineSnapshot(
    `"bb054b43c8683ef98cdc9162"`,
  );
});

const settings = (voices: object) => readJson(JSON.stringify({ voices }));

it('fills a voice in from the default of the same engine', () => {
  const 默认 = { engine: 'openai', url: 'http://127.0.0.1:1/', model: 'm', voice: 'a' };
  const { voices } = readSettings(settings({ 默认, 少年: { voice: 'b' }, 旁白: { engine: 'system' } }));
  const served = { engine: 'openai', url: 'http://127.0.0.1:1/v1/audio/speech', model: 'm', speed: 1 };
  expect(['少年', '老人', '旁白'].map((name) => voiceNamed(voices!, name))).toEqual([
    { ...served, voice: 'b' },
    { ...served, voice: 'a' },
    { engine: 'system', voice: '', speed: 1 },
  ]);
});

it.each([
  [{ engine: 'openai' }, 'url'],
  [{ url: 'http://127.0.0.1:1' }, 'engine'],
  [{ engine: 'espeak' }, '"system" 或 "openai"'],
  [{ engine: 'openai', url: 'http://me:word@127.0.0.1:1' }, '不带密码'],
  [{ speed: 9 }, '0.5 到 2'],
  [{ apiKey: 'x' }, 'apiKey'],
])('has one message for the voice %j', (少年, words) => {
  expect(lintSettings(settings({ 少年 }), 'nothing').map(({ message }) => message)).toEqual([
    expect.stringContaining(words),
  ]);
});
