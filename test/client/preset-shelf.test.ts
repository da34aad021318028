import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PresetShelf, projectAround } from '../../client/particles/preset-shelf.js';
import { isPresetName, SHIPPED_PRESETS } from '../../core/panel/particles/presets.js';
import { imagesIn } from '../../core/particles/editing/presets.js';
import { inRoot } from '../../scripts/project.mjs';
import { projectWith } from '../server/project-folder.js';

const naming = (...images: string[]) => `// 我的\n${JSON.stringify({ systems: [{ images: [{ frames: images }] }] })}`;

it('copies images without replacing any, and shares those that are the same', async () => {
  const { pathOf } = projectWith({
    '架/雨/雨.particles.json': naming('a.png', 'b.png', 'gone.png'),
    '架/雨/a.png': 'theirs',
    '架/雨/b.png': 'same',
    '戏/images/a.png': 'mine',
    '戏/images/b.png': 'same',
  });
  const shelf = new PresetShelf(pathOf('架'));
  const text = await shelf.take('雨', pathOf('戏'));
  expect(text).toBe(naming('images/a-2.png', 'images/b.png', 'gone.png'));
  expect(await shelf.take('雨', pathOf('戏'))).toBe(text);
  expect(readdirSync(pathOf('戏/images')).sort()).toEqual(['a-2.png', 'a.png', 'b.png']);
  expect(readFileSync(pathOf('戏/images/a.png'), 'utf8')).toBe('mine');
});

it('saves a preset that stands alone, and never over another', async () => {
  const { pathOf } = projectWith({ '戏/一/a.png': 'one', '二/A.png': 'two', '架/杂物/note.txt': '' });
  const shelf = new PresetShelf(pathOf('架'));
  expect(await shelf.save('雨', naming('一/a.png', '../二/A.png'), pathOf('戏'))).toBe('saved');
  expect(await shelf.save('雨', '{}', pathOf('戏'))).toBe('taken');
  expect(readFileSync(pathOf('架/雨/雨.particles.json'), 'utf8')).toBe(naming('a.png', 'A-2.png'));
  expect(readFileSync(pathOf('架/雨/A-2.png'), 'utf8')).toBe('two');
  expect(await shelf.names()).toEqual(['雨']);
  await expect(shelf.save('../雨', '{}', pathOf('戏'))).rejects.toThrow('cannot be called');
});

it.each(['', '..', 'a/b', 'a\\b', '雨.', 'NUL', '雨?', '雨'.repeat(41)])('refuses the name %j', (name) => {
  expect(isPresetName(name)).toBe(false);
});

it('keeps presets at the root of the project', async () => {
  const { pathOf } = projectWith({ '甲/素材/粒子特效/雨/a.png': '', '乙/丙/a.png': '' });
  expect(await projectAround(pathOf('甲/素材/粒子特效/雨'), pathOf())).toBe(pathOf('甲'));
  expect(await projectAround(pathOf('乙/丙'), pathOf('乙'))).toBe(pathOf('乙'));
});

it.each(Object.keys(SHIPPED_PRESETS))('ships %s with its images and its picture', async (name) => {
  const { pathOf } = projectWith({ 'juben.json': '{}' });
  const text = await new PresetShelf(inRoot('examples/trail/素材/粒子特效')).take(name, pathOf());
  expect(
    readdirSync(pathOf('images'))
      .map((image) => `images/${image}`)
      .sort(),
  ).toEqual(imagesIn(text).sort());
  expect(readdirSync(inRoot('examples/trail/previews'))).toContain(`${name}.png`);
});
