// What Spine's importer needs of a trail, checked on the finished document.
import type { SpineDocument } from './document.js';
import { ROOT_BONE } from './hierarchy.js';
import type { SpineMesh } from './mesh.js';

const INFLUENCE_SIZE = 4;
const MOST_INFLUENCES = 2;
const WEIGHT_SLACK = 1e-6;

const isIndex = (value: number, count: number): boolean => Number.isInteger(value) && value >= 0 && value < count;

function weightFault(
  { vertices, uvs }: SpineMesh,
  boneFault: (bone: number) => string | undefined,
): string | undefined {
  if (!vertices.every(Number.isFinite)) return '顶点的编码不合法';
  let count = 0;
  for (let at = 0; at < vertices.length; count++) {
    const influences = vertices[at++]!;
    const end = at + influences * INFLUENCE_SIZE;
    if (!Number.isInteger(influences) || influences < 1 || end > vertices.length) return '顶点的编码不合法';
    if (influences > MOST_INFLUENCES) return '有顶点绑定了两根以上的骨骼';
    let sum = 0;
    for (; at < end; at += INFLUENCE_SIZE) {
      const fault = boneFault(vertices[at]!);
      if (fault) return fault;
      sum += vertices[at + 3]!;
    }
    if (Math.abs(sum - 1) > WEIGHT_SLACK) return '有顶点的权重之和不是 1';
  }
  return count === uvs.length / 2 ? undefined : '顶点的数量和 UV 对不上';
}

function shapeFault({ uvs, vertices, triangles, hull, edges }: SpineMesh): string | undefined {
  const count = uvs.length / 2;
  if (vertices.length === 0 || triangles.length === 0) return '网格是空的';
  if (!Number.isInteger(count) || count < 3 || !uvs.every((uv) => uv >= 0 && uv <= 1)) return 'UV 不合法';
  if (triangles.length % 3 !== 0 || !triangles.every((corner) => isIndex(corner, count))) return '三角形越界';
  if (hull < 3 || !isIndex(hull - 1, count)) return 'hull 越界';
  // An edge names each of its ends by twice the vertex's index.
  if (edges.length === 0 || edges.length % 2 !== 0 || !edges.every((end) => isIndex(end / 2, count)))
    return 'edges 不是成对的有效偶数索引';
  return undefined;
}

/** The first fault of each trail, as a sentence. */
export function structureFaults({ bones, slots, skins }: SpineDocument): string[] {
  const parents = new Map(bones.map(({ name, parent }) => [name, parent]));
  const shown = new Map(slots.map(({ name, attachment }) => [name, attachment]));
  const boneFault = (index: number): string | undefined => {
    const bone = bones[index];
    if (!bone) return `用到了不存在的第 ${index} 根骨骼`;
    return parents.get(bone.parent ?? '') === ROOT_BONE ? undefined : `骨骼「${bone.name}」没有直接挂在系统骨骼下`;
  };
  const faults: string[] = [];
  for (const [slot, attachments] of skins.flatMap((skin) => Object.entries(skin.attachments))) {
    for (const [name, mesh] of Object.entries(attachments)) {
      if (mesh.type !== 'mesh') continue;
      const isShown = name !== '' && shown.get(slot) === name;
      const fault = isShown ? (shapeFault(mesh) ?? weightFault(mesh, boneFault)) : '插槽的附件是空的';
      if (fault) faults.push(`拖尾「${slot}」：${fault}。`);
    }
  }
  return faults;
}
