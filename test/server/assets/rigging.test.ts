import { describe, expect, it } from 'vitest';
import { BONE_SIZE, ROTATION, rigOf, Y } from '../../../core/rig/rig.js';
import { sample } from '../../../core/rig/sampling.js';
import { TWEENS } from '../../../core/vocabulary/tweens.js';
import { openFixture } from '../session.js';
import { buildWith, picture } from './art.js';
import { exportIn } from './heron.js';
import { expectMended } from './mended.js';

const heronWith = async (actor: object) => {
  const built = await buildWith({ ...exportIn('角色/白鹭'), '角色/白鹭/actor.json': actor });
  expect(built.faults).toEqual([]);
  return built.asset('白鹭');
};
const open = (text: string) => openFixture(text, exportIn('素材/角色/白鹭'), '素材/角色/白鹭/actor.json');
const NAMES = '"names": { "bones": { "head": "头" }, "animations": { "walk": "踱步" } }';

describe("a skeleton's actor.json", () => {
  it('gives second names, which its other keys can use', async () => {
    const { children, forms, actions, rigging } = await heronWith({
      names: { bones: { head: '头', neck: '脖子' }, animations: { walk: '踱步' }, skins: { default: '夏羽' } },
      defaultForm: '夏羽',
      idle: '踱步',
      holds: ['walk'],
      anchors: { 冠: { parent: 'head', position: [5, 0] } },
      ik: { 头: { limits: { neck: [-60, 45], root: [0, 0] } } },
    });
    expect(children.slice(3)).toMatchObject([
      { name: '头', alias: 'head', parent: '脖子', bone: 3 },
      { name: '冠', parent: '头' },
    ]);
    expect(forms.map(({ name, skin }) => `${name}${skin}`)).toEqual(['夏羽0', 'winter1', 'default0']);
    expect(actions.filter(({ holds }) => holds)).toMatchObject([{ name: '踱步', aliasOf: 'walk' }, { name: 'walk' }]);
    expect(rigging).toMatchObject({
      idle: 1,
      chains: [{ tip: 3, length: 3, limits: [{ bone: 2, least: -45, most: 60 }, { bone: 0 }] }],
    });
  });

  it('can do without an idle, and add a clip', async () => {
    const actions = { 点头: { keys: [{ at: 500, bones: { head: { rotation: 30 } } }] } };
    const { rigging } = await heronWith({ idle: false, actions });
    expect(rigging?.idle).toBeUndefined();
    expect(rigging?.rig.clips[4]).toMatchObject({ name: '点头', channels: [{ index: 3, values: [0, -30] }] });
  });

  const keyed = (keys: string, more = '') => `"actions": { "点头": { ${more}"keys": [${keys}] } }`;
  it.each([
    ['unknown-in-rig', '"haed"', '"names": { "bones": { "haed": "头" } }'],
    ['unknown-in-rig', '"头"', '"names": { "bones": { "头": "head" } }'],
    ['unknown-in-rig', '"Winter"', '"names": { "skins": { "Winter": "冬羽" } }'],
    ['unknown-in-rig', '"跺步"', `${NAMES}, "idle": "跺步"`],
    ['unknown-in-rig', '"dye"', '"holds": ["dye"]'],
    ['taken-name', '"位置"', '"names": { "bones": { "head": "位置" } }'],
    ['taken-name', '"die"', '"names": { "animations": { "walk": "die" } }'],
    ['repeated-name', '"head"', '"anchors": { "head": [0, 0] }'],
    ['repeated-name', '"walk"', '"actions": { "walk": { "keys": [] } }'],
    ['missing-file', '"heron"', '"skeleton": "heron"'],
    ['unknown-part', '"hed"', '"ik": { "hed": {} }'],
    ['not-a-bone', '"冠"', '"anchors": { "冠": { "parent": "head" } }, "ik": { "冠": {} }'],
    [
      'not-a-bone',
      '"冠"',
      `"anchors": { "冠": { "parent": "head" } }, ${keyed('{ "at": 100, "bones": { "冠": {} } }')}`,
    ],
    ['long-chain', '5', '"ik": { "head": { "length": 5 } }'],
    ['outside-chain', '"body"', '"ik": { "head": { "length": 1, "limits": { "body": [0, 9] } } }'],
    ['reversed-limit', '[9, 0]', '"ik": { "head": { "limits": { "neck": [9, 0] } } }'],
    ['unknown-pose', '"底头"', `"poses": { "低头": {} }, ${keyed('{ "at": 100, "pose": "底头" }')}`],
    ['key-after-end', '300', keyed('{ "at": "10f" }', '"length": 300, ')],
    ['time-in-seconds', '0.5', keyed('{ "at": 0.5 }')],
    ['time-in-seconds', '3', '"blendMs": 3'],
    ['unknown-in-rig', '"ｄｉｅ"', '"holds": ["ｄｉｅ"]'],
    ['missing-key', '{', keyed('{ "event": "啄" }')],
    ['wrong-value', '"200"', keyed('{ "at": "200" }')],
  ])('marks and mends %s at %s', async (code, marked, members) => {
    const text = `{ ${members} }`;
    await expectMended(await open(text), text, code, marked);
  });

  it('warns of two keyframes at one time only where they move one thing', async () => {
    const key = (at: string, field: string) => `{ "at": ${at}, "bones": { "head": { "${field}": 2 } } }`;
    const file = await open(
      `{ ${keyed([key('100', 'rotation'), key('"3f"', 'rotation'), key('100', 'scale')].join())} }`,
    );
    expect((await file.diagnostics()).map((one) => [one.code, file.textAt(one.range)])).toEqual([
      ['repeated-keyframe', '"3f"'],
    ]);
  });

  it.each([
    ['{ "names": { "bones": { "head": "头", ¦ } } }', ['root', 'body', 'neck']],
    ['{ "names": { "animations": { "walk": "踱步", "¦" } } }', ['Idle', 'hurt', 'die']],
    ['{ "names": { "skins": { ¦ } } }', ['default', 'winter']],
    [`{ ${NAMES}, "idle": ¦ }`, ['Idle', '踱步', 'walk', 'hurt', 'die', 'false']],
    ['{ "holds": [¦] }', ['Idle', 'walk', 'hurt', 'die']],
    ['{ "skeleton": "¦" }', ['heron.json']],
    [`{ ${NAMES}, "ik": { ¦ } }`, ['body', 'neck', '头']],
    [`{ ${NAMES}, "ik": { "head": { "limits": { ¦ } } } }`, ['neck', 'body', 'root']],
    [`{ ${NAMES}, "anchors": { "冠": { "parent": ¦ } } }`, ['root', 'body', 'neck', '头']],
    [`{ ${keyed('{ "at": 0, ¦ }')} }`, ['pose', 'bones', 'tween', 'event']],
    [`{ ${keyed('{ "at": 0, "bones": { ¦ } }')} }`, ['root', 'body', 'neck', 'head']],
    [`{ "poses": { "低头": {} }, ${keyed('{ "at": 0, "pose": ¦ }')} }`, ['低头']],
  ])('completes %s', async (text, labels) => {
    expect((await (await open(text)).completions()).map(({ label }) => label)).toEqual(labels);
  });

  it.each([
    [`{ ${NAMES.replace('walk', 'wa¦lk')} }`, /20 帧（667 毫秒）.*step（第 6 帧）.*执行动作【踱步】/s],
    [`{ ${NAMES.replace('头', '¦头')} }`, /白鹭 → root → body → neck → 头.*head/s],
    ['{ "names": { "skins": { "win¦ter": "冬羽" } } }', /皮肤.*变换为【冬羽】/s],
    ['{ "holds": ["hu¦rt"] }', /停在最后一帧。/],
    ['{ "ik": { "he¦ad": { "limits": { "neck": [10, 45] } } } }', /neck（10° 到 45°）、body。/],
    [`{ ${keyed('{ "at": "1¦5f" }')} }`, /15 帧是 500 毫秒/],
  ])('explains %s', async (text, told) => {
    expect(await (await open(text)).hover()).toMatch(told);
  });
});

describe('a cut-out', () => {
  async function cutOut(action: object, others = {}) {
    const actor = {
      views: { 车: { file: '块.png', position: [0, 50] }, 灯: { file: '块.png' } },
      bones: {
        手: { parent: '臂', position: [30, 40], file: '块.png', pivot: '左' },
        头: { parent: '身' },
        身: { parent: '车' },
        臂: { parent: '身', position: [5, 7], rotation: 10 },
      },
      poses: { 举手: { 臂: { rotation: -90 } }, 歪头: { 头: { rotation: 20 } } },
      actions: { 动: action },
    };
    const built = await buildWith({ '角色/偶/块.png': picture(), '角色/偶/actor.json': actor }, undefined, others);
    expect(built.faults).toEqual([]);
    const asset = built.asset('偶');
    const rig = rigOf(asset.rigging!.rig);
    const pose = rig.newPose();
    /** In a writer's axes. */
    const at = (seconds: number, part = '臂', field = ROTATION) => {
      sample(rig, 0, Math.fround(seconds), pose);
      return 0 - pose.numbers[asset.children.find(({ name }) => name === part)!.bone! * BONE_SIZE + field]!;
    };
    return { ...asset, rig: rig.data, at };
  }

  it('has its bones, and what they hang from, depth first under a root', async () => {
    const { rig, children } = await cutOut({ keys: [] });
    expect(rig.bones.map(({ name, parent }) => `${name}${parent}`)).toEqual(['-1', '车0', '身1', '臂2', '手3', '头2']);
    expect(rig.bones.slice(3, 5)).toMatchObject([{ x: 5, y: -7, rotation: -10, length: 50 }, { length: 40 }]);
    expect(children.filter(({ bone }) => bone === undefined).map(({ name }) => name)).toEqual(['灯']);
  });

  it.each(Object.entries(TWEENS))('tweens from rest by %s as a script does', async (tween, curve) => {
    const { at } = await cutOut({ tween, keys: [{ at: 1000, bones: { 臂: { rotation: 110 } } }] });
    for (const p of [0, 0.2, 0.5, 0.7, 1]) expect(at(p)).toBeCloseTo(10 + 100 * curve.ease(p), 2);
  });

  it('steps and follows Béziers, with the innermost tween', async () => {
    const bones = { 臂: { rotation: 50 }, 灯: { position: [0, 80], tween: [0, 1, 0, 1] } };
    const { at } = await cutOut({ tween: '缓入', keys: [{ at: 700, tween: '跳变', bones }] });
    expect([at(0.699), at(0.7)]).toEqual([10, 50]);
    expect(at(0.7 / 8, '灯', Y)).toBeCloseTo(70, 2);
  });

  it("takes poses, events and frames at the film's rate, in any order", async () => {
    const keys = [
      { at: '20f', pose: '歪头' },
      { at: '10f', pose: '举手', event: '到顶' },
    ];
    const { at, actions, rig } = await cutOut({ keys, length: '25f' }, { 'juben.json': { fps: 20 } });
    expect([at(0.5), at(0.5, '头'), at(1), at(1, '头')]).toEqual([-90, 0, 10, 20]);
    expect([actions, rig.clips[0]!.events]).toEqual([
      [{ name: '动', clip: 0, durationMs: 1250 }],
      [{ time: 0.5, name: '到顶' }],
    ]);
  });
});
