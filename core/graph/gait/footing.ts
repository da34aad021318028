// The logic of one locked foot. It goes by the tables of the clips that play, and keeps how far from their place for it
// the foot has to be shown: that grows while the foot is on the ground, and is given up only in the air.
import { eased } from '../../math/numbers.js';
import { clamp, exp, lengthOf, sin } from '../../math/portable.js';
import type { Run } from '../node.js';
import type { Played } from '../service.js';
import { TRAVEL_X, TRAVEL_Y } from '../state.js';
import {
  ALOFT,
  aloftAt,
  SOLE_Y,
  SOLE_X,
  CLEAR,
  HEIGHT,
  readTread,
  ROLL,
  ROW_SIZE,
  type Gaits,
  type Tread,
} from './gait.js';
import type { Leg } from '../../rig/legs.js';

/** In seconds: how soon a foot in the air is back on its clips' way, and how long a step of its own takes. */
const RETURN = 0.07;
const STEP_SECONDS = 0.24;
/** In seconds: how long the tables take to overrule the pose, and how long after a change of clips they go on to. */
const TAKING_HOLD = 0.1;
const AFTERMATH = 0.8;
/** In leg lengths: the height of a step of its own, and how far out of place a foot may be left when standing. */
const STEP_HEIGHT = 0.07;
const UNTIDY = 0.05;
/** In leg lengths: how far from under the hip a foot is at ease, how much further it bears, and where it is dragged. */
const AT_EASE = 0.35;
const STRAIN = 0.15;
const FURTHEST = 0.7;
/** Clips that step with less weight than this do not free the foot altogether, so that it is not lifted at once. */
const FAINTEST = 0.15;
/** Ground up to this slope is walked on. A steeper way leads into the picture, where the clips only mime it. */
const STEEPEST = 0.5;

/** What it remembers. */
const [OFF_X, OFF_Y, PLACE, FREEDOM, LIFT, TRUST, STEPPED, UNSETTLED, IS_KNOWN] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const [LEVEL, FLOOR, SIZE] = [9, 10, 11];
/** What it sums over the clips of one update, by their weights. */
const [TOTAL, WAS_AT, IS_AT, MEANT, RAISED, UP, STEPPING, IS_LEVEL, HEAVIEST, SUMS] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const isStill = ({ numbers }: Run): boolean => numbers[TRAVEL_X] === 0 && numbers[TRAVEL_Y] === 0;

export class Footing {
  private readonly sums = new Float64Array(SUMS);
  private readonly row = new Float64Array(ROW_SIZE);
  private readonly at: number;

  constructor(
    readonly leg: Leg,
    private readonly gaits: Gaits,
    reserve: (count: number) => number,
  ) {
    this.at = reserve(SIZE);
  }

  reset({ numbers }: Run): void {
    numbers.fill(0, this.at, this.at + SIZE);
  }

  beginUpdate(): void {
    this.sums.fill(0);
  }

  /** A clip that `travels` passes its feet backwards on behalf of the ground. Any other means every move of them. */
  hear({ clip, from, to, loops, motion }: Readonly<Played>, length: number, travels: boolean): void {
    const { sums, row } = this;
    const tread = this.gaits.treadOf(clip, this.leg);
    this.read(tread, from, length, loops);
    const wasAt = row[SOLE_X]!;
    const rolled = row[ROLL]!;
    this.read(tread, to, length, loops);
    sums[TOTAL]! += motion;
    sums[WAS_AT]! += motion * wasAt;
    sums[IS_AT]! += motion * row[SOLE_X]!;
    sums[MEANT]! += motion * (travels ? row[ROLL]! - rolled : row[SOLE_X]! - wasAt);
    sums[RAISED]! += motion * row[HEIGHT]!;
    sums[UP]! += motion * row[ALOFT]!;
    sums[IS_LEVEL]! += motion * row[SOLE_Y]!;
    sums[HEAVIEST] = Math.max(sums[HEAVIEST]!, motion);
    if (tread.lifts) sums[STEPPING]! += motion;
  }

  isUp({ numbers }: Run): boolean {
    return numbers[this.at + FREEDOM]! > 0 || numbers[this.at + STEPPED]! > 0;
  }

  /** From 1 on, it wants a step of its own: the leg is stretched too far, or is left out of place after a stop. */
  urgeToStep(run: Run): number {
    const { numbers } = run;
    const { at } = this;
    const { length, plumbX } = this.leg;
    if (this.isUp(run)) return 0;
    const off = lengthOf(numbers[at + OFF_X]!, numbers[at + OFF_Y]!);
    const out = numbers[at + PLACE]! - plumbX;
    const strain = Math.abs(out + numbers[at + OFF_X]!) - Math.max(Math.abs(out), AT_EASE * length);
    const isAtRest = isStill(run) && numbers[at + UNSETTLED]! < AFTERMATH;
    const untidiness = isAtRest && off > UNTIDY * length ? 1 + off / (FURTHEST * length) / 2 : 0;
    return Math.max(strain / (STRAIN * length), (1.25 * off) / (FURTHEST * length), untidiness);
  }

  advance(run: Run, setsOff: boolean): void {
    const { numbers, seconds } = run;
    const { at, sums, leg } = this;
    const total = sums[TOTAL]!;
    if (total === 0) {
      this.reset(run);
      return;
    }
    const place = sums[IS_AT]! / total;
    const height = sums[RAISED]! / total;
    const freedom = Math.max(aloftAt(height, leg), sums[UP]! / Math.max(sums[STEPPING]!, FAINTEST * total));
    const before = numbers[at + STEPPED]!;
    const stepped = before > 0 || setsOff ? Math.min(1, before + seconds / STEP_SECONDS) : 0;
    const arc = stepped < 1 ? sin(Math.PI * stepped) : 0;
    const loose = Math.max(freedom, Math.min(1, (arc * STEP_HEIGHT) / CLEAR));
    const grip = 1 - loose * loose;

    if (numbers[at + IS_KNOWN] === 1) {
      const reweighed = sums[WAS_AT]! / total - numbers[at + PLACE]!;
      numbers[at + UNSETTLED] =
        Math.abs(reweighed) > 1e-6
          ? AFTERMATH
          : Math.max(sums[HEAVIEST]! < total ? AFTERMATH / 2 : 0, numbers[at + UNSETTLED]! - seconds);
      const slip = (sums[MEANT]! - sums[IS_AT]! + sums[WAS_AT]!) / total;
      // A pose that is inertialised does not follow a jump of the tables, so a foot that they held has to stay too.
      numbers[at + OFF_X]! += slip * grip - reweighed * Math.max(grip, numbers[at + TRUST]!);
      this.leaveBehind(run, grip);
      this.giveUp(numbers, exp((-freedom * freedom * seconds) / RETURN) * ((1 - eased(stepped)) / (1 - eased(before))));
    }
    const trust = numbers[at + IS_KNOWN] === 1 ? numbers[at + TRUST]! : grip;
    numbers[at + TRUST] = clamp(grip, trust - seconds / TAKING_HOLD, trust + seconds / TAKING_HOLD);
    numbers[at + IS_KNOWN] = 1;
    numbers[at + PLACE] = place;
    numbers[at + LEVEL] = sums[IS_LEVEL]! / total;
    numbers[at + FLOOR] = sums[IS_LEVEL]! / total - height;
    numbers[at + FREEDOM] = loose;
    numbers[at + STEPPED] = stepped < 1 ? stepped : 0;
    // A stride that a blend has made small would shuffle, so the foot is lifted as far as it takes to show.
    numbers[at + LIFT] = Math.max(0, Math.max(freedom * CLEAR, arc * STEP_HEIGHT) * leg.length - height);
  }

  /** How far forward the foot has to be moved from where the solved pose has it. */
  shiftX({ numbers }: Run, solvedX: number): number {
    const { at } = this;
    return numbers[at + OFF_X]! + (numbers[at + PLACE]! - solvedX) * numbers[at + TRUST]! * this.doubt(numbers);
  }

  /** A mix of two bent legs is longer or shorter than either, and would sink the foot or leave it hovering. */
  shiftY({ numbers }: Run, solvedY: number): number {
    const { at } = this;
    const sunk = Math.max(0, numbers[at + FLOOR]! - solvedY);
    const hovering = Math.max(0, solvedY - numbers[at + LEVEL]!) * numbers[at + TRUST]!;
    return numbers[at + OFF_Y]! + numbers[at + LIFT]! + (sunk - hovering) * this.doubt(numbers);
  }

  /** 1 on the ground, and 0 in the air. */
  bearing({ numbers }: Run): number {
    return numbers[this.at + TRUST]!;
  }

  /** Away from blends, the pose differs from the tables only by what a script or another node wants. */
  private doubt(numbers: Float64Array): number {
    return eased(Math.min(1, (2 * numbers[this.at + UNSETTLED]!) / AFTERMATH));
  }

  private read(tread: Tread, seconds: number, length: number, loops: boolean): void {
    const share = length > 0 ? seconds / length : 0;
    const rounds = loops ? Math.floor(share) : 0;
    readTread(tread, clamp(share - rounds, 0, 1), this.row);
    this.row[ROLL]! += rounds * tread.rows[tread.rows.length - ROW_SIZE + ROLL]!;
  }

  private leaveBehind({ numbers, travelX, travelY }: Run, grip: number): void {
    const distance = lengthOf(travelX, travelY);
    if (distance === 0) return;
    const mimed = clamp(Math.abs(travelY / travelX) / STEEPEST - 1, 0, 1);
    numbers[this.at + OFF_X]! -= grip * (travelX + mimed * ((travelX < 0 ? -distance : distance) - travelX));
    numbers[this.at + OFF_Y]! -= grip * travelY * (1 - mimed);
  }

  private giveUp(numbers: Float64Array, kept: number): void {
    const { at } = this;
    const off = lengthOf(numbers[at + OFF_X]!, numbers[at + OFF_Y]!) * kept;
    const share = off < 1e-4 ? 0 : kept * Math.min(1, (FURTHEST * this.leg.length) / off);
    numbers[at + OFF_X]! *= share;
    numbers[at + OFF_Y]! *= share;
  }
}
