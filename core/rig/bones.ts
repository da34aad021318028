// Bones in the world. A change only marks what lies below it, and a world matrix is worked out when it is next needed.
import { TO_DEGREES, TO_RADIANS, atan2, cos, lengthOf, shortDegrees, sin } from '../math/portable.js';
import { BONE_SIZE, ROTATION, SCALE_X, SCALE_Y, SHEAR_X, SHEAR_Y, X, Y, type Pose, type Rig } from './rig.js';

export const MATRIX_SIZE = 6;
/** Where each part of a matrix lies: the x axis is (A, C), and the y axis (B, D). */
export const [A, B, C, D, WORLD_X, WORLD_Y] = [0, 1, 2, 3, 4, 5];
/** The indexes of `INHERITS`. */
export const [NORMAL, ONLY_TRANSLATION, NO_ROTATION, NO_SCALE, NO_SCALE_OR_REFLECTION] = [0, 1, 2, 3, 4];
/** A length or an area below this has no direction to speak of. */
export const TINY = 1e-9;
/** A parent whose x axis is shorter passes on its y axis alone to a bone that does not inherit rotation. */
const FLATTEST = 0.01;

export class Bones {
  /** Each bone's `FIELDS`, as constraints have left them so far. */
  readonly local: Float64Array;
  /** One matrix more than there are bones: the last is the identity, which stands in for a root's parent. */
  private readonly matrices: Float64Array;
  readonly world: Float64Array;
  readonly inherits: Int32Array;
  readonly active: Uint8Array;
  /** What `findFrame` found: the axes in which a bone's own rotation, scale and shear are measured. */
  readonly frame = new Float64Array(4);
  /** The bones whose local values may not reproduce the world matrix that a constraint gave them. */
  readonly inexact: Uint8Array;
  private readonly stale: Uint8Array;

  constructor(readonly rig: Rig) {
    const count = rig.boneCount;
    this.local = new Float64Array(count * BONE_SIZE);
    this.matrices = new Float64Array((count + 1) * MATRIX_SIZE);
    this.matrices.set([1, 0, 0, 1], count * MATRIX_SIZE);
    this.world = this.matrices.subarray(0, count * MATRIX_SIZE);
    this.inherits = new Int32Array(count);
    this.active = new Uint8Array(count);
    this.inexact = new Uint8Array(count);
    this.stale = new Uint8Array(count);
  }

  load({ numbers, choices }: Pose): void {
    const { local, inherits } = this;
    for (let i = 0; i < local.length; i++) local[i] = numbers[i]!;
    for (let i = 0; i < inherits.length; i++) inherits[i] = choices[i]!;
    this.stale.set(this.active);
    this.inexact.fill(0);
  }

  /** Brings a bone's world matrix up to date, and says where in `world` it starts. */
  at(bone: number): number {
    if (this.stale[bone]) {
      const parent = this.rig.parents[bone]!;
      if (parent >= 0) this.at(parent);
      this.compose(bone);
    }
    return bone * MATRIX_SIZE;
  }

  /** Brings the bones from one index up to another up to date. */
  settle(from: number, to: number): void {
    for (let bone = from; bone < to; bone++) if (this.stale[bone]) this.compose(bone);
  }

  /** Makes the local values of a bone and all below it reproduce their world matrices, which must be up to date. */
  makeExact(bone: number): void {
    const end = this.rig.ends[bone]!;
    for (let i = bone; i < end; i++) if (this.inexact[i]) this.decompose(i);
  }

  /** Says that a bone has moved, and all below it must follow. */
  moved(bone: number): void {
    const { ends } = this.rig;
    let below = bone + 1;
    while (below < ends[bone]!) {
      // What lies below a marked bone is marked already, or was put in place by a constraint and stays, as in Spine.
      if (this.stale[below] || !this.active[below]) below = ends[below]!;
      else this.stale[below++] = 1;
    }
  }

  /** Says that bones have moved together: one that lies below another of them stays where it was put. */
  movedTogether(bones: readonly number[]): void {
    for (let i = 0; i < bones.length; i++) this.moved(bones[i]!);
    for (let i = 0; i < bones.length; i++) this.stale[bones[i]!] = 0;
  }

  /** Turns a world matrix about its origin. */
  turn(at: number, radians: number): void {
    const cosine = cos(radians);
    const sine = sin(radians);
    this.turnAxis(at + A, cosine, sine);
    this.turnAxis(at + B, cosine, sine);
  }

  /** `at` is a matrix's start plus A for its x axis, or plus B for its y axis. */
  turnAxis(at: number, cosine: number, sine: number): void {
    const { world } = this;
    const x = world[at]!;
    const y = world[at + C]!;
    world[at] = cosine * x - sine * y;
    world[at + C] = sine * x + cosine * y;
  }

  scaleAxis(at: number, factor: number): void {
    this.world[at]! *= factor;
    this.world[at + C]! *= factor;
  }

  axisAngle(at: number): number {
    return atan2(this.world[at + C]!, this.world[at]!);
  }

  axisLength(at: number): number {
    return lengthOf(this.world[at]!, this.world[at + C]!);
  }

  /** -1 if a world matrix mirrors, else 1. */
  handedness(at: number): number {
    const { world } = this;
    return world[at + A]! * world[at + D]! - world[at + B]! * world[at + C]! > 0 ? 1 : -1;
  }

  /** Fills `frame` with as much of the parent's axes as an inherit mode lets through. */
  findFrame(bone: number, inherit: number): void {
    const { matrices, frame } = this;
    const parent = this.parentAt(bone);
    const a = matrices[parent + A]!;
    const b = matrices[parent + B]!;
    const c = matrices[parent + C]!;
    const d = matrices[parent + D]!;
    if (inherit === NORMAL) this.setFrame(a, b, c, d);
    else if (inherit === ONLY_TRANSLATION) this.setFrame(1, 0, 0, 1);
    else if (inherit === NO_ROTATION) {
      // The parent still stretches the bone along its own x axis and across it, without turning it.
      const along = lengthOf(a, c);
      const flat = along <= FLATTEST;
      const across = flat ? lengthOf(b, d) : Math.abs(a * d - b * c) / along;
      const x = flat ? d / (across || 1) : a / along;
      const y = flat ? b / (across || 1) : c / along;
      const extra = (flat ? 0 : along) - across;
      this.setFrame(across + extra * x * x, extra * x * y, extra * x * y, across + extra * y * y);
    } else {
      // The bone points where it would under the whole parent, so the frame is the turn or mirror that takes it there.
      const rotation = this.local[bone * BONE_SIZE + ROTATION]! * TO_RADIANS;
      const x = cos(rotation);
      const y = sin(rotation);
      const length = lengthOf(a * x + b * y, c * x + d * y);
      const toX = length > TINY ? (a * x + b * y) / length : 0;
      const toY = length > TINY ? (c * x + d * y) / length : 0;
      const side = inherit === NO_SCALE && a * d - b * c < -TINY ? -1 : 1;
      frame[A] = toX * x + side * toY * y;
      frame[B] = toX * y - side * toY * x;
      frame[C] = toY * x - side * toX * y;
      frame[D] = toY * y + side * toX * x;
    }
  }

  /** Turns `frame` within itself, and then with a `side` of -1 mirrors its y axis. */
  turnFrame(radians: number, side: number): void {
    const { frame } = this;
    const x = cos(radians);
    const y = sin(radians);
    this.setFrame(
      frame[A]! * x + frame[B]! * y,
      (frame[B]! * x - frame[A]! * y) * side,
      frame[C]! * x + frame[D]! * y,
      (frame[D]! * x - frame[C]! * y) * side,
    );
  }

  /** Works out a bone's local x and y from its world matrix, and says whether it could: a flat parent has no inverse. */
  findPlace(bone: number): boolean {
    const { local, matrices, frame } = this;
    const parent = this.parentAt(bone);
    this.findFrame(bone, NORMAL);
    if (Math.abs(frame[A]! * frame[D]! - frame[B]! * frame[C]!) <= TINY) return false;
    const x = matrices[bone * MATRIX_SIZE + WORLD_X]! - matrices[parent + WORLD_X]!;
    const y = matrices[bone * MATRIX_SIZE + WORLD_Y]! - matrices[parent + WORLD_Y]!;
    local[bone * BONE_SIZE + X] = this.frameX(x, y);
    local[bone * BONE_SIZE + Y] = this.frameY(x, y);
    return true;
  }

  /** The x of a world direction in `frame`, or 0 if the frame is flat. */
  frameX(x: number, y: number): number {
    const { frame } = this;
    const area = frame[A]! * frame[D]! - frame[B]! * frame[C]!;
    return Math.abs(area) > TINY ? (frame[D]! * x - frame[B]! * y) / area : 0;
  }

  frameY(x: number, y: number): number {
    const { frame } = this;
    const area = frame[A]! * frame[D]! - frame[B]! * frame[C]!;
    return Math.abs(area) > TINY ? (frame[A]! * y - frame[C]! * x) / area : 0;
  }

  /** Works out a bone's world matrix from its local values and its parent's matrix as that stands. */
  compose(bone: number): void {
    const { local, matrices, frame } = this;
    const parent = this.parentAt(bone);
    const from = bone * BONE_SIZE;
    const at = bone * MATRIX_SIZE;
    const x = local[from + X]!;
    const y = local[from + Y]!;
    matrices[at + WORLD_X] = matrices[parent + A]! * x + matrices[parent + B]! * y + matrices[parent + WORLD_X]!;
    matrices[at + WORLD_Y] = matrices[parent + C]! * x + matrices[parent + D]! * y + matrices[parent + WORLD_Y]!;

    const xAngle = (local[from + ROTATION]! + local[from + SHEAR_X]!) * TO_RADIANS;
    const yAngle = (local[from + ROTATION]! + local[from + SHEAR_Y]!) * TO_RADIANS;
    const cosine = cos(xAngle);
    const sine = sin(xAngle);
    const a = cosine * local[from + SCALE_X]!;
    const c = sine * local[from + SCALE_X]!;
    const b = -(yAngle === xAngle ? sine : sin(yAngle)) * local[from + SCALE_Y]!;
    const d = (yAngle === xAngle ? cosine : cos(yAngle)) * local[from + SCALE_Y]!;
    this.findFrame(bone, this.inherits[bone]!);
    matrices[at + A] = frame[A]! * a + frame[B]! * c;
    matrices[at + B] = frame[A]! * b + frame[B]! * d;
    matrices[at + C] = frame[C]! * a + frame[D]! * c;
    matrices[at + D] = frame[C]! * b + frame[D]! * d;
    this.stale[bone] = 0;
    this.inexact[bone] = 0;
  }

  /** Works out local values from a world matrix. Of the many that fit, these have no shear on x, and mirror on y. */
  decompose(bone: number): void {
    const { local, matrices } = this;
    this.inexact[bone] = 0;
    if (!this.findPlace(bone)) return;
    const to = bone * BONE_SIZE;
    const at = bone * MATRIX_SIZE;
    const inherit = this.inherits[bone]!;
    const worldA = matrices[at + A]!;
    const worldC = matrices[at + C]!;
    // Without scale the frame depends on the rotation, which is therefore found first.
    if (inherit >= NO_SCALE)
      local[to + ROTATION] = atan2(this.frameY(worldA, worldC), this.frameX(worldA, worldC)) * TO_DEGREES;
    this.findFrame(bone, inherit);
    const a = this.frameX(worldA, worldC);
    const c = this.frameY(worldA, worldC);
    const b = this.frameX(matrices[at + B]!, matrices[at + D]!);
    const d = this.frameY(matrices[at + B]!, matrices[at + D]!);
    const side = a * d - b * c < 0 ? -1 : 1;
    const scaleX = lengthOf(a, c);
    const scaleY = lengthOf(b, d);
    const yAngle = atan2(-b * side, d * side) * TO_DEGREES;
    const rotation = scaleX > TINY ? atan2(c, a) * TO_DEGREES : yAngle;
    local[to + ROTATION] = rotation;
    local[to + SCALE_X] = scaleX;
    local[to + SCALE_Y] = scaleY * side;
    local[to + SHEAR_X] = 0;
    local[to + SHEAR_Y] = scaleY > TINY ? shortDegrees(yAngle - rotation) : 0;
  }

  private setFrame(a: number, b: number, c: number, d: number): void {
    const { frame } = this;
    frame[A] = a;
    frame[B] = b;
    frame[C] = c;
    frame[D] = d;
  }

  private parentAt(bone: number): number {
    const parent = this.rig.parents[bone]!;
    return parent < 0 ? this.world.length : parent * MATRIX_SIZE;
  }
}
