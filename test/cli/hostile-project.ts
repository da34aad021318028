// A project in which every name that a writer can choose holds HTML, a Markdown link and shell characters.
import { block } from '../server/art-project.js';
import type { Files } from '../server/project-folder.js';

/** It is also a name that a file can have on Linux and macOS. */
export const markup = (word: string) => `${word}\`<img src=x>[点](x)$(touch 中招);'&lt;\${1}*斜*`;

/** A script takes square brackets for mistyped 【】, so a name that it uses has none. */
const named = (word: string) => markup(word).replace('[点]', '');

export const [ACTOR, BONE, CLIP, EFFECT] = [named('角'), named('骨'), named('片'), named('效')];
export const [NODE, STATE, SECTION, NOTIFY] = [markup('节'), markup('态'), markup('段'), markup('知')];
export const [COLLIDER, SYSTEM, LINE] = [markup('撞'), markup('系'), markup('话')];
const [MONTAGE, SHOT] = [named('蒙'), named('镜')];

export const PLAY = `${markup('戏')}.juben`;

export const HOSTILE: Files = {
  'juben.json': { size: [160, 90], fps: 10 },
  [PLAY]: [
    `分镜【${SHOT}】：`,
    `    【${ACTOR}】【${EFFECT}】入场。`,
    `    【${ACTOR}】的【刚体】变更为【运动学】。`,
    `    【0.2】秒内，【${ACTOR}】的【${BONE}】的【旋转角度】增加【10】。`,
    `    【${ACTOR}】执行动作【${CLIP}】。`,
    `    【${ACTOR}】执行动作【${MONTAGE}】。`,
    `    【${ACTOR}】说：“${LINE}”。`,
    `播放分镜【${SHOT}】。`,
    '',
  ].join('\n'),
  [`素材/角色/${ACTOR}/部件/壳.svg`]: block('#FF0000'),
  [`素材/角色/${ACTOR}/actor.json`]: {
    graph: '图.graph.json',
    bones: { 壳: { file: '部件/壳.svg' }, [BONE]: { file: '部件/壳.svg', parent: '壳', position: [40, 0] } },
    anchors: { [markup('锚')]: { parent: BONE, position: [20, 0] } },
    actions: { [CLIP]: { keys: [{ at: '4f', bones: { [BONE]: { position: [40, -30] } } }] } },
    colliders: { [COLLIDER]: { box: [40, 40] } },
  },
  [`素材/角色/${ACTOR}/图.graph.json`]: {
    schemaVersion: 1,
    parameters: { 高兴: { default: false, help: markup('助') } },
    output: '出口',
    nodes: {
      [NODE]: {
        type: 'states',
        states: { [STATE]: CLIP, 另一个: CLIP },
        transitions: [{ from: STATE, to: '另一个', when: '高兴' }],
      },
      出口: { type: 'slot', slot: markup('槽'), input: NODE, bones: [BONE] },
    },
    clips: { [CLIP]: { notifies: [{ name: NOTIFY, at: '1f' }] } },
    notifies: { [NOTIFY]: { effect: EFFECT, bone: BONE } },
  },
  [`素材/角色/${ACTOR}/${MONTAGE}.montage.json`]: {
    schemaVersion: 1,
    slot: markup('槽'),
    segments: [CLIP],
    sections: { 起: { at: '0f', next: SECTION }, [SECTION]: { at: '2f' } },
  },
  [`素材/粒子特效/${EFFECT}/${EFFECT}.particles.json`]: {
    schemaVersion: 1,
    systems: [{ name: SYSTEM }],
    colliders: [{ name: COLLIDER, shape: 'plane', position: [0, 60] }],
  },
};
