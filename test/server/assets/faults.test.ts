import fs from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { juben } from '../../cli/juben.js';
import { startSession } from '../session.js';
import { buildWith, picture, sample, svg } from './art.js';

const PNG = picture();
const SCRIPT = '【1】秒后。\n【伞】入场。\n【伞】退场。\n';
const half = (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1);

it.each([
  ['png', '', '是空的'],
  ['png', half(PNG), '不完整'],
  ['png', Buffer.from(PNG).fill(7, PNG.length - 24, PNG.length - 20), '损坏'],
  ['png', '<html>404</html>', '不是 PNG'],
  ['png', picture(4, 4, 'jpeg'), '改成 .jpg'],
  ['png', picture(16_385, 1), '16384'],
  ['jpg', picture(40, 20, 'jpeg').subarray(0, -4), '不完整'],
  ['webp', half(picture(40, 20, 'webp')), '不完整'],
  ['gif', half(sample('blink.gif')), '不完整'],
  ['svg', svg('width="9000" height="9000"'), '6400 万'],
  ['svg', svg('viewBox="0 0 9 9"', '<g>'), '标签'],
  ['svg', svg(''), 'viewBox'],
  ['svg', svg('viewBox="0 0 9 9"', '<image href="../../../a.png"/>'), '../../../a.png'],
  ['svg', svg('viewBox="0 0 9 9"', '<style>@import "a.css";</style>'), 'a.css'],
  ['mp4', half(sample('sounding.mp4')), '不完整'],
  ['mp4', PNG, '不是视频'],
])('tells once of a bad %s, where it is first used (%#)', async (type, content, cause) => {
  const { problems, asset } = await buildWith({ [`道具/伞.${type}`]: content }, SCRIPT);
  expect(problems).toMatchObject([{ code: 'unusable-asset', message: expect.stringContaining(cause) }]);
  expect(problems[0]?.message).toContain(`素材/道具/伞.${type}`);
  expect(problems[0]?.start).toBe(SCRIPT.indexOf('【伞】'));
  expect(asset('伞').forms).toMatchObject([{ broken: true }]);
});

it('follows links inside the project, and none that leave it', async () => {
  const built = await buildWith({ '道具/桨.png': PNG }, SCRIPT, { '../外面/伞.png': PNG });
  fs.symlinkSync(built.pathOf('../外面/伞.png'), built.pathOf('素材/道具/伞.png'));
  fs.symlinkSync(built.pathOf('../外面'), built.pathOf('素材/道具/筐'));
  fs.symlinkSync(built.pathOf('../外面'), built.pathOf('素材/角色'));
  fs.symlinkSync('桨.png', built.pathOf('素材/道具/橹.png'));
  const { assets, faults } = await built.look();
  expect(assets.filter(({ forms }) => forms.some(({ art }) => art)).map(({ name }) => name)).toEqual(['桨', '橹']);
  expect(faults.map(({ message }) => message.includes('项目以外'))).toEqual([true, true, true]);
});

it('has `juben check` tell of used and unused files and of actor.json, each once', () => {
  const files = {
    '戏.juben': SCRIPT,
    '素材/道具/伞.png': '',
    '素材/道具/桨.png': '',
    '素材/道具/筐/actor.json': { pivot: 1 },
  };
  const run = juben(files, 'check . --json');
  expect(run.json().diagnostics).toMatchObject([
    { file: '戏.juben', line: 2, code: 'unusable-asset' },
    { file: expect.stringContaining('actor.json'), line: 2, code: 'wrong-value' },
    { file: expect.stringContaining('桨.png'), code: 'unusable-asset' },
  ]);
  expect(run.status).toBe(1);
});

describe('a stand-in', () => {
  it('becomes the art when its file lands in a new folder, and comes back when that is cut short or gone', async () => {
    const session = await startSession({ '戏.juben': SCRIPT });
    const script = await session.open('戏.juben');
    const codes = async () => (await script.diagnostics()).map(({ code }) => code);
    const atFirst = await codes();
    expect(atFirst).toHaveLength(1);
    await session.save('素材/道具/伞.png', PNG);
    expect(await codes()).toEqual([]);
    await session.save('素材/道具/伞.png', half(PNG));
    expect(await codes()).toEqual(['unusable-asset']);
    await session.save('素材/道具', undefined);
    expect(await codes()).toEqual(atFirst);
  });

  it('is replaced without a watcher too, among more files than one poll looks at', async () => {
    const frames = Array.from({ length: 450 }, (_, i) => [`图片序列特效/烟/${i}.png`, PNG] as const);
    const built = await buildWith({ ...Object.fromEntries(frames), '道具/伞.png': '' }, SCRIPT);
    const onBuilt = vi.fn();
    const watching = built.batch.watch(onBuilt);
    const artOf = async () =>
      (await built.batch.scriptPreview(built.pathOf('戏.juben')))?.film.assets[0]?.forms[0]?.art;
    built.write('素材/道具/伞.png', PNG);
    await vi.waitFor(() => expect(onBuilt).toHaveBeenCalled(), 10_000);
    expect(await artOf()).toMatchObject({ is: 'still' });
    fs.renameSync(built.pathOf('素材/道具/伞.png'), built.pathOf('素材/道具/旧伞.png'));
    await vi.waitFor(async () => expect(await artOf()).toBeUndefined(), 10_000);
    watching.dispose();
  }, 30_000);
});
