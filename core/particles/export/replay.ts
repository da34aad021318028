// Reads an export's text as any Spine file is read, and plays every sample against the simulation.
import { MATRIX_SIZE, WORLD_X, WORLD_Y } from '../../rig/bones.js';
import { FIELDS, type RigData } from '../../rig/data.js';
import { BONE_SIZE, type Pose, Rig, ROTATION, SCALE_X, SCALE_Y, SLOT_SIZE } from '../../rig/rig.js';
import { sample } from '../../rig/sampling.js';
import { Skeleton } from '../../rig/skeleton.js';
import { NO_IMAGES } from '../../spine/images.js';
import { readSkeleton } from '../../spine/skeleton.js';
import type { ParticleFile } from '../data.js';
import type { Hierarchy } from './hierarchy.js';
import type { ImageNames } from './image-names.js';
import { lengthOf, type Life, type Motion, type Take, type Tint } from './recording.js';
import { TOLERANCES } from './reduction/tolerances.js';

/** All that the text was made from. */
export interface Source {
  readonly file: ParticleFile;
  readonly takes: readonly Take[];
  readonly hierarchy: Hierarchy;
  readonly names: ImageNames;
}

const RED = FIELDS.slot.indexOf('red');
const ALPHA = FIELDS.slot.indexOf('alpha');
const SLACK = 1e-9;

/** Also true of an error that is not a number. */
const exceeds = (error: number, tolerance: number): boolean => !(Math.abs(error) <= tolerance + SLACK);

const indexesOf = (things: readonly { name: string }[]): Map<string, number> =>
  new Map(things.map(({ name }, i) => [name, i]));

class Replay {
  private readonly rig: Rig;
  private readonly skeleton: Skeleton;
  private readonly pose: Pose;
  private readonly bones: Map<string, number>;
  private readonly slots: Map<string, number>;
  private readonly inUse: Uint8Array;

  constructor(
    private readonly data: RigData,
    private readonly source: Source,
  ) {
    this.rig = new Rig(data);
    this.skeleton = new Skeleton(this.rig);
    this.pose = this.rig.newPose();
    this.bones = indexesOf(data.bones);
    this.slots = indexesOf(data.slots);
    this.inUse = new Uint8Array(data.slots.length);
  }

  faultOf({ name, times, lives }: Take): string | undefined {
    const clip = this.data.clips.findIndex((each) => each.name === name);
    if (clip < 0) return `缺少动画「${name}」。`;
    if (lives.length > 0 && this.data.clips[clip]!.duration !== Math.fround(times.at(-1)!))
      return `动画「${name}」的长度不对。`;
    let alive: Life[] = [];
    let born = 0;
    for (const [frame, time] of times.entries()) {
      alive = alive.filter((life) => frame < life.first + lengthOf(life));
      while (lives[born]?.first === frame) alive.push(lives[born++]!);
      sample(this.rig, clip, Math.fround(time), this.pose);
      this.skeleton.solve(this.pose);
      this.inUse.fill(0);
      let fault: string | undefined;
      for (const life of alive) fault ??= this.lifeFault(life, frame - life.first);
      fault ??= this.idleFault();
      if (fault) return `动画「${name}」的第 ${frame} 帧，${fault}。`;
    }
    return undefined;
  }

  private lifeFault(life: Life, at: number): string | undefined {
    const { file, hierarchy, names } = this.source;
    const carrier = hierarchy.carrierOf.get(life)!;
    const { images, trails } = file.systems[life.system]!;
    const { blend, pictures } = images[life.image]!;
    const picture = names.of(pictures[life.imageFrames[at]!]!);
    let fault =
      this.boneFault(carrier.bone, life.motion, at) ??
      this.slotFault(carrier.slots.get(blend)!.name, picture, life.tint, at);
    if (!life.trail) return fault;
    const { resource, bones, tint } = life.trail;
    const group = carrier.trails.get(resource)!;
    for (let b = 0; b < bones.length; b++) fault ??= this.boneFault(group.bones[b]!, bones[b]!, at);
    return fault ?? this.slotFault(group.slot, names.of(trails[resource]!.picture), tint, at);
  }

  private boneFault(name: string, motion: Motion, at: number): string | undefined {
    const bone = this.bones.get(name) ?? NaN;
    const { numbers } = this.pose;
    const { world } = this.skeleton;
    const dx = world[bone * MATRIX_SIZE + WORLD_X]! - motion.x[at]!;
    const dy = world[bone * MATRIX_SIZE + WORLD_Y]! - motion.y[at]!;
    if (exceeds(Math.sqrt(dx * dx + dy * dy), TOLERANCES.position)) return `骨骼「${name}」的位置超出了容差`;
    const turn = numbers[bone * BONE_SIZE + ROTATION]! - motion.rotation[at]!;
    if (exceeds(turn - Math.round(turn / 360) * 360, TOLERANCES.rotation)) return `骨骼「${name}」的旋转超出了容差`;
    const isScaled =
      !exceeds(numbers[bone * BONE_SIZE + SCALE_X]! - motion.scaleX[at]!, TOLERANCES.scale) &&
      !exceeds(numbers[bone * BONE_SIZE + SCALE_Y]! - motion.scaleY[at]!, TOLERANCES.scale);
    return isScaled ? undefined : `骨骼「${name}」的缩放超出了容差`;
  }

  private slotFault(name: string, picture: string, tint: Tint, at: number): string | undefined {
    const slot = this.slots.get(name);
    if (slot === undefined || this.data.attachments[this.skeleton.attachmentOf(this.pose, slot)]?.name !== picture)
      return `插槽「${name}」没有显示「${picture}」`;
    this.inUse[slot] = 1;
    const red = this.rig.slotsAt + slot * SLOT_SIZE + RED;
    const isOff = tint.some((column, i) =>
      exceeds(this.pose.numbers[red + i]! - column[at]!, i < 3 ? TOLERANCES.colour : TOLERANCES.alpha),
    );
    return isOff ? `插槽「${name}」的颜色或透明度超出了容差` : undefined;
  }

  private idleFault(): string | undefined {
    const { numbers } = this.pose;
    const slot = this.inUse.findIndex((used, i) => !used && numbers[this.rig.slotsAt + i * SLOT_SIZE + ALPHA] !== 0);
    return slot < 0 ? undefined : `插槽「${this.data.slots[slot]!.name}」上没有粒子，却不是透明的`;
  }
}

/** The reader's errors, or else the first fault of each animation. */
export function replayFaults(text: string, source: Source): string[] {
  const { rig, problems } = readSkeleton(text, NO_IMAGES);
  if (!rig) return problems.map(({ message }) => message);
  const replay = new Replay(rig, source);
  return source.takes.flatMap((take) => replay.faultOf(take) ?? []);
}
