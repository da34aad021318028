// One wearer of a rig: it turns a pose into world matrices, through the hierarchy and the constraints.
import { A, B, Bones, C, D, WORLD_X, WORLD_Y } from './bones.js';
import { BONE_SIZE, type Pose, type Rig } from './rig.js';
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
  private worn: number | undefined;

  constructor(readonly rig: Rig) {
    this.bones = new Bones(rig);
    this.world = this.bones.world;
    this.active = this.bones.active;
    this.constrained = new Uint8Array(rig.boneCount);
    this.wardrobe = rig.data.slots.map(({ keys }) => new Int32Array(keys.length));
    this.wear(-1);
  }

  /** With -1 only the default skin shows. Wearing the same skin again costs nothing. */
  wear(skin: number): void {
    if (skin === this.worn) return;
    this.worn = skin;
    const { skins, defaultSkin, bones } = this.rig.data;
    for (const keys of this.wardrobe) keys.fill(-1);
    for (const layer of [skins[defaultSkin], skins[skin]])
      for (const [slot, key, attachment] of layer?.entries ?? []) this.wardrobe[slot]![key] = attachment;

    this.world.fill(0);
    bones.forEach(({ skinOnly }, i) => (this.active[i] = skinOnly ? 0 : 1));
    for (const listed of skins[skin]?.bones ?? [])
      for (let bone = listed; bone >= 0; bone = this.rig.parents[bone]!) this.active[bone] = 1;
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
  solve(pose: Pose, _springs?: Springs, _stepSeconds = 0): void {
    this.bones.load(pose);
    this.bones.settle(0, this.rig.boneCount);
  }

  /** A bone's `FIELDS` as constraints left them. */
  localOf(bone: number, into: Float64Array): void {
    for (let i = 0; i < BONE_SIZE; i++) into[i] = this.bones.local[bone * BONE_SIZE + i]!;
  }

  /** Sets a bone's `FIELDS` after `solve`. Its descendants follow. */
  setLocal(bone: number, local: Float64Array): void {
    for (let i = 0; i < BONE_SIZE; i++) this.bones.local[bone * BONE_SIZE + i] = local[i]!;
    this.bones.localChanged(bone);
    this.bones.settle(bone, this.rig.ends[bone]!);
  }

  /** Sets a world matrix after `solve`. The bone's descendants follow by their inherit modes. */
  place(bone: number, a: number, b: number, c: number, d: number, x: number, y: number): void {
    if (!this.active[bone]) return;
    const { world } = this;
    const at = this.bones.at(bone);
    world[at + A] = a;
    world[at + B] = b;
    world[at + C] = c;
    world[at + D] = d;
    world[at + WORLD_X] = x;
    world[at + WORLD_Y] = y;
    this.follow(bone);
  }

  /** Turns a bone anticlockwise in the world about its origin, after `solve`. */
  turn(bone: number, radians: number): void {
    if (!this.active[bone]) return;
    this.bones.turn(this.bones.at(bone), radians);
    this.follow(bone);
  }

  private follow(bone: number): void {
    this.bones.worldChanged(bone);
    this.bones.settle(bone + 1, this.rig.ends[bone]!);
  }
}
