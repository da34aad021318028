// What a solved skeleton looks like, as textured triangles for a scene. Unlike the stages before it, this allocates.
import { clamp } from '../math/portable.js';
import type { Box } from '../project/catalogue.js';
import type { AttachmentData, Cutting } from './data.js';
import { QUAD, type Patch } from './patch.js';
import { SLOT_SIZE, type Pose, type Rig } from './rig.js';
import { Skeleton } from './skeleton.js';
import { worldPoints, worldSizeOf } from './skinning.js';

type Pictured = Extract<AttachmentData, { is: 'region' | 'mesh' }>;
type Sides = readonly [left: number, top: number, right: number, bottom: number];
type Texture = Required<Pick<Patch, 'uvs' | 'window'>>;

const EVERYWHERE: Sides = [-Infinity, -Infinity, Infinity, Infinity];

const cornersOf = ([left, top, right, bottom]: Sides): number[] => [left, top, right, top, right, bottom, left, bottom];

function sidesOf(points: ArrayLike<number>): Sides {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < points.length; i += 2) {
    left = Math.min(left, points[i]!);
    right = Math.max(right, points[i]!);
    top = Math.min(top, points[i + 1]!);
    bottom = Math.max(bottom, points[i + 1]!);
  }
  return [left, top, right, bottom];
}

/** Points through a matrix that is laid out as `Cutting.map` is. */
function mapped(points: readonly number[], map: readonly number[]): Float64Array {
  const result = new Float64Array(points.length);
  for (let i = 0; i < points.length; i += 2) {
    result[i] = map[0]! * points[i]! + map[2]! * points[i + 1]! + map[4]!;
    result[i + 1] = map[1]! * points[i]! + map[3]! * points[i + 1]! + map[5]!;
  }
  return result;
}

const textures = new WeakMap<Pictured, Texture[]>();

function textureOf(attachment: Pictured, image: number): Texture {
  const known = textures.get(attachment) ?? [];
  if (known[image]) return known[image];
  const { map, kept } = attachment.images[image]!;
  const corners = mapped(cornersOf(kept), map);
  known[image] = { uvs: attachment.is === 'mesh' ? mapped(attachment.uvs, map) : corners, window: sidesOf(corners) };
  textures.set(attachment, known);
  return known[image];
}

/** A region's corners, drawn in to what is left of its image. */
function trimmed(corners: Float64Array, { kept }: Cutting): Float64Array {
  const [x, y] = [corners[0]!, corners[1]!];
  return mapped(cornersOf(kept), [corners[2]! - x, corners[3]! - y, corners[6]! - x, corners[7]! - y, x, y]);
}

function scenePoints({ rig, world }: Skeleton, pose: Pose, slot: number, attachment: number): Float64Array {
  const points = new Float64Array(worldSizeOf(rig.data.attachments[attachment]!));
  worldPoints(rig, pose, world, slot, attachment, points);
  for (let i = 1; i < points.length; i += 2) points[i] = 0 - points[i]!;
  return points;
}

/** Which of its images an attachment shows: 0 unless it is a sequence. */
export function imageOf(rig: Rig, pose: Pose, attachment: number): number {
  const pictured = rig.data.attachments[attachment];
  if (!pictured || !('images' in pictured)) return 0;
  const at = rig.imageAt[attachment]!;
  const keyed = at < 0 ? -1 : pose.choices[at]!;
  return Math.max(0, Math.min(keyed < 0 ? pictured.setupImage : keyed, pictured.images.length - 1));
}

function patchOf(skeleton: Skeleton, pose: Pose, slot: number, index: number, opacity: number): Patch | undefined {
  const { rig } = skeleton;
  const attachment = rig.data.attachments[index]!;
  if (attachment.is !== 'region' && attachment.is !== 'mesh') return undefined;
  const image = imageOf(rig, pose, index);
  const cutting = attachment.images[image];
  const page = cutting && rig.data.pages[cutting.page];
  // A Bézier can overshoot, and so can an added pose.
  const tint = (field: number): number => clamp(pose.numbers[rig.slotsAt + slot * SLOT_SIZE + field]!, 0, 1);
  const [red, green, blue, alpha] = attachment.colour;
  const light = [tint(0) * red, tint(1) * green, tint(2) * blue, tint(3) * alpha * clamp(opacity, 0, 1)] as const;
  if (!page || !(light[3] > 0)) return undefined;
  const dark = [tint(4), tint(5), tint(6)] as const;
  const points = scenePoints(skeleton, pose, slot, index);
  return {
    image: page.file,
    premultiplied: page.premultiplied,
    points: attachment.is === 'mesh' ? points : trimmed(points, cutting),
    triangles: attachment.is === 'mesh' ? attachment.triangles : QUAD,
    ...textureOf(attachment, image),
    light,
    ...(dark.some((part) => part > 0) && { dark }),
    blend: rig.data.slots[slot]!.blend,
  };
}

/**
 * What shows of a skeleton that was solved for a pose, from back to front. A clipping attachment holds from its slot
 * up to and including its end slot, or to the front if that does not follow. As in Spine's runtime, a slot that shows
 * another one meanwhile is passed over, even if it is the end slot.
 */
export function patchesOf(skeleton: Skeleton, pose: Pose, opacityOf?: (bone: number) => number): Patch[] {
  const { rig, active } = skeleton;
  const { slots, attachments } = rig.data;
  const patches: Patch[] = [];
  let clipping: { readonly clip: Float64Array; readonly endSlot: number } | undefined;
  for (let depth = 0; depth < slots.length; depth++) {
    const slot = pose.choices[rig.orderAt + depth]!;
    const { bone } = slots[slot]!;
    const index = active[bone] ? skeleton.attachmentOf(pose, slot) : -1;
    const attachment = attachments[index];
    if (attachment?.is === 'clipping' && attachment.vertices.count >= 3) {
      clipping ??= { clip: scenePoints(skeleton, pose, slot, index), endSlot: attachment.endSlot };
      continue;
    }
    const patch = attachment && patchOf(skeleton, pose, slot, index, opacityOf?.(bone) ?? 1);
    if (patch) patches.push(clipping ? { ...patch, clip: clipping.clip } : patch);
    if (clipping?.endSlot === slot) clipping = undefined;
  }
  return patches;
}

/** A box around all that patches can cover. Around nothing it is the origin, with no size. */
export function boxOfPatches(patches: readonly Patch[]): Box {
  const corners: number[] = [];
  for (const { points, clip } of patches) {
    const own = sidesOf(points);
    const limit = clip ? sidesOf(clip) : EVERYWHERE;
    const left = Math.max(own[0], limit[0]);
    const top = Math.max(own[1], limit[1]);
    const right = Math.min(own[2], limit[2]);
    const bottom = Math.min(own[3], limit[3]);
    if (left <= right && top <= bottom) corners.push(left, top, right, bottom);
  }
  const [left, top, right, bottom] = corners.length > 0 ? sidesOf(corners) : [0, 0, 0, 0];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** What a rig covers in its set-up pose and a skin, in a scene's axes. */
export function setupBox(rig: Rig, skin: number): Box {
  const skeleton = new Skeleton(rig);
  skeleton.wear(skin);
  skeleton.solve(rig.setup);
  return boxOfPatches(patchesOf(skeleton, rig.setup));
}
