import { expect, it } from 'vitest';
import { type Inventory, INVENTORY_REQUEST } from '../../../core/project/inventory.js';
import { ART, block } from '../art-project.js';
import type { Files } from '../project-folder.js';
import { RIGGED, SIGNAL } from '../rigged-project.js';
import { startSession } from '../session.js';

async function projectOf(script: string, files: Files = ART) {
  const session = await startSession({ ...files, '剧本.juben': script });
  const file = await session.open('剧本.juben');
  const ask = (...names: string[]) =>
    session.client.sendRequest<Inventory[]>(INVENTORY_REQUEST, { uris: names.map(session.uriOf) });
  return { ...session, file, ask, inventory: async () => (await ask('剧本.juben'))[0]! };
}

const pathsOf = ({ missing }: Inventory) => missing.flatMap(({ files }) => files.map(({ path }) => path));

it('lists assets with their forms and children, and where each is', async () => {
  const { inventory, uriOf } = await projectOf('');
  const { assets, missing, problems } = await inventory();
  expect([missing, problems]).toEqual([[], []]);
  expect(assets).toMatchObject([
    { name: '沙滩', kind: '场景', folder: uriOf('素材/场景'), place: { uri: uriOf('素材/场景/沙滩.svg') } },
    {
      name: '螃蟹',
      folder: uriOf('素材/角色/螃蟹'),
      forms: [{ name: '趴着' }, { name: '举钳', place: { range: { start: { line: 6 } } } }],
      children: [{ name: '壳' }, { name: '钳子', parent: '壳' }, { name: '钳尖', kind: '定位点' }],
    },
    { name: '贝壳', forms: [{ name: '合上' }, { name: '张开', place: { uri: uriOf('素材/道具/贝壳/张开.svg') } }] },
    { name: '浪花', forms: [{ name: '翻滚', frames: 2 }] },
  ]);
});

it('lists graphs and montages, with the problems in them', async () => {
  const { inventory, uriOf } = await projectOf('', {
    ...RIGGED,
    [`${SIGNAL}/actor.json`]: { graph: '主' },
    [`${SIGNAL}/主.graph.json`]: { output: 'idel' },
    [`${SIGNAL}/敬礼.montage.json`]: { segments: ['raise', 'idle'] },
  });
  expect((await inventory()).assets.find(({ name }) => name === '信号机')).toMatchObject({
    animations: [
      { is: 'montage', name: '敬礼', frames: 50, place: { uri: uriOf(`${SIGNAL}/敬礼.montage.json`) } },
      { is: 'graph', name: '主.graph.json' },
    ],
    problems: [{ isError: true, place: { uri: uriOf(`${SIGNAL}/主.graph.json`), range: { start: { line: 1 } } } }],
  });
});

it('gives each problem once, with its file or its line', async () => {
  const { inventory, uriOf } = await projectOf('', {
    '素材/道具/桶/满.png': 'not a picture',
    '素材/道具/铲子/新.svg': block('#000000'),
    '素材/道具/铲子/actor.json': '{\n"pivot": true }',
    '素材/海星.svg': block('#000000'),
  });
  const { assets, problems } = await inventory();
  const broken = { uri: uriOf('素材/道具/桶/满.png') };
  expect(assets).toMatchObject([
    { name: '铲子', problems: [{ place: { uri: uriOf('素材/道具/铲子/actor.json'), range: { start: { line: 1 } } } }] },
    { name: '桶', forms: [{ broken: true, place: broken }], problems: [{ place: broken }] },
  ]);
  expect(problems).toMatchObject([{ place: { uri: uriOf('素材/海星.svg') } }]);
});

it('names a file for each form of a stand-in, and drops it once those files land', async () => {
  const script = [
    '【沙滩】【海龟】【涛声】【烟花】入场。',
    '【海龟】说：“早。”。播放【涛声】。播放【烟花】。',
    '【海龟】变换为【缩头】。',
    '使用【海龟】的模板创建【幼崽】，入场，变换为【爬】。',
  ];
  const { inventory, save, file } = await projectOf(script.join('\n'));
  const before = await inventory();
  const later = ['素材/音频/涛声.mp3', '素材/图片序列特效/烟花/默认/1.png'];
  expect(pathsOf(before)).toEqual(['素材/角色/海龟/缩头.png', '素材/角色/海龟/爬.png', ...later]);
  expect(before.missing[0]!.files.map(({ place }) => file.textAt(place.range!))).toEqual(['缩头', '爬']);
  await save('素材/角色/海龟/缩头.svg', block('#00FF00'));
  await save('素材/角色/海龟/爬.svg', block('#00FF00'));
  expect(pathsOf(await inventory())).toEqual(later);
  expect((await file.diagnostics()).filter(({ severity }) => severity === 1)).toEqual([]);
});

it('sends a stand-in’s children to an actor.json', async () => {
  const { inventory } = await projectOf('【海龟】入场。【海龟】说：“早。”。【海龟】的【头】的【旋转角度】增加【5】。');
  expect((await inventory()).missing).toMatchObject([
    { files: [{ path: '素材/角色/海龟/默认.png' }], children: { names: ['头'], path: '素材/角色/海龟/actor.json' } },
  ]);
});

it.each(['../桶', '桶?', '..', '甲/乙'])('gives no path for %s, which no file can be called', async (name) => {
  const { inventory } = await projectOf(`【${name}】入场。`);
  expect(pathsOf(await inventory())).toEqual([undefined]);
});

it('keeps projects apart, and counts the stand-ins of open scripts only', async () => {
  const { ask, uriOf } = await projectOf('【桶】入场。', {
    ...ART,
    '续集/juben.json': {},
    '续集/二.juben': '【铲子】入场。',
    '续集/素材/场景/码头.svg': block('#000000'),
  });
  expect(await ask('剧本.juben', '续集/二.juben', '续集/juben.json', 'untitled:一')).toMatchObject([
    { missing: [{ name: '桶' }] },
    { root: uriOf('续集'), assets: [{ name: '码头', forms: [{ broken: false }] }], missing: [] },
  ]);
});
