// A transition that stops playing what it leaves. The gap to the new pose, and its speed, die away instead.
import { eased } from '../math/numbers.js';
import { shortDegrees } from '../math/portable.js';
import { BONE_SIZE, ROTATION, type Pose, type Rig } from '../rig/rig.js';
import type { Branch, Run } from './run.js';

/** The node that made the change. */
export interface Changer extends Branch {
  evaluate(run: Run, into: Pose): void;
  /** Its pose without any gap. */
  evaluateBare(run: Run, into: Pose): void;
}

interface Gap {
  /** The state and the pose that were left. */
  readonly run: Run;
  readonly left: Pose;
  /** For each number of the bones. */
  readonly offsets: Float64Array;
  readonly speeds: Float64Array;
}

const between = (from: Pose, to: Pose, at: number): number => {
  const gap = to.numbers[at]! - from.numbers[at]!;
  return at % BONE_SIZE === ROTATION ? shortDegrees(gap) : gap;
};

/** A stepped key or the seam of a loop falls in only one half of a step, so the slower half tells the true speed. */
function changeInHalf([start, middle, end]: readonly Pose[], at: number): number {
  const first = between(start!, middle!, at);
  const second = between(middle!, end!, at);
  return first * second > 0 ? Math.sign(first) * Math.min(Math.abs(first), Math.abs(second)) : 0;
}

/** It is made by the logic, which looks at no pose, so the gap is measured only when someone evaluates. */
export class Inertia {
  private measured?: Gap;

  /** `start` is the start of the step in which the change was made. */
  constructor(
    private readonly rig: Rig,
    private readonly changer: Changer,
    private readonly start: Run,
  ) {}

  get gap(): Gap {
    return (this.measured ??= this.measure());
  }

  /** Adds what remains of the gap to the new pose. */
  apply(into: Pose, progress: number, seconds: number): void {
    const { left, offsets, speeds } = this.gap;
    const { numbers } = into;
    const kept = 1 - eased(progress);
    const carried = seconds * progress * (1 - progress) * (1 - progress);
    for (let at = 0; at < offsets.length; at++) numbers[at]! += offsets[at]! * kept + speeds[at]! * carried;
    // Colours and mixes mean nothing outside their range, so they fade from where they were and never overshoot.
    for (let at = offsets.length; at < numbers.length; at++) numbers[at]! += (left.numbers[at]! - numbers[at]!) * kept;
    if (kept > 0.5) into.choices.set(left.choices);
  }

  /** That step is tried twice over: once as if nothing had changed, and once as it went. */
  private measure(): Gap {
    const { rig, changer, start } = this;
    const tried = (share: number, isHeld: boolean): { run: Run; pose: Pose } => {
      const [run, pose] = [start.keep(changer), rig.newPose()];
      if (isHeld) run.held = [...run.held, changer];
      run.advance(start, share);
      if (isHeld) changer.evaluate(run, pose);
      else changer.evaluateBare(run, pose);
      return { run, pose };
    };
    const { run, pose: left } = tried(0, true);
    const old = [left, tried(0.5, true).pose, tried(1, true).pose];
    const next = [0, 0.5, 1].map((share) => tried(share, false).pose);
    const perSecond = start.stepSeconds > 0 ? 2 / start.stepSeconds : 0;
    const bones = { length: rig.slotsAt };
    return {
      run,
      left,
      offsets: Float64Array.from(bones, (_, at) => between(next[0]!, left, at)),
      speeds: Float64Array.from(bones, (_, at) => (changeInHalf(old, at) - changeInHalf(next, at)) * perSecond),
    };
  }
}
