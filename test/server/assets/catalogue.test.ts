import { describe, expect, it } from 'vitest';
import { buildWith, picture, sample, svg } from './art.js';

const PNG = picture();

describe('the assets folder', () => {
  it('makes a file an actor, and a folder an actor with forms in natural order', async () => {
    const forms = ['挥手10', '挥手2', '鞠躬', '默认', '奔跑'].map((name) => [`角色/阿禾/${name}.png`, PNG] as const);
    const built = await buildWith({ '場景/码头.PNG': PNG, ...Object.fromEntries(forms) });
    expect(built.asset('码头')).toMatchObject({
      kind: '场景',
      forms: [{ box: { x: -20, y: -10, width: 40, height: 20 }, art: { file: { path: '素材/場景/码头.PNG' } } }],
    });
    expect(built.forms('阿禾')).toEqual(['默认', '奔跑', '挥手2', '挥手10', '鞠躬']);
    expect((await built.batch.scriptPreview(built.pathOf('戏.juben')))?.root).toMatch(/^file:.*%E4%B8%80$/);
  });

  it('makes numbered images one form, in numeric order', async () => {
    const paths = [
      '表情/脸/眨/10',
      '表情/脸/眨/9',
      '图片序列特效/烟/烟_10',
      '图片序列特效/烟/烟_2',
      '道具/骰/1',
      '道具/骰/2',
    ];
    const built = await buildWith(Object.fromEntries(paths.map((path) => [`${path}.png`, PNG])));
    const framesOf = (...ends: string[]) => ({ files: ends.map((end) => ({ path: expect.stringContaining(end) })) });
    expect(built.asset('脸').forms).toMatchObject([{ name: '眨', art: framesOf('/9.', '/10.') }]);
    expect(built.asset('烟').forms).toMatchObject([{ name: '烟', art: framesOf('_2.', '_10.') }]);
    expect(built.forms('骰')).toEqual(['1', '2']);
  });

  it('cleans names as a script does, and passes over litter and sources', async () => {
    const litter = [
      '.DS_Store',
      '道具/Thumbs.db',
      '道具/._伞.png',
      '道具/__MACOSX/a.png',
      '道具/说明.txt',
      '道具/伞1.psd',
    ];
    const built = await buildWith(
      {
        ...Object.fromEntries(litter.map((name) => [name, 'x'])),
        '道具/cafe\u0301.png': PNG,
        '道具/伞１ .png.png': PNG,
      },
      '【caf\u00E9】入场。\n【伞1】入场。\n',
    );
    expect(built.assets.map(({ name }) => name).sort()).toEqual(['caf\u00E9', '伞1']);
    expect([...built.faults, ...built.problems]).toEqual([]);
  });

  it('reports two actors or two forms of one name, and files in the wrong place', async () => {
    const paths = ['角色/猫.png', '道具/猫.png', '道具/伞/开.png', '道具/伞/开.svg', '人物/阿禾.png', '道具/桨.psd'];
    const built = await buildWith(
      Object.fromEntries(paths.map((path) => [path, PNG])),
      '【猫】入场。\n【伞】入场。\n【阿禾】入场。\n【桨】入场。\n',
    );
    const warnings = built.problems.filter(({ severity }) => severity === 'warning');
    expect(warnings.map(({ code }) => code)).toEqual(['asset-clash', 'asset-clash', 'stray-asset', 'stray-asset']);
    expect(built.asset('猫').kind).toBe('角色');
  });

  it("makes a ledger's character and its art one actor", async () => {
    const ledger = {
      designFps: 30,
      requiredStates: [],
      characters: [{ id: 'otter', cn: '水獭', states: { dive: 500 } }],
    };
    const built = await buildWith({ '角色/otter.png': PNG }, undefined, { 'anim.json': ledger });
    expect(built.assets).toMatchObject([
      { name: '水獭', aliases: ['otter'], actions: [{ name: 'dive' }], forms: [{ art: { is: 'still' } }] },
    ]);
  });

  it('takes particles for stand-ins', async () => {
    const built = await buildWith({ '粒子特效/雪.particles.json': {} }, '【雪】入场，播放【雪】。\n');
    expect(built.assets).toMatchObject([{ name: '雪', kind: '粒子特效', forms: [{ name: '雪' }] }]);
    expect(built.problems.filter(({ severity }) => /error|warning/.test(severity))).toEqual([]);
  });
});

function onItsSide(jpeg: Buffer) {
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

it.each([
  ['a.JPEG', picture(40, 20, 'jpeg'), { is: 'still', box: { width: 40, height: 20 } }],
  ['a.jpg', onItsSide(picture(40, 20, 'jpeg')), { box: { width: 20, height: 40 } }],
  ['a.webp', picture(40, 20, 'webp'), { box: { width: 40, height: 20 } }],
  ['a.svg', `<!--${' '.repeat(2000)}-->${svg('viewBox="-5,-5,\n30,10"')}`, { box: { width: 30, height: 10 } }],
  [
    'b.svg',
    svg('width="100%" viewBox="0 0 8 4"', '<a href="https://example.com"><use href="#a"/></a>'),
    { is: 'still' },
  ],
  ['a.gif', sample('blink.gif'), { is: 'gif', delaysMs: [200, 200, 200], box: { width: 16 } }],
  ['a.mp4', sample('sounding.mp4'), { is: 'video', durationMs: 1000, hasSound: true, box: { width: 64, height: 32 } }],
  ['a.webm', sample('silent.webm'), { durationMs: 1000, hasSound: false }],
  ['a.MOV', sample('silent.mov'), { durationMs: 1000, hasSound: false }],
])('measures %s', async (name, content, art) => {
  expect((await buildWith({ [`道具/${name}`]: content })).assets).toMatchObject([{ forms: [{ art }] }]);
});

it.each(['wav', 'mp3', 'ogg', 'opus', 'flac'])('knows the exact length of a sound in %s', async (type) => {
  const built = await buildWith({ [`音频/铃.${type}`]: sample(`tone.${type}`) });
  expect(built.asset('铃').forms[0]?.sound?.durationMs).toBe(250);
});
