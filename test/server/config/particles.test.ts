import { expect, it } from 'vitest';
import type { ColorInformation, ColorPresentation, LocationLink } from 'vscode-languageserver';
import { type Inventory, INVENTORY_REQUEST } from '../../../core/project/inventory.js';
import { picture } from '../assets/art.js';
import { RIGGED } from '../rigged-project.js';
import { startSession } from '../session.js';

const NAME = '素材/粒子特效/萤火/萤火.particles.json';
const TEXT = `{
  "systems": [{
    "name": "光点",
    "emission": { "mode": "loop", "rate": 30 },
    "sizeCurve": { "points": [{ "x": 0 }] },
    "color": ["#FF0000", { "at": 1, "color": "#0000FF" }],
    "follow": { "path": "绕圈" },
    "images": [{ "image": "光.png" }]
  }],
  "paths": [{ "name": "绕圈" }],
  "editor": { "reference": { "character": "信号机", "animation": "idle" } }
}`;
const FILES = { ...RIGGED, [NAME]: TEXT, '素材/粒子特效/萤火/光.png': picture(12, 6) };

async function editing(to: string, from = to.replace('¦', '')) {
  expect(TEXT).toContain(from);
  return (await startSession(FILES)).open(NAME, TEXT.replace(from, to));
}

it.each([
  ['"name": "光点"', '"¦"', ['lifetime', 'trails'], ['emission']],
  ['"paths"', '"¦"\n"paths"', ['export'], ['$schema']],
  ['"loop"', '"¦"', ['burst', 'loop'], []],
  ['"x": 0', '"x": 0, "¦"', ['y', 'outX'], ['x']],
  ['"at": 1,', '"¦"', ['at'], ['color']],
  ['"光.png"', '"¦"', ['光.png'], []],
  ['"绕圈"', '"¦"', ['绕圈'], []],
  ['"信号机"', '"¦"', ['信号机'], ['萤火']],
  ['"idle"', '"¦"', ['idle', 'raise'], []],
])('offers for %s as %s', async (from, to, wanted, unwanted) => {
  const labels = (await (await editing(to, from)).completions()).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(wanted));
  for (const label of unwanted) expect(labels).not.toContain(label);
});

it('finds a key by its Chinese title', async () => {
  const items = await (await editing('"寿命¦"', '"name": "光点"')).completions();
  expect(items.find(({ label }) => label === 'lifetime')?.filterText).toContain('寿命');
});

it.each([
  ['"ra¦te"', ['**每秒数量**', '不写就是 20', '约 30 个粒子']],
  ['"lo¦op"', ['`burst`：爆发']],
  ['"光¦.png"', ['![缩略图](data:', '12 × 6']],
])('explains %s', async (place, facts) => {
  const markdown = await (await editing(place)).hover();
  for (const fact of facts) expect(markdown).toContain(fact);
});

it.each([
  ['"path": "绕¦圈"', '萤火.particles.json', 9],
  ['"光¦.png"', '光.png', 0],
  ['"信号¦机"', 'signal.json', 0],
])('leads from %s to %s', async (place, name, line) => {
  const [link] = await (await editing(place)).ask<LocationLink[]>('definition');
  expect([decodeURI(link!.targetUri).split('/').at(-1), link!.targetRange.start.line]).toEqual([name, line]);
});

it('shows swatches, and writes a picked colour without its alpha', async () => {
  const file = await editing('¦"name"');
  const colours = await file.ask<ColorInformation[]>('documentColor');
  expect(colours.map(({ range, color }) => [file.textAt(range), color.blue])).toEqual([
    ['#FF0000', 0],
    ['#0000FF', 1],
  ]);
  const picked = { range: colours[0]!.range, color: { red: 0, green: 1, blue: 0, alpha: 0.5 } };
  expect(await file.ask<ColorPresentation[]>('colorPresentation', picked)).toMatchObject([{ label: '#00FF00' }]);
});

it.each([
  ['"idle"', '"idle"', []],
  ['"idle"', '"idel"', ['unknown-reference']],
  ['"信号机"', '"萤火"', ['unknown-reference']],
])('checks the reference with %s as %s', async (from, to, codes) => {
  expect((await (await editing(to, from)).diagnostics()).map(({ code }) => code)).toEqual(codes);
});

it('follows the images of a file that is no asset', async () => {
  const session = await startSession({ '试.particles.json': { systems: [{ images: [{ image: '光.png' }] }] } });
  const file = await session.open('试.particles.json');
  const codes = async () => (await file.diagnostics()).map(({ code }) => code);
  expect(await codes()).toEqual(['missing-particle-image']);
  await session.save('光.png', 'no picture');
  await expect.poll(codes).toEqual(['unusable-asset']);
  await session.save('光.png', picture());
  await expect.poll(codes).toEqual([]);
});

it('lists an effect’s forms and problems with their places', async () => {
  const session = await startSession({ [NAME]: '{\n"seed": true }', '戏.juben': '' });
  await session.open('戏.juben');
  const [found] = await session.client.sendRequest<Inventory[]>(INVENTORY_REQUEST, {
    uris: [session.uriOf('戏.juben')],
  });
  const place = { uri: session.uriOf(NAME) };
  expect(found!.assets).toMatchObject([
    { place, forms: [{ place }], problems: [{ isError: true, place: { ...place, range: { start: { line: 1 } } } }] },
  ]);
});

it('answers at every place of a half-typed file', async () => {
  const file = await (await startSession(FILES)).open(NAME, '¦');
  for (let end = 1; end < TEXT.length; end += 13) {
    await file.change(`${TEXT.slice(0, end)}¦`);
    await Promise.all([file.completions(), file.hover(), file.ask('definition'), file.ask('documentColor')]);
    expect((await file.diagnostics()).map(({ code }) => code)).toContain('json-syntax');
  }
});
