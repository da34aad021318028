import { expect, it } from 'vitest';
import { openFixture } from '../session.js';

const FILES = { '素材/角色/阿禾/actor.json': { voice: '少年' } };

it.each([
  ['{ "voices": { ¦ } }', ['默认', '少年']],
  ['{ "voices": { "少年": { "engine": "system", ¦ } } }', ['voice', 'speed', 'url', 'model']],
  ['{ "voices": { "少年": { "engine": ¦ } } }', ['system', 'openai']],
])('completes %s', async (text, labels) => {
  const file = await openFixture(text, FILES, 'juben.json');
  expect((await file.completions()).map(({ label }) => label)).toEqual(labels);
});

it('explains a voice’s keys', async () => {
  const file = await openFixture('{ "voices": { "少年": { "spe¦ed": 1 } } }', FILES, 'juben.json');
  expect(await file.hover()).toContain('语速');
});
