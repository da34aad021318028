import { expect, it } from 'vitest';
import { hierarchyOf } from '../../../../core/particles/export/hierarchy.js';
import { ImageNames } from '../../../../core/particles/export/image-names.js';
import type { SpineMesh } from '../../../../core/particles/export/mesh.js';
import { takesOf } from '../../../../core/particles/export/recording.js';
import { replayFaults } from '../../../../core/particles/export/replay.js';
import { structureFaults } from '../../../../core/particles/export/structure.js';
import { effectOf, exported, ONE, TRAIL } from './exported.js';

const SYSTEMS = [{ ...ONE, spin: 90, size: 2, trails: [TRAIL] }];
const { document, text } = exported(SYSTEMS);
const SLOT = '_particle_000_trail_1';
const mesh = document.skins[0]!.attachments[SLOT]!.尾 as SpineMesh;

it.each<[string, Partial<SpineMesh>]>([
  ['UV 不合法', { uvs: mesh.uvs.slice(1) }],
  ['数量和 UV 对不上', { uvs: [...mesh.uvs, 0, 0] }],
  ['编码不合法', { vertices: mesh.vertices.slice(0, -1) }],
  ['三角形越界', { triangles: [0, 1, 999] }],
  ['hull 越界', { hull: 999 }],
  ['edges', { edges: [0, 3] }],
  ['edges', { edges: [0, 2, 4] }],
  ['不存在的第 99 根骨骼', { vertices: [1, 99, 0, 0, 1] }],
  ['权重之和', { vertices: [2, 3, 0, 0, 0.5, 4, 0, 0, 0.4] }],
  ['两根以上', { vertices: [3, 3, 0, 0, 0.5, 4, 0, 0, 0.25, 5, 0, 0, 0.25] }],
  ['网格是空的', { vertices: [] }],
])('finds in a mesh: %s', (words, damage) => {
  const skins = [{ name: 'default', attachments: { [SLOT]: { 尾: { ...mesh, ...damage } } } }];
  expect(structureFaults({ ...document, skins })).toEqual([expect.stringContaining(words)]);
});

it('finds a chain of trail bones, and a mesh that its slot does not show', () => {
  const bones = document.bones.map((bone) => (bone.name === `${SLOT}_1` ? { ...bone, parent: `${SLOT}_0` } : bone));
  expect(structureFaults({ ...document, bones })).toEqual([expect.stringContaining('没有直接挂在系统骨骼下')]);
  const slots = document.slots.map((slot) => ({ ...slot, attachment: '' }));
  expect(structureFaults({ ...document, slots })).toEqual([expect.stringContaining('附件是空的')]);
});

it.each([
  ['位置', '"parent":"root"', '"parent":"root","x":0.25'],
  ['旋转', '"name":"_particle_000"', '"name":"_particle_000","rotation":0.03'],
  ['缩放', '"name":"_particle_000"', '"name":"_particle_000","scaleY":1.02'],
  ['trail_1_2」的位置', `"name":"${SLOT}_2"`, `"name":"${SLOT}_2","y":0.25`],
  ['颜色', /("rgba": \[\{[^}]*"color":")ff/, '$1fc'],
  ['没有显示', '"name":"星"', '"name":"月"'],
  ['却不是透明的', '"color":"ffffff00"', '"color":"ffffffff"'],
  ['没有叫', '"parent":"root"', '"parent":"根"'],
])('finds in a replay: %s', (words, from, to) => {
  const file = effectOf(SYSTEMS);
  const takes = takesOf(file)!;
  const source = { file, takes, hierarchy: hierarchyOf(file, takes), names: new ImageNames('') };
  expect(replayFaults(text.replace(from, to), source)).toEqual([expect.stringContaining(words)]);
});
