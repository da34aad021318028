import { format as prettify } from 'prettier';
import { expect, it } from 'vitest';
import { readJson } from '../../../core/json/json-file.js';
import { ACTOR_FORMAT } from '../../../core/assets/actor-schema.js';
import { WHOLE_GRAPH_FORMAT } from '../../../core/assets/graphs/graph-schema.js';
import { MONTAGE_FORMAT } from '../../../core/assets/graphs/montage-schema.js';
import { PARTICLES_FORMAT } from '../../../core/particles/reading.js';
import { LEDGER_FORMAT } from '../../../core/ledger/schema.js';
import { lintSettings, readSettings, SETTINGS_FORMAT } from '../../../core/project/settings.js';

const found = (text: string) =>
  lintSettings(readJson(text), 'nothing').map(({ code, start, end, message }) => [
    code,
    text.slice(start, end),
    message,
  ]);

it.each([
  '',
  '// 还没写',
  '{}',
  '{ "$schema": "x", "schemaVersion": 1, "size": [720, 1280], "fps": 24, "strict": true, }',
])('accepts %j', (text) => expect(found(text)).toEqual([]));

it.each([
  ['{ "size": [1920] }', 'wrong-value', '[1920]', '宽和高'],
  ['{ "size": [0, -1] }', 'wrong-value', '[0, -1]', '宽和高'],
  ['{ "fps": 29.97 }', 'wrong-value', '29.97', '整数'],
  ['{ "strict": "是" }', 'wrong-value', '"是"', 'true 或 false'],
  ['[]', 'wrong-value', '[]', '花括号'],
  ['{ "szie": [1, 1] }', 'unknown-key', '"szie"', '「size」'],
  ['{ "FPS": 24 }', 'unknown-key', '"FPS"', '「fps」'],
  ['{ "作者": "我" }', 'unknown-key', '"作者"', 'animation'],
  ['{ "animation": "a.json" }', 'bad-reference', '"a.json"', '找不到'],
  ['{ "schemaVersion": 2, "lights": 3 }', 'newer-format', '2', '升级'],
])('tells what is wrong in %s', (text, code, place, words) => {
  expect(found(text)).toEqual([[code, place, expect.stringContaining(words)]]);
});

it('keeps the sound keys beside a wrong one', () => {
  expect(readSettings(readJson('{ "size": "大", "fps": 24 }'))).toEqual({ fps: 24 });
});

// A strict validator refuses a keyword that it does not know.
const standardOnly = (key: string, value: unknown) =>
  ['wanted', 'refers', 'keysRefer'].includes(key) ? undefined : value;

it.each([
  ['juben', SETTINGS_FORMAT],
  ['ledger', LEDGER_FORMAT],
  ['actor', ACTOR_FORMAT],
  ['graph', WHOLE_GRAPH_FORMAT],
  ['montage', MONTAGE_FORMAT],
  ['particles', PARTICLES_FORMAT],
])('publishes the schema of %s', async (name, format) => {
  await expect(
    await prettify(JSON.stringify(format.jsonSchema, standardOnly, 2), { parser: 'json', printWidth: 120 }),
  ).toMatchFileSnapshot(`../../../schemas/${name}.schema.json`);
});
