import { describe, expect, it } from 'vitest';
import { centredBox } from '../../../core/film/stand-in-layout.js';
import type { Scene, SceneNode } from '../../../core/scene/scene.js';
import { imagesOf } from '../../../core/scene/traversal.js';
import { faultsOf, shapes, watch } from '../scripts.js';

const box = centredBox(100, 100);
const file = (path: string) => ({ path, stamp: '1' });
const still = (path: string) => ({ is: 'still', box, file: file(path) });
const asset = (name: string, kind: string, forms: object[], children: object[] = []) => ({
  name,
  kind,
  forms,
  children,
  aliases: [],
  actions: [],
});
const layer = (name: string, more = {}) => ({ name, kind: '场景图层', position: [0, 0], art: still(name), ...more });

const assets = [
  asset(
    '茶馆',
    '场景',
    [{ name: '白天', box, art: still('墙') }],
    [layer('柜台'), layer('门帘', { onTop: true }), { name: '门口', kind: '定位点', position: [300, 40] }],
  ),
  asset(
    '木偶',
    '角色',
    [
      { name: '站', box },
      { name: '招手', box, poses: { 臂: { rotation: -90 }, 头: { art: still('笑脸') } } },
    ],
    [
      layer('身', { kind: '骨骼' }),
      layer('头', { kind: '骨骼', parent: '身', position: [0, -80] }),
      layer('臂', { kind: '骨骼', parent: '身', position: [40, 0], z: -1 }),
      { name: '手', kind: '骨骼', parent: '臂', position: [50, 0] },
    ],
  ),
  asset('火苗', '图片序列特效', [{ name: '烧', box, art: { is: 'sequence', box, files: ['1', '2', '3'].map(file) } }]),
  asset('小狗', '角色', [{ name: '跑', box, art: { is: 'gif', box, file: file('狗'), delaysMs: [100, 300] } }]),
  asset('烟花', '视频特效', [
    { name: '放', box, art: { is: 'video', box, file: file('烟花'), durationMs: 2000, hasSound: false } },
  ]),
];

const watching = (text: string) => watch(text, { assets });
const pathsOf = (scene: Scene) => imagesOf(scene).map(({ path }) => path);

describe('layers', () => {
  it('are drawn by depth, with a foreground in front of later entrants', async () => {
    const { player } = await watching('【木偶】【茶馆】入场。');
    expect(pathsOf(player.sceneAt(0))).toEqual(['墙', '柜台', '臂', '身', '头', '门帘']);
  });

  it('let an actor stand behind one of them, until the scene enters anew', async () => {
    const at = await watching(
      '【茶馆】【木偶】入场。\n【木偶】显示在【茶馆】的【柜台】里侧。\n【1】秒后，【茶馆】退场，入场。',
    );
    expect(pathsOf(at.player.sceneAt(0))).toEqual(['墙', '臂', '身', '头', '柜台', '门帘']);
    expect(at(':order', 0)).toEqual(['茶馆', '木偶']);
    expect(pathsOf(at.player.sceneAt(1000))).toEqual(['墙', '柜台', '臂', '身', '头', '门帘']);
  });

  it('can be reordered within their actor, and hidden', async () => {
    const { player } = await watching(
      '【木偶】入场。\n【木偶】的【臂】显示在【木偶】的【头】外侧。\n【1】秒后，【木偶】的【头】的【可见】变更为【否】。',
    );
    expect([pathsOf(player.sceneAt(0)), pathsOf(player.sceneAt(1000))]).toEqual([
      ['身', '头', '臂'],
      ['身', '臂'],
    ]);
  });

  it('are checked by name', async () => {
    expect(
      await faultsOf('【木偶】入场。\n【木偶】的【尾巴】的【可见】变更为【否】。\n【木偶】变换为【坐】。', { assets }),
    ).toEqual(['2 unknown-property', '3 unknown-name']);
  });
});

it('poses bones with the form, and keeps what the script added', async () => {
  const at = await watching(
    '【木偶】入场。\n【木偶】的【臂】的【相对旋转角度】增加【180】。\n【1】秒后，【木偶】变换为【招手】。\n【木偶】的【手】。',
  );
  expect([at('木偶/手.位置', 0), at('木偶/手.位置', 1), at('木偶/头.位置', 1)]).toEqual([
    [-10, 0],
    [40, 50],
    undefined,
  ]);
  expect(pathsOf(at.player.sceneAt(1000))).toContain('笑脸');
});

describe('moving pictures', () => {
  const imagesAt = async (text: string, ...seconds: number[]) => {
    const { player } = await watching(`${text}\n【9】秒后。`);
    return seconds.map((time) => imagesOf(player.sceneAt(time * 1000))[0]);
  };

  it('loop a sequence, and go on from where they are when the rate changes', async () => {
    const images = await imagesAt(
      '【火苗】入场，【帧率】变更为【2】，播放。\n【1】秒后，【火苗】的【帧率】变更为【1】。',
      0.5,
      1,
      1.9,
      2,
    );
    expect(images.map((image) => image?.path)).toEqual(['2', '3', '3', '1']);
  });

  it("run a character's GIF from its entrance, at its own pace", async () => {
    expect((await imagesAt('【1】秒后，【小狗】入场。', 1, 1.1, 1.39, 1.4)).map((image) => image?.frame)).toEqual([
      0, 1, 1, 0,
    ]);
  });

  it('hold the last picture of a video', async () => {
    expect((await imagesAt('【烟花】入场，【1】秒后，播放。', 0, 1.5, 8)).map((image) => image?.atMs)).toEqual([
      0, 500, 1999,
    ]);
  });
});

describe('effects', () => {
  const effect = (form: string) => `使用【后期特效】的模板创建【效】，入场，变换为【${form}】。\n`;
  const outline = (node: SceneNode): unknown =>
    node.type === 'group'
      ? node.content.map(outline)
      : node.type === 'art'
        ? node.layers.map(({ name }) => name).join()
        : node.name;

  it('wrap the members of a group, a child too, and leave the order alone', async () => {
    const group =
      '使用【演员组】的模板创建【组】，入场，【特效列表】【1】变更为【效】。\n【组】的【演员列表】【1】变更为【木偶】的【头】，【组】的【演员列表】【2】变更为【乙】。\n';
    const { player } = await watching(
      `【木偶】入场。\n${shapes('甲', '乙')}${effect('马赛克')}${group}【1】秒后，【效】退场。`,
    );
    expect(player.sceneAt(0).nodes.map(outline)).toEqual(['木偶/臂,木偶/身', ['木偶/头'], '甲', ['乙']]);
    expect(player.sceneAt(1000).nodes.map(({ type }) => type)).toEqual(['art', 'shape', 'shape']);
  });

  it('capture a hidden actor as a mask', async () => {
    const { player } = await watching(
      `【木偶】入场，【可见】变更为【否】。\n${effect('遮罩')}【效】的【遮罩形状】变更为【木偶】。\n【当前舞台】的【特效列表】【1】变更为【效】。`,
    );
    expect([player.sceneAt(0).nodes, pathsOf(player.sceneAt(0))]).toEqual([[], ['臂', '身', '头']]);
  });

  it("measure one frame's motion across two tweens, without the jump between them", async () => {
    const moves =
      '【1】秒内，【甲】的【位置】增加【300】【0】。\n【甲】的【位置】变更为【-900】【0】。\n【1】秒内，【甲】的【位置】增加【600】【0】。';
    const { player } = await watching(
      `${shapes('甲')}${effect('运动模糊')}【当前舞台】的【特效列表】【1】变更为【效】。\n${moves}`,
    );
    const [motion] = Object.values(player.sceneAt(1000).motions ?? {});
    expect([motion?.before[4], motion?.after[4]]).toEqual([expect.closeTo(-905), expect.closeTo(-890)]);
  });
});
