// A rig's poses by name and in Spine's own axes, which is how they can be compared with another player's.
import { MATRIX_SIZE } from '../rig/bones.js';
import type { RigData } from '../rig/data.js';
import { type Pose, rigOf } from '../rig/rig.js';
import { sample } from '../rig/sampling.js';
import { Skeleton } from '../rig/skeleton.js';
import { worldPoints, worldSizeOf } from '../rig/skinning.js';

export interface SlotSample {
  readonly attachment: string | null;
  /** A mesh's x and y in the world, for each vertex. */
  readonly vertices?: readonly number[];
}

/** What the skin leaves inactive is left out. */
export interface PoseSample {
  readonly at: number;
  /** World matrices, as `[a, b, c, d, x, y]`. */
  readonly bones: Readonly<Record<string, readonly number[]>>;
  readonly slots: Readonly<Record<string, SlotSample>>;
  /** The slots' names from back to front. */
  readonly order: readonly string[];
}

function slotSample(skeleton: Skeleton, pose: Pose, slot: number): SlotSample {
  const index = skeleton.attachmentOf(pose, slot);
  const attachment = skeleton.rig.data.attachments[index];
  if (attachment?.is !== 'mesh') return { attachment: attachment?.name ?? null };
  const vertices = new Float64Array(worldSizeOf(attachment));
  worldPoints(skeleton.rig, pose, skeleton.world, slot, index, vertices);
  return { attachment: attachment.name, vertices: [...vertices] };
}

/** The clip is applied to the set-up pose at each time, in seconds. It does not loop, and physics is at rest. */
export function posesOf(data: RigData, clip: number, skin: number, times: readonly number[]): PoseSample[] {
  const rig = rigOf(data);
  const skeleton = new Skeleton(rig);
  const { active, world } = skeleton;
  const pose = rig.newPose();
  skeleton.wear(skin);
  return times.map((at) => {
    // Key times are 32-bit floats, and a key must be reached at the time that was written for it.
    sample(rig, clip, Math.fround(at), pose, active);
    skeleton.solve(pose);
    const bones = data.bones.flatMap(({ name }, i) =>
      active[i] ? [[name, [...world.subarray(i * MATRIX_SIZE, (i + 1) * MATRIX_SIZE)]] as const] : [],
    );
    const slots = data.slots.flatMap(({ name, bone }, i) =>
      active[bone] ? [[name, slotSample(skeleton, pose, i)] as const] : [],
    );
    const order = [...pose.choices.subarray(rig.orderAt, rig.orderAt + data.slots.length)].flatMap((i) => {
      const slot = data.slots[i];
      return slot && active[slot.bone] ? [slot.name] : [];
    });
    return { at, bones: Object.fromEntries(bones), slots: Object.fromEntries(slots), order };
  });
}
