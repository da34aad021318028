// The logic line: a layer moves through its sections and reports what it passes. No pose is involved.
import { SLACK } from '../marks.js';
import type { Run } from '../node.js';
import {
  CHANGE_AGE,
  CHANGE_FADE,
  FINISHED,
  FORMER_CLIP,
  FORMER_TIME,
  HOLDS,
  OVER,
  PHASE,
  PIECE,
  PLAYING,
  POSITION,
  SECTION,
} from './layer.js';
import { clipTimeOf, pieceAt, type Line, type Section } from './line.js';

/** Bounds the work of a step in which a very short loop is played very fast. */
const MOST_SECTIONS_A_STEP = 256;

/** It is set to a run and a layer before it is used, so that a step allocates nothing. */
export class Walk {
  run!: Run;
  layer = 0;
  /** Where its slot keeps which lasting notifies are on. */
  onAt = 0;
  /** The clock at which the move under way will end. */
  private until = 0;

  get state(): Float64Array {
    return this.run.numbers;
  }

  /** `clock` counts seconds from the step's start. */
  shareAt(clock: number): number {
    const { stepSeconds } = this.run;
    return stepSeconds > 0 ? Math.min(1, clock / stepSeconds) : 0;
  }

  enter(line: Line, index: number, clock: number): void {
    const { state, layer } = this;
    const { name, start, end } = line.sections[index]!;
    const left = state[layer + POSITION]!;
    state[layer + SECTION] = index;
    state[layer + POSITION] = line.rate < 0 ? end : start;
    this.show(line, left, clock);
    if (state[layer + PHASE] === PLAYING && name !== '') {
      this.run.cue('section', name, line.name, this.shareAt(clock));
    }
  }

  /** The seconds until its line ends, if it is in its last section. */
  leftOf(line: Line): number {
    const section = line.sections[this.state[this.layer + SECTION]!]!;
    return line.sections[section.next] ? Infinity : this.roomIn(line, section) / Math.abs(line.rate);
  }

  go(line: Line, clock: number, seconds: number, rootWeight: number): void {
    const { state, layer } = this;
    const speed = Math.abs(line.rate);
    const until = (this.until = clock + seconds);
    state[layer + CHANGE_AGE]! += seconds;
    if (state[layer + PHASE] === FINISHED) state[layer + OVER]! += seconds;
    if (state[layer + PHASE] === FINISHED || speed === 0) return;
    for (let count = 0; count < MOST_SECTIONS_A_STEP; count++) {
      const section = line.sections[state[layer + SECTION]!]!;
      const room = this.roomIn(line, section);
      const wanted = (until - clock) * speed;
      if (wanted < room - SLACK) {
        const to = state[layer + POSITION]! + Math.sign(line.rate) * wanted;
        if (wanted > 0) this.move(line, section, to, clock, until, rootWeight);
        return;
      }
      const reached = Math.min(until, clock + room / speed);
      if (room > 0) this.move(line, section, line.rate < 0 ? section.start : section.end, clock, reached, rootWeight);
      clock = reached;
      if (!line.sections[section.next]) {
        this.finish(line, clock, until - clock);
        return;
      }
      // A step that ends on a border stays before it, since the script may steer elsewhere at that very moment.
      if (wanted <= room + SLACK) return;
      this.enter(line, section.next, clock);
    }
  }

  /** Ends its lasting notifies. */
  hush(line: Line, clock: number): void {
    line.sections[0]!.marks.close(this.shareAt(clock), this.state, this.onAt, this.run);
  }

  /**
   * From one clip to another it fades from the last pose, as one action does to the next. `left` is the furthest that
   * the old piece may have been played, and `clock` the time at which the layer is where it is now.
   */
  private show(line: Line, left: number, clock: number): void {
    const { state, layer } = this;
    const section = line.sections[state[layer + SECTION]!]!;
    const position = state[layer + POSITION]!;
    const former = line.pieces[state[layer + PIECE]!];
    const piece = line.pieces[(state[layer + PIECE] = pieceAt(line, section, position))];
    if (!former || !piece || former.clip === piece.clip) return;
    const speed = Math.abs(line.rate);
    const entry = line.rate < 0 ? Math.min(piece.end, section.end) : Math.max(piece.start, section.start);
    state[layer + FORMER_CLIP] = former.clip;
    state[layer + FORMER_TIME] = clipTimeOf(former, left);
    state[layer + CHANGE_AGE] = this.until - clock + Math.abs(position - entry) / speed;
    state[layer + CHANGE_FADE] = Math.min(line.blendIn, (piece.end - piece.start) / speed);
  }

  private roomIn({ rate }: Line, { start, end }: Section): number {
    const position = this.state[this.layer + POSITION]!;
    return Math.max(0, rate < 0 ? position - start : end - position);
  }

  private move(line: Line, section: Section, to: number, clock: number, until: number, rootWeight: number): void {
    const { state, layer, run } = this;
    const from = state[layer + POSITION]!;
    state[layer + POSITION] = to;
    this.show(line, to, until);
    if (state[layer + PHASE] === PLAYING && !section.marks.isEmpty) {
      section.marks.pass(from, to, this.shareAt(clock), this.shareAt(until), state, this.onAt, run);
    }
    for (let i = 0; rootWeight > 0 && i < line.pieces.length; i++) {
      const piece = line.pieces[i]!;
      if (Math.max(from, to) <= piece.start || piece.end <= Math.min(from, to)) continue;
      // It does not lead, since the line has reported the clip's notifies itself.
      run.played(piece.clip, clipTimeOf(piece, from), clipTimeOf(piece, to), false, rootWeight, false);
    }
  }

  private finish(line: Line, clock: number, over: number): void {
    const { state, layer } = this;
    if (state[layer + PHASE] !== PLAYING) return;
    state[layer + PHASE] = FINISHED;
    state[layer + OVER] = over;
    this.hush(line, clock);
    if (!line.isClip && state[layer + HOLDS] === 0) {
      this.run.cue('blending-out', line.name, line.name, this.shareAt(clock));
    }
  }
}
