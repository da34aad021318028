// A character's montages and single clips. They move on before the graph does, whatever weight their slots have.
import { WHOLE_BODY } from '../data.js';
import type { Builder, Input, Run } from '../node.js';
import type { Request, Service } from '../service.js';
import type { MontageStatus } from '../status.js';
import { linesOf, type Line } from './line.js';
import { Overlay } from './overlay.js';
import { Stack } from './stack.js';
import { Walk } from './walk.js';

export class Montages implements Service {
  private readonly lines: readonly Line[];
  private readonly stacks: readonly Stack[];
  private readonly claimed = new Set<Stack | undefined>();
  private readonly walk = new Walk();
  /** Where the number of starts so far lies. */
  private readonly startsAt: number;

  constructor(private readonly build: Builder) {
    const { rig, animation, options } = build;
    this.lines = linesOf(rig, animation, options.fadeSeconds);
    this.startsAt = build.reserve(1);
    const parts = new Set(animation.montages.map(({ slot }) => slot).filter((slot) => slot !== WHOLE_BODY));
    this.stacks = [...parts, WHOLE_BODY].map((slot) => new Stack(slot, this.lines, this.walk, build));
  }

  /** For a node that will show what plays in a slot. There is nothing for a slot that no montage names. */
  claim(slot: string, motion: number): Stack | undefined {
    const stack = this.stackOf(slot);
    if (stack) stack.motion = this.claimed.has(stack) ? Math.max(stack.motion, motion) : motion;
    this.claimed.add(stack);
    return stack;
  }

  /** A slot that the graph lacks goes over its output, so that every action is seen. */
  over(output: Input): Input {
    return this.stacks
      .filter((stack) => !this.claimed.has(stack))
      .reduce((below, stack) => this.build.adopt(({ rig }) => new Overlay(rig, below, stack), below), output);
  }

  request(run: Run, request: Request): void {
    const { numbers } = (this.walk.run = run);
    const late = Math.max(0, request.late);
    for (const stack of this.stacks) stack.catchUp(late);
    if (request.is === 'stop') this.newest(numbers, (stack) => stack.isBusy(numbers))?.stop(late);
    else if (request.is === 'jump') this.jump(numbers, request.section, late);
    else {
      const { montages } = this.build.animation;
      const isClip = request.is === 'clip';
      const index = isClip ? montages.length + 1 + request.clip : request.montage;
      const line = this.lines[index];
      if (line?.isClip !== isClip) return;
      const holds = isClip ? request.holds : montages[index]!.holds;
      this.stackOf(line.slot)!.play(index, holds, ++numbers[this.startsAt]!, late);
    }
  }

  beforeUpdate(run: Run): void {
    const { stacks } = this;
    this.walk.run = run;
    for (let i = 0; i < stacks.length; i++) if (stacks[i]!.count(run.numbers) > 0) stacks[i]!.advance(run.seconds);
  }

  /** That of the newest montage that plays or holds. */
  section({ numbers }: Run): string {
    const stack = this.newest(numbers, (each, { isClip }) => each.isBusy(numbers) && !isClip);
    return stack?.statusOf(numbers).at(-1)?.section ?? '';
  }

  montages({ numbers }: Run): MontageStatus[] {
    return this.stacks.flatMap((stack) => stack.statusOf(numbers));
  }

  /** It steers the newest montage that has such a section, even one that has begun to blend out. */
  private jump(state: Float64Array, section: string, late: number): void {
    const indexIn = ({ sections, isClip }: Line): number =>
      isClip ? -1 : sections.findIndex(({ name }) => name === section);
    const stack = this.newest(state, (_, line) => indexIn(line) >= 0);
    stack?.jump(indexIn(stack.lineOf(state, stack.count(state) - 1)), late);
  }

  private stackOf(slot: string): Stack | undefined {
    return this.stacks.find((stack) => stack.slot === slot);
  }

  private newest(state: Float64Array, fits: (stack: Stack, line: Line) => boolean): Stack | undefined {
    let newest: Stack | undefined;
    for (const stack of this.stacks) {
      if (stack.orderOf(state) <= (newest?.orderOf(state) ?? 0)) continue;
      if (fits(stack, stack.lineOf(state, stack.count(state) - 1))) newest = stack;
    }
    return newest;
  }
}
