// A rig's data laid out for playing: where each number lies in a pose, and the set-up pose.
import { CHOICES, FIELDS, type Address, type RigData } from './data.js';

export const BONE_SIZE = FIELDS.bone.length;
export const SLOT_SIZE = FIELDS.slot.length;
/** Every constraint takes as much room as the largest. */
export const CONSTRAINT_SIZE = FIELDS.physics.length;
export const IK_CHOICES = CHOICES.ik.length;
export const [X, Y, ROTATION, SCALE_X, SCALE_Y, SHEAR_X, SHEAR_Y] = [0, 1, 2, 3, 4, 5, 6];

/** All that clips can change, with bones relative to their parents. */
export interface Pose {
  /** What blends: the bones from 0, then slots, constraints, curves and deform offsets. */
  readonly numbers: Float64Array;
  /** What does not: inherit modes from 0, then attachments, sequence images, the draw order and IK switches. */
  readonly choices: Int32Array;
}

export class Rig {
  readonly boneCount: number;
  readonly parents: Int32Array;
  /** For each bone, the index after its last descendant. */
  readonly ends: Int32Array;
  /** Where each section of `Pose.numbers` starts. */
  readonly slotsAt: number;
  readonly constraintsAt: number;
  readonly curvesAt: number;
  readonly deformsAt: number;
  /** For each attachment, where the offsets that it follows start, or -1 if no clip deforms it. */
  readonly deformAt: Int32Array;
  /** Where each section of `Pose.choices` starts. A slot's image is -1 until a sequence key sets it. */
  readonly attachmentsAt: number;
  readonly imagesAt: number;
  readonly orderAt: number;
  readonly switchesAt: number;
  /**
   * For each attachment, the choice that holds its sequence image, or -1 if no clip keys that. A slot's first keyed
   * sequence has the slot's place. Its others, as of other skins, have places after the IK switches.
   */
  readonly imageAt: Int32Array;
  readonly setup: Pose;

  constructor(readonly data: RigData) {
    const { bones, slots, constraints, curves, attachments, clips } = data;
    this.boneCount = bones.length;
    this.parents = Int32Array.from(bones, ({ parent }) => parent);
    this.ends = Int32Array.from(bones, (_, i) => i + 1);
    for (let i = bones.length - 1; i >= 0; i--) {
      const parent = this.parents[i]!;
      if (parent >= 0) this.ends[parent] = Math.max(this.ends[parent]!, this.ends[i]!);
    }
    this.slotsAt = bones.length * BONE_SIZE;
    this.constraintsAt = this.slotsAt + slots.length * SLOT_SIZE;
    this.curvesAt = this.constraintsAt + constraints.length * CONSTRAINT_SIZE;
    this.deformsAt = this.curvesAt + curves.length;
    let size = this.deformsAt;
    const starts = new Map<number, number>();
    for (const { attachment } of clips.flatMap(({ deforms }) => deforms)) {
      const deformed = attachments[attachment];
      if (starts.has(attachment) || !deformed || !('vertices' in deformed)) continue;
      starts.set(attachment, size);
      size += deformed.vertices.points.length;
    }
    this.deformAt = Int32Array.from(attachments, ({ follows }) => starts.get(follows) ?? -1);
    this.attachmentsAt = bones.length;
    this.imagesAt = this.attachmentsAt + slots.length;
    this.orderAt = this.imagesAt + slots.length;
    this.switchesAt = this.orderAt + slots.length;
    let choiceCount = this.switchesAt + constraints.length * IK_CHOICES;
    const places = new Map<number, number>();
    const taken = new Set<number>();
    for (const { slot, attachment } of clips.flatMap(({ sequences }) => sequences)) {
      if (!places.has(attachment)) places.set(attachment, taken.has(slot) ? choiceCount++ : this.imagesAt + slot);
      taken.add(slot);
    }
    this.imageAt = Int32Array.from(attachments, ({ follows }) => places.get(follows) ?? -1);
    this.setup = { numbers: new Float64Array(size), choices: new Int32Array(choiceCount).fill(-1) };
    this.fillSetup();
  }

  /** A new pose, which starts as the set-up pose. */
  newPose(): Pose {
    return { numbers: this.setup.numbers.slice(), choices: this.setup.choices.slice() };
  }

  numberAt({ of, index, field }: Address): number {
    if (of === 'bone') return index * BONE_SIZE + field;
    if (of === 'slot') return this.slotsAt + index * SLOT_SIZE + field;
    return of === 'curve' ? this.curvesAt + index : this.constraintsAt + index * CONSTRAINT_SIZE + field;
  }

  choiceAt({ of, index, field }: Address): number {
    if (of === 'bone') return index;
    return of === 'slot' ? this.attachmentsAt + index : this.switchesAt + index * IK_CHOICES + field;
  }

  private fillSetup(): void {
    const { numbers, choices } = this.setup;
    const fill = (thing: object, fields: readonly string[], into: Float64Array | Int32Array, at: number): void =>
      into.set(
        fields.map((field) => (thing as Record<string, number>)[field]!),
        at,
      );
    this.data.bones.forEach((bone, i) => {
      fill(bone, FIELDS.bone, numbers, i * BONE_SIZE);
      choices[i] = bone.inherit;
    });
    this.data.slots.forEach((slot, i) => {
      fill(slot, FIELDS.slot, numbers, this.slotsAt + i * SLOT_SIZE);
      choices[this.attachmentsAt + i] = slot.attachment;
      choices[this.orderAt + i] = i;
    });
    this.data.constraints.forEach((constraint, i) => {
      fill(constraint, FIELDS[constraint.is], numbers, this.constraintsAt + i * CONSTRAINT_SIZE);
      if (constraint.is === 'ik') fill(constraint, CHOICES.ik, choices, this.switchesAt + i * IK_CHOICES);
    });
  }
}

/** Something worked out from a rig when it is first wanted, and kept for as long as the rig is. */
export function perRig<Value>(make: (rig: Rig) => Value): (rig: Rig) => Value {
  const made = new WeakMap<Rig, Value>();
  return (rig: Rig): Value => {
    if (!made.has(rig)) made.set(rig, make(rig));
    return made.get(rig)!;
  };
}

export function copyPose(from: Pose, into: Pose): void {
  into.numbers.set(from.numbers);
  into.choices.set(from.choices);
}

const MOST_KEPT = 64;
const kept = new Map<string, Rig>();

/** A panel gets the same data again with every keystroke, so rigs are kept by their key. */
export function rigOf(data: RigData): Rig {
  const rig = kept.get(data.key) ?? new Rig(data);
  kept.delete(data.key);
  kept.set(data.key, rig);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return rig;
}
