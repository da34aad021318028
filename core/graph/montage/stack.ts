// What plays in one slot: the newest montage on top, fading in over those that it took the slot from.
import { SLACK } from '../marks.js';
import type { Builder } from '../node.js';
import type { MontageStatus } from '../status.js';
import {
  AGE,
  CUT_SHORT,
  FADE_IN,
  FADE_OUT,
  FINISHED,
  HOLDS,
  LAG,
  LAYER_SIZE,
  LEFT_BEHIND,
  LINE,
  ORDER,
  OUT_AGE,
  OVER,
  PHASE,
  PIECE,
  PLAYING,
  POSITION,
  SECTION,
  hasFadedOut,
  weightOf,
} from './layer.js';
import type { Line } from './line.js';
import type { Walk } from './walk.js';

const MOST_LAYERS = 5;
/** A script counts in whole milliseconds, so what it starts at the end of an action may be off by one. */
const SAME_MOMENT = 0.001;

/** Layers are counted from the oldest. Whatever changes the state uses the one that the walk is set to. */
export class Stack {
  /** Its share of its clips' root motion, which is none in a slot whose bones leave out the root. */
  motion = 1;
  private readonly countAt: number;
  private readonly onAt: number;

  constructor(
    readonly slot: string,
    private readonly lines: readonly Line[],
    private readonly walk: Walk,
    build: Builder,
  ) {
    this.countAt = build.reserve(1 + MOST_LAYERS * LAYER_SIZE);
    this.onAt = build.reserve(Math.max(0, ...lines.map((line) => (line.slot === slot ? line.spanCount : 0))));
  }

  count(state: Float64Array): number {
    return state[this.countAt]!;
  }

  /** Where a layer's row starts. */
  layerAt(index: number): number {
    return this.countAt + 1 + index * LAYER_SIZE;
  }

  lineOf(state: Float64Array, index: number): Line {
    return this.lines[state[this.layerAt(index) + LINE]!]!;
  }

  weightOf(state: Float64Array, index: number): number {
    return weightOf(state, this.layerAt(index), this.lineOf(state, index).isClip);
  }

  /** How much of a layer shows through those above it. Layer -1 is what the slot plays over. */
  shownOf(state: Float64Array, index: number): number {
    let shown = index < 0 ? 1 : this.weightOf(state, index);
    for (let above = index + 1; above < this.count(state); above++) shown *= 1 - this.weightOf(state, above);
    return shown;
  }

  /** When its newest layer was started, or 0 if that has been stopped or there is none. */
  orderOf(state: Float64Array): number {
    const top = this.layerAt(this.count(state) - 1);
    return this.count(state) > 0 && state[top + PHASE] !== CUT_SHORT ? state[top + ORDER]! : 0;
  }

  /** Whether its newest layer is playing, or holding its last pose. */
  isBusy(state: Float64Array): boolean {
    const top = this.layerAt(this.count(state) - 1);
    return this.orderOf(state) > 0 && (state[top + PHASE] === PLAYING || state[top + HOLDS] === 1);
  }

  statusOf(state: Float64Array): MontageStatus[] {
    return Array.from({ length: this.count(state) }, (_, index) => {
      const { name, slot, sections } = this.lineOf(state, index);
      const layer = this.layerAt(index);
      const section = sections[state[layer + SECTION]!]!.name;
      return { name, slot, section, seconds: state[layer + POSITION]!, weight: this.shownOf(state, index) };
    });
  }

  play(index: number, holds: boolean, order: number, late: number): void {
    const { state } = this.walk;
    const line = this.lines[index]!;
    this.interrupt(late);
    const top = this.layerAt(this.count(state) - 1);
    const goesOn =
      line.isClip &&
      !holds &&
      this.count(state) > 0 &&
      state[top + LINE] === index &&
      state[top + PHASE] === FINISHED &&
      Math.abs(state[top + OVER]! + state[top + LAG]! - late) <= SAME_MOMENT;
    this.push(index, line.first, holds, order, goesOn ? 0 : line.blendIn, late);
  }

  /** The pose fades to the new section, and lasting notifies that are on in both places go on. */
  jump(section: number, late: number): void {
    const { state } = this.walk;
    const index = this.count(state) - 1;
    const top = this.layerAt(index);
    state[top + PHASE] = LEFT_BEHIND;
    const fade = this.lineOf(state, index).blendIn;
    this.push(state[top + LINE]!, section, state[top + HOLDS] === 1, state[top + ORDER]!, fade, late);
  }

  stop(late: number): void {
    const { state } = this.walk;
    const index = this.count(state) - 1;
    this.interrupt(late);
    state[this.layerAt(index) + PHASE] = CUT_SHORT;
    this.leave(this.lineOf(state, index).blendOut - late);
  }

  /** Brings what was started late up to the time of a later request. */
  catchUp(late: number): void {
    const { state } = this.walk;
    for (let index = 0; index < this.count(state); index++) {
      const layer = this.layerAt(index);
      const lag = state[layer + LAG]!;
      if (lag <= late) continue;
      this.move(index, -lag, lag - late);
      state[layer + LAG] = late;
    }
  }

  advance(seconds: number): void {
    const { state } = this.walk;
    this.catchUp(0);
    const line = this.lineOf(state, this.count(state) - 1);
    const top = this.layerAt(this.count(state) - 1);
    // The fade starts with a step, and only once the script's next action could have come, so that no frame between
    // two actions dips towards what lies beneath. It still ends on time.
    if (state[top + PHASE] === FINISHED && state[top + HOLDS] === 0 && state[top + OVER]! + SLACK >= line.overhang) {
      this.leave(line.blendOut - state[top + OVER]!);
    }
    for (let index = 0; index < this.count(state); index++) {
      const layer = this.layerAt(index);
      state[layer + AGE]! += seconds;
      if (state[layer + OUT_AGE]! >= 0) state[layer + OUT_AGE]! += seconds;
    }
    for (let index = 0; index < this.count(state); index++) this.move(index, 0, seconds);
    this.dropUnseen();
  }

  private select(index: number): Line {
    this.walk.layer = this.layerAt(index);
    this.walk.onAt = this.onAt;
    return this.lineOf(this.walk.state, index);
  }

  /** The one that plays moves its actor in full, so that where a leap lands does not depend on its blend. */
  private move(index: number, clock: number, seconds: number): void {
    const { state } = this.walk;
    const phase = state[this.layerAt(index) + PHASE];
    const rootWeight = phase === PLAYING ? 1 : phase === CUT_SHORT ? this.shownOf(state, index) : 0;
    this.walk.go(this.select(index), clock, seconds, rootWeight * this.motion);
  }

  private interrupt(late: number): void {
    const { walk } = this;
    const { state } = walk;
    if (this.count(state) === 0) return;
    const line = this.select(this.count(state) - 1);
    const { layer } = walk;
    const clock = -state[layer + LAG]!;
    if (state[layer + PHASE] === PLAYING && walk.leftOf(line) <= SAME_MOMENT)
      walk.go(line, clock, walk.leftOf(line), this.motion);
    if (state[layer + PHASE] === PLAYING) {
      walk.hush(line, clock);
      state[layer + PHASE] = CUT_SHORT;
      this.tell('interrupted', line, walk.shareAt(-late));
    } else if (state[layer + PHASE] === FINISHED && state[layer + HOLDS] === 1) {
      state[layer + HOLDS] = 0;
      this.tell('blending-out', line, walk.shareAt(-late));
    }
  }

  /** A late fade starts from nothing all the same, and is that much shorter. */
  private push(line: number, section: number, holds: boolean, order: number, fade: number, late: number): void {
    const { walk } = this;
    const { state } = walk;
    const top = this.count(state) - 1;
    // A character that acts as it enters has not been seen doing anything else.
    if (walk.run.step === 1) fade = 0;
    if (top >= 0 && state[this.layerAt(top) + AGE] === 0) {
      // What it replaces has not been seen, so it comes in as that would have.
      if (state[this.layerAt(top) + FADE_IN] === 0 && state[this.layerAt(top) + LAG] === late) fade = 0;
      this.drop(top, walk.shareAt(-late));
    } else if (top === MOST_LAYERS - 1) this.drop(this.faintest(), walk.shareAt(-late));
    const index = state[this.countAt]!++;
    const layer = this.layerAt(index);
    state.fill(0, layer, layer + LAYER_SIZE);
    state[layer + LINE] = line;
    state[layer + HOLDS] = holds ? 1 : 0;
    state[layer + ORDER] = order;
    state[layer + FADE_IN] = Math.max(0, fade - late);
    state[layer + OUT_AGE] = state[layer + PIECE] = -1;
    state[layer + LAG] = late;
    walk.enter(this.select(index), section, -late);
  }

  private leave(seconds: number): void {
    const { state } = this.walk;
    for (let index = 0; index < this.count(state); index++) {
      const layer = this.layerAt(index);
      if (state[layer + OUT_AGE]! >= 0) continue;
      state[layer + OUT_AGE] = 0;
      state[layer + FADE_OUT] = Math.max(0, seconds);
    }
  }

  /** The oldest is spared, since all the others fade in from it. */
  private faintest(): number {
    const { state } = this.walk;
    let faintest = 1;
    for (let index = 2; index < this.count(state); index++) {
      if (this.shownOf(state, index) < this.shownOf(state, faintest)) faintest = index;
    }
    return faintest;
  }

  private dropUnseen(): void {
    const { state } = this.walk;
    let isCovered = false;
    for (let index = this.count(state) - 1; index >= 0; index--) {
      const layer = this.layerAt(index);
      if (hasFadedOut(state, layer)) {
        this.drop(index, this.walk.shareAt(this.walk.run.seconds - state[layer + OUT_AGE]! + state[layer + FADE_OUT]!));
      } else if (isCovered) this.drop(index, 1);
      else isCovered = this.weightOf(state, index) === 1;
    }
  }

  private drop(index: number, share: number): void {
    const { state } = this.walk;
    const layer = this.layerAt(index);
    if (state[layer + PHASE] !== LEFT_BEHIND) this.tell('ended', this.lineOf(state, index), share);
    state.copyWithin(layer, layer + LAYER_SIZE, this.layerAt(this.count(state)));
    state[this.countAt]!--;
  }

  private tell(is: 'interrupted' | 'blending-out' | 'ended', { name, isClip }: Line, share: number): void {
    if (!isClip) this.walk.run.cue(is, name, name, share);
  }
}
