import { expect, it } from 'vitest';
import { atlasImages, missingPages, readAtlas } from '../../../core/spine/atlas.js';

const ATLAS = `甲.png
	size: 200, 100
	filter: Linear, Linear
	pma: true
头/左 眼
	bounds: 20, 10, 40, 30
	offsets: 5, 0, 50, 40

乙.png
尾
	bounds: 0, 0, 10, 20
	rotate: 90
`;

const found = (path: string, stamp = '1') => ({ file: { path, stamp }, width: 40, height: 20 });
const atlas = readAtlas(ATLAS).atlas!;

it('measures regions against the size that a page declares, else against its image', () => {
  const images = atlasImages(atlas, found);
  expect(images.cuttingOf('头/左 眼')).toEqual({
    page: 0,
    map: [0.25, 0, 0, 0.4, 0.075, 0],
    kept: [0.1, 0.25, 0.9, 1],
  });
  expect(images.cuttingOf('尾')).toEqual({ page: 1, map: [0, -0.5, 0.5, 0, 0, 0.5], kept: [0, 0, 1, 1] });
  expect(images.cuttingOf('角')).toBeUndefined();
  expect(images.pages.map(({ file, premultiplied }) => [file.path, premultiplied])).toEqual([
    ['甲.png', true],
    ['乙.png', false],
  ]);
});

it('has another stamp when its text or a page changes', () => {
  const moved = readAtlas(ATLAS.replace('20, 10', '21, 10')).atlas!;
  const sources = [
    atlasImages(atlas, found),
    atlasImages(moved, found),
    atlasImages(atlas, (name) => found(name, '2')),
  ];
  expect(new Set(sources.map(({ stamp }) => stamp)).size).toBe(3);
});

it('tells once of a missing page, and keeps the others', () => {
  const find = (name: string) => (name === '乙.png' ? found(name) : undefined);
  expect(missingPages(atlas, find)).toMatchObject([{ code: 'missing-atlas-page', start: 0, end: 5 }]);
  expect(['头/左 眼', '尾'].map((name) => atlasImages(atlas, find).cuttingOf(name)?.page)).toEqual([-1, 0]);
});

it.each([
  ['a BOM and CRLF', `\uFEFF\r\n${ATLAS.replaceAll('\n', '\r\n')}`],
  ['no spaces', ATLAS.replace(/\t|(?<=[:,]) /g, '').trim()],
  ['a blank line after each', ATLAS.replaceAll('\n', ' \n\n')],
  ['no blank line', ATLAS.replace('\n\n', '\n')],
])('reads the same with %s', (_, text) => {
  const contents = ({ pages } = atlas) => pages.map(({ name, size, regions }) => ({ name, size, regions }));
  const { atlas: retyped, problems } = readAtlas(text);
  expect([contents(retyped), problems]).toEqual([contents(atlas), []]);
});

it.each([
  ['20, 10, 40, 30', '20, 10, 40', 'bounds: 20, 10, 40', '4 个'],
  ['20, 10, 40, 30', '20, 10, -40, 30', 'bounds: 20, 10, -40, 30', '像素数'],
  ['20, 10, 40, 30', '220, 10, 40, 30', 'bounds: 220, 10, 40, 30', '200 × 100'],
  ['200, 100', '200，100', 'size: 200，100', '英文逗号'],
  ['\tbounds: 0, 0, 10, 20\n', '', '尾', '少了 bounds'],
  ['rotate: 90', 'rotate: 45', 'rotate: 45', '270'],
  ['pma: true', 'pma: yes', 'pma: yes', 'true 或 false'],
  ['甲.png', '', '头/左 眼', '第一页'],
  [ATLAS, '甲.png\n', '甲.png', '一张小图也没有'],
  [ATLAS, 'PNG\0\0', 'P', '不是文字'],
])('has an error at its place when %j becomes %j', (sound, damaged, place, words) => {
  const text = ATLAS.replace(sound, damaged);
  const { atlas: none, problems } = readAtlas(text);
  expect([none, problems.map(({ code, start, end }) => [code, text.slice(start, end)])]).toEqual([
    undefined,
    [['damaged-atlas', place]],
  ]);
  expect(problems[0]?.message).toContain(words);
});
