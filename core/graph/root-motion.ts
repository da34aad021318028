// Root motion: what a clip moves one bone by is taken out of the picture, and moves the actor instead.
import { A, B, C, D, MATRIX_SIZE } from '../rig/bones.js';
import { BONE_SIZE, X, Y, type Pose, type Rig } from '../rig/rig.js';
import { Skeleton } from '../rig/skeleton.js';
import { compileClip, type Tracks } from '../rig/tracks.js';
import type { ClipNotes } from './data.js';
import type { Builder, Run } from './node.js';
import type { Played, Service } from './service.js';

/** The way that one clip's bone goes, in the rig's axes. It is read from the keys, so no pose is sampled for it. */
class Course {
  private readonly tracks: Tracks;
  /** The axes of the bone's parent in the set-up pose. */
  private readonly axes: Float64Array;
  /** Where the bone is as the clip starts, and at the time last asked for. */
  private readonly start = new Float64Array(2);
  private readonly place = new Float64Array(2);
  readonly duration: number;

  constructor(
    private readonly rig: Rig,
    clip: number,
    private readonly motion: NonNullable<ClipNotes['rootMotion']>,
  ) {
    const data = rig.data.clips[clip]!;
    const channels = data.channels.filter(
      ({ of, index, field }) => of === 'bone' && index === motion.bone && field <= Y,
    );
    this.tracks = compileClip(rig, { ...data, channels, choices: [], deforms: [], sequences: [] }).channels;
    this.duration = data.duration;
    const skeleton = new Skeleton(rig);
    skeleton.solve(rig.setup);
    const parent = rig.parents[motion.bone]! * MATRIX_SIZE;
    this.axes = parent < 0 ? Float64Array.of(1, 0, 0, 1) : skeleton.world.slice(parent, parent + 4);
    this.find(0);
    this.start.set(this.place);
  }

  /** Adds so many times the way from the clip's start up to a time. */
  addTo(sum: Float64Array, seconds: number, times: number): void {
    const { axes, motion, place, start } = this;
    this.find(seconds);
    const x = place[X]! - start[X]!;
    const y = place[Y]! - start[Y]!;
    if (motion.x) sum[X]! += (axes[A]! * x + axes[B]! * y) * times;
    if (motion.y) sum[Y]! += (axes[C]! * x + axes[D]! * y) * times;
  }

  strip({ numbers }: Pose): void {
    const { axes, motion, start } = this;
    const at = motion.bone * BONE_SIZE;
    const area = axes[A]! * axes[D]! - axes[B]! * axes[C]!;
    if (area === 0) return;
    const x = numbers[at + X]! - start[X]!;
    const y = numbers[at + Y]! - start[Y]!;
    const across = motion.x ? (axes[A]! * x + axes[B]! * y) / area : 0;
    const up = motion.y ? (axes[C]! * x + axes[D]! * y) / area : 0;
    numbers[at + X]! -= axes[D]! * across - axes[B]! * up;
    numbers[at + Y]! -= axes[A]! * up - axes[C]! * across;
  }

  private find(seconds: number): void {
    const { starts, times, values, targets } = this.tracks;
    const first = this.motion.bone * BONE_SIZE;
    this.place[X] = this.rig.setup.numbers[first + X]!;
    this.place[Y] = this.rig.setup.numbers[first + Y]!;
    for (let track = 0; track < targets.length; track++) {
      const end = starts[track + 1]!;
      let at = starts[track]! - 1;
      while (at + 1 < end && times[at + 1]! <= seconds) at++;
      if (at < starts[track]!) continue;
      const slope = at + 1 < end ? (values[at + 1]! - values[at]!) / (times[at + 1]! - times[at]!) : 0;
      this.place[targets[track]! - first] = values[at]! + slope * (seconds - times[at]!);
    }
  }
}

export class RootMotion implements Service {
  private readonly moved = new Float64Array(2);
  private readonly courses: readonly (Course | undefined)[];

  constructor({
    rig,
    animation,
  }: Pick<Builder, 'rig'> & { readonly animation: { readonly clips: readonly ClipNotes[] } }) {
    this.courses = animation.clips.map(({ rootMotion }, clip) => rootMotion && new Course(rig, clip, rootMotion));
  }

  /** Each round of a loop that is passed counts in full. */
  played(run: Run, { clip, from, to, loops, motion }: Readonly<Played>): void {
    const course = this.courses[clip];
    if (!course || motion === 0 || from === to) return;
    const { moved } = this;
    const { duration } = course;
    const wraps = loops && duration > 0;
    const before = wraps ? Math.floor(from / duration) : 0;
    const after = wraps ? Math.floor(to / duration) : 0;
    moved.fill(0);
    course.addTo(moved, Math.max(0, from - before * duration), -motion);
    course.addTo(moved, Math.max(0, to - after * duration), motion);
    if (after !== before) course.addTo(moved, duration, (after - before) * motion);
    run.rootX += moved[X]!;
    run.rootY += moved[Y]!;
  }

  /** Puts the bone back where the clip starts it. */
  sampled(clip: number, _seconds: number, pose: Pose): void {
    this.courses[clip]?.strip(pose);
  }
}
