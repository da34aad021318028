// Bones as children, and children as bones. A rig's y points up and its angles turn the other way.
import type { AssetChild, ChildPose } from '../../project/catalogue.js';
import type { BoneData, RigData } from '../../rig/data.js';
import type { Naming } from './names.js';

export function childrenOfBones({ bones }: RigData, names: Naming): AssetChild[] {
  return bones.map(({ parent, x, y, rotation, scaleX, scaleY }, bone) => ({
    name: names.of(bone),
    alias: names.originalOf(bone),
    kind: '骨骼',
    bone,
    parent: parent < 0 ? undefined : names.of(parent),
    position: [x, 0 - y],
    rotation: 0 - rotation,
    scale: [scaleX, scaleY],
  }));
}

export type Placed = Partial<Pick<BoneData, 'x' | 'y' | 'rotation' | 'scaleX' | 'scaleY'>>;

/** Only what is set, in a rig's axes. */
export function inRigAxes({ position, rotation, scale }: ChildPose): Placed {
  return {
    ...(position && { x: position[0], y: 0 - position[1] }),
    ...(rotation !== undefined && { rotation: 0 - rotation }),
    ...(scale && { scaleX: scale[0], scaleY: scale[1] }),
  };
}

const ROOT: BoneData = {
  name: '',
  parent: -1,
  length: 0,
  inherit: 0,
  skinOnly: false,
  x: 0,
  y: 0,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  shearX: 0,
  shearY: 0,
};

/** As far as the farthest joint below it, or else as the farthest edge of its picture. */
function lengthOf({ art }: AssetChild, below: readonly AssetChild[]): number {
  const joints = below.map(({ position: [x, y] }) => Math.sqrt(x * x + y * y));
  const { x = 0, y = 0, width = 0, height = 0 } = art?.box ?? {};
  return Math.max(0, ...joints) || Math.max(-x, -y, x + width, y + height, 0);
}

/**
 * The rig of a cut-out, without clips, and its children with their places in it. It holds the bones, the parts that
 * actions move, and whatever those hang from.
 */
export function cutOutOf(
  children: readonly AssetChild[],
  moved: ReadonlySet<string>,
): { rig: RigData; children: AssetChild[] } | undefined {
  const wanted = new Set(moved);
  for (const { name, kind, parent } of children.toReversed()) {
    if (kind === '骨骼') wanted.add(name);
    if (wanted.has(name) && parent !== undefined) wanted.add(parent);
  }
  const bones = [ROOT];
  const indexes = new Map<string, number>();
  const under = (name?: string): AssetChild[] => children.filter(({ parent }) => parent === name);
  const waiting = under().reverse();
  for (let child = waiting.pop(); child; child = waiting.pop()) {
    if (!wanted.has(child.name)) continue;
    const below = under(child.name);
    const parent = child.parent === undefined ? 0 : (indexes.get(child.parent) ?? 0);
    indexes.set(child.name, bones.length);
    bones.push({ ...ROOT, ...inRigAxes(child), name: child.name, parent, length: lengthOf(child, below) });
    waiting.push(...below.reverse());
  }
  if (indexes.size === 0) return undefined;
  const bare = { slots: [], attachments: [], skins: [], constraints: [], clips: [], curves: [], pages: [] };
  return {
    rig: { key: '', bones, ...bare, defaultSkin: -1, referenceScale: 100 },
    children: children.map((child) => (indexes.has(child.name) ? { ...child, bone: indexes.get(child.name) } : child)),
  };
}
