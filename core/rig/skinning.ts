// The last stage of a frame: an attachment's points, carried by the bones to where they are in the world.
import { TO_RADIANS, cos, sin } from '../math/portable.js';
import { A, B, C, D, MATRIX_SIZE, WORLD_X, WORLD_Y } from './bones.js';
import type { AttachmentData } from './data.js';
import { perRig, type Pose, type Rig } from './rig.js';

const CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** An attachment's vertices as typed arrays. Without weights the last three are empty. */
interface Binding {
  readonly points: Float64Array;
  readonly counts: Int32Array;
  readonly bones: Int32Array;
  readonly shares: Float64Array;
}

function localPoints(attachment: AttachmentData): readonly number[] {
  if (attachment.is === 'point') return [];
  if (attachment.is !== 'region') return attachment.vertices.points;
  const { x, y, rotation, scaleX, scaleY, width, height } = attachment;
  const [cosine, sine] = [cos(rotation * TO_RADIANS), sin(rotation * TO_RADIANS)];
  return CORNERS.flatMap(([side, level]) => {
    const [across, up] = [(side * width * scaleX) / 2, (level * height * scaleY) / 2];
    return [x + across * cosine - up * sine, y + across * sine + up * cosine];
  });
}

function bind(attachment: AttachmentData): Binding {
  const weights = 'vertices' in attachment ? attachment.vertices.weights : undefined;
  return {
    points: Float64Array.from(localPoints(attachment)),
    counts: Int32Array.from(weights?.counts ?? []),
    bones: Int32Array.from(weights?.bones ?? []),
    shares: Float64Array.from(weights?.shares ?? []),
  };
}

const bindingsOf = perRig(({ data }) => data.attachments.map((): Binding | undefined => undefined));

/** How many numbers `worldPoints` writes for an attachment. */
export function worldSizeOf(attachment: AttachmentData): number {
  if (attachment.is === 'point') return 0;
  return 2 * (attachment.is === 'region' ? CORNERS.length : attachment.vertices.count);
}

/**
 * Writes x and y of each of an attachment's points, with its deform, and returns how many numbers that is.
 * A region gives the corners of its untrimmed image: top left, top right, bottom right and bottom left.
 */
export function worldPoints(
  rig: Rig,
  pose: Pose,
  world: Float64Array,
  slot: number,
  attachment: number,
  into: Float64Array,
): number {
  if (attachment < 0) return 0;
  const { points, counts, bones, shares } = (bindingsOf(rig)[attachment] ??= bind(rig.data.attachments[attachment]!));
  const deformAt = rig.deformAt[attachment]!;
  const { numbers } = pose;
  const isWeighted = counts.length > 0;
  const count = isWeighted ? counts.length : points.length >> 1;
  const slotBone = rig.data.slots[slot]!.bone;
  for (let point = 0, influence = 0; point < count; point++) {
    let worldX = 0;
    let worldY = 0;
    for (const end = influence + (isWeighted ? counts[point]! : 1); influence < end; influence++) {
      let x = points[2 * influence]!;
      let y = points[2 * influence + 1]!;
      if (deformAt >= 0) {
        x += numbers[deformAt + 2 * influence]!;
        y += numbers[deformAt + 2 * influence + 1]!;
      }
      const at = MATRIX_SIZE * (isWeighted ? bones[influence]! : slotBone);
      const share = isWeighted ? shares[influence]! : 1;
      worldX += (world[at + A]! * x + world[at + B]! * y + world[at + WORLD_X]!) * share;
      worldY += (world[at + C]! * x + world[at + D]! * y + world[at + WORLD_Y]!) * share;
    }
    into[2 * point] = worldX;
    into[2 * point + 1] = worldY;
  }
  return 2 * count;
}
