// One wearer of a rig: it turns a pose into world matrices, through the hierarchy and the constraints.
import { A, B, Bones, C, D, WORLD_X, WORLD_Y } from './bones.js';
import { aimBone } from './constraints/aim.js';
import { PATH } from './constraints/fields.js';
import { bendLimb } from './constraints/limb.js';
import { followPath } from './constraints/path.js';
import { Swing } from './constraints/physics.js';
import { Track } from './constraints/track.js';
import { followBone } from './constraints/transform.js';
import type { ConstraintData } from './data.js';
import { BONE_SIZE, CONSTRAINT_SIZE, IK_CHOICES, type Pose, type Rig } from './rig.js';
import type { Springs } from './springs.js';

export class Skeleton {
  /** `[a, b, c, d, x, y]` for each bone. An inactive bone's are all 0. */
  readonly world: Float64Array;
  readonly active: Uint8Array;
  /** The bones that an active constraint moves. */
  readonly constrained: Uint8Array;
  private readonly bones: Bones;
  /** For each slot, the attachment that the worn skin gives each of its keys. */
  private readonly wardrobe: readonly Int32Array[];
  /** For each constraint, whether the worn skin lets it act. */
  private readonly acting: Uint8Array;
  private readonly track: Track;
  private readonly swings: readonly (Swing | undefined)[];
  private worn: number | undefined;

  constructor(readonly rig: Rig) {
    this.bones = new Bones(rig);
    this.world = this.bones.world;
    this.active = this.bones.active;
    this.constrained = new Uint8Array(rig.boneCount);
    this.wardrobe = rig.data.slots.map(({ keys }) => new Int32Array(keys.length));
    this.acting = new Uint8Array(rig.data.constraints.length);
    this.track = new Track(this.bones);
    this.swings = rig.data.constraints.map((each, i) =>
      each.is === 'physics' ? new Swing(this.bones, each, i) : undefined,
    );
    this.wear(-1);
  }

  /** With -1 only the default skin shows. Wearing the same skin again costs nothing. */
  wear(skin: number): void {
    if (skin === this.worn) return;
    this.worn = skin;
    const { skins, defaultSkin, bones, constraints } = this.rig.data;
    for (const keys of this.wardrobe) keys.fill(-1);
    for (const layer of [skins[defaultSkin], skins[skin]])
      for (const [slot, key, attachment] of layer?.entries ?? []) this.wardrobe[slot]![key] = attachment;

    this.world.fill(0);
    bones.forEach(({ skinOnly }, i) => (this.active[i] = skinOnly ? 0 : 1));
    for (const listed of skins[skin]?.bones ?? [])
      for (let bone = listed; bone >= 0; bone = this.rig.parents[bone]!) this.active[bone] = 1;

    this.constrained.fill(0);
    constraints.forEach((constraint, i) => {
      const worn = !constraint.skinOnly || skins[skin]?.constraints.includes(i);
      this.acting[i] = worn ? this.active[this.leaderOf(constraint)]! : 0;
      if (this.acting[i]) for (const bone of constraint.bones) this.constrained[bone] = this.active[bone]!;
    });
  }

  /** What a slot shows, or -1. */
  attachmentOf(pose: Pose, slot: number): number {
    const key = pose.choices[this.rig.attachmentsAt + slot]!;
    return key < 0 ? -1 : (this.wardrobe[slot]![key] ?? -1);
  }

  /**
   * Fills `world`, and never changes `pose`. Physics constraints move on by `stepSeconds`. With 0 they only show what
   * `springs` holds, and without springs they are at rest.
   */
  solve(pose: Pose, springs?: Springs, stepSeconds = 0): void {
    const { bones, rig } = this;
    const { constraints } = rig.data;
    bones.load(pose);
    for (let i = 0; i < constraints.length; i++) {
      const constraint = constraints[i]!;
      if (!this.acting[i]) continue;
      const at = rig.constraintsAt + i * CONSTRAINT_SIZE;
      bones.at(this.leaderOf(constraint));
      for (let k = 0; k < constraint.bones.length; k++) bones.at(constraint.bones[k]!);
      if (constraint.is === 'ik') {
        const reach = constraint.bones.length > 1 ? bendLimb : aimBone;
        reach(bones, constraint, pose, at, rig.switchesAt + i * IK_CHOICES);
      } else if (constraint.is === 'transform') followBone(bones, constraint, pose, at);
      else if (constraint.is === 'path') {
        if (this.track.lay(pose, constraint.slot, this.attachmentOf(pose, constraint.slot)))
          followPath(bones, constraint, pose, at, this.track);
      } else if (springs) this.swings[i]!.apply(pose, springs, stepSeconds);
      bones.movedTogether(constraint.bones);
    }
    bones.settle(0, rig.boneCount);
  }

  /** Strings bones along their paths again, after bones that bend those paths were placed or turned. */
  followPaths(pose: Pose): void {
    const { bones, rig } = this;
    for (const [i, constraint] of rig.data.constraints.entries()) {
      if (constraint.is !== 'path' || !this.acting[i]) continue;
      const at = rig.constraintsAt + i * CONSTRAINT_SIZE;
      // A path that only partly holds its bones would pull them further each time.
      if (Math.min(pose.numbers[at + PATH.mixX]!, pose.numbers[at + PATH.mixY]!) < 1) continue;
      if (!this.track.lay(pose, constraint.slot, this.attachmentOf(pose, constraint.slot))) continue;
      followPath(bones, constraint, pose, at, this.track);
      bones.movedTogether(constraint.bones);
      bones.settle(0, rig.boneCount);
    }
  }

  /** A bone's `FIELDS` as constraints left them. */
  localOf(bone: number, into: Float64Array): void {
    if (this.bones.inexact[bone]) this.bones.decompose(bone);
    for (let i = 0; i < BONE_SIZE; i++) into[i] = this.bones.local[bone * BONE_SIZE + i]!;
  }

  /** Sets a bone's `FIELDS` after `solve`. Its descendants follow. */
  setLocal(bone: number, local: Float64Array): void {
    if (!this.active[bone]) return;
    this.bones.makeExact(bone);
    for (let i = 0; i < BONE_SIZE; i++) this.bones.local[bone * BONE_SIZE + i] = local[i]!;
    this.bones.compose(bone);
    this.follow(bone);
  }

  /** Sets a world matrix after `solve`. The bone's descendants follow by their inherit modes. */
  place(bone: number, a: number, b: number, c: number, d: number, x: number, y: number): void {
    if (!this.active[bone]) return;
    this.bones.makeExact(bone);
    const { world } = this;
    const at = this.bones.at(bone);
    world[at + A] = a;
    world[at + B] = b;
    world[at + C] = c;
    world[at + D] = d;
    world[at + WORLD_X] = x;
    world[at + WORLD_Y] = y;
    this.bones.decompose(bone);
    this.follow(bone);
  }

  /** Turns a bone anticlockwise in the world about its origin, after `solve`. */
  turn(bone: number, radians: number): void {
    if (!this.active[bone]) return;
    this.bones.makeExact(bone);
    this.bones.turn(this.bones.at(bone), radians);
    this.bones.decompose(bone);
    this.follow(bone);
  }

  /** The bone without which a constraint has nothing to go by. */
  private leaderOf(constraint: ConstraintData): number {
    if (constraint.is === 'path') return this.rig.data.slots[constraint.slot]!.bone;
    return constraint.is === 'physics' ? constraint.bones[0]! : constraint.target;
  }

  private follow(bone: number): void {
    this.bones.moved(bone);
    this.bones.settle(bone + 1, this.rig.ends[bone]!);
  }
}
