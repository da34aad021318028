// The notifies of the clips that a graph plays. Of several that are blended, only the one that leads is heard.
import type { Cue } from './data.js';
import { Marks, joined, sortedOut, type Listener } from './marks.js';
import type { Builder, Run } from './node.js';
import type { Played, Service } from './service.js';

/** Bounds the work of a step in which a very short clip is played very fast. */
const MOST_ROUNDS_A_STEP = 256;
/** Two gaits seldom put a foot down at quite the same phase. Within this time, the second report is the same step. */
const ECHO_SECONDS = 0.1;

interface Heard {
  readonly marks: Marks;
  readonly length: number;
  /** Where it keeps which of its lasting notifies are on. */
  readonly onAt: number;
  /** What its player has reported, which holds only until the end of the update. */
  leads: boolean;
  loops: boolean;
  from: number;
  to: number;
}

export class Notifies implements Service, Listener {
  /** By clip, for those that have notifies. */
  private readonly clips: readonly (Heard | undefined)[];
  private readonly noisy: readonly Heard[];
  /** For each name, where its last step lies, and which of `noisy` fired it then, counted from 1. */
  private readonly lastAt = new Map<string, number>();
  private run!: Run;
  private speaker = 0;

  constructor(build: Builder) {
    this.clips = build.rig.data.clips.map(({ name, duration: length }, clip) => {
      // The first of a clip's names is the writer's.
      const source = build.animation.clipNames.find(([, index]) => index === clip)?.[0] ?? name;
      const sorted = sortedOut(build.animation.clips[clip]?.notifies ?? [], source, length);
      const marks = new Marks(0, length, sorted.marks, joined(sorted.spans));
      if (marks.isEmpty || length <= 0) return undefined;
      for (const mark of sorted.marks) if (!this.lastAt.has(mark.name)) this.lastAt.set(mark.name, build.reserve(2));
      return { marks, length, onAt: build.reserve(marks.spans.length), leads: false, loops: false, from: 0, to: 0 };
    });
    this.noisy = this.clips.filter((heard) => heard !== undefined);
  }

  /** A clip that two layers play is heard from the first. */
  played(run: Run, { clip, from, to, loops, leads }: Readonly<Played>): void {
    const heard = this.clips[clip];
    if (!heard || heard.leads || !leads || run.isSilent) return;
    heard.leads = true;
    heard.loops = loops;
    heard.from = from;
    heard.to = to;
  }

  /** What has lost the lead ends before what has gained it begins. */
  afterUpdate(run: Run): void {
    if (run.isSilent) return;
    const { noisy } = this;
    this.run = run;
    for (let i = 0; i < noisy.length; i++)
      if (!noisy[i]!.leads) noisy[i]!.marks.close(0, run.numbers, noisy[i]!.onAt, run);
    for (let i = 0; i < noisy.length; i++) {
      const heard = noisy[(this.speaker = i)]!;
      if (!heard.leads || heard.from === heard.to) continue;
      if (heard.loops) this.passRounds(heard);
      else this.passOnce(heard);
    }
    for (let i = 0; i < noisy.length; i++) noisy[i]!.leads = false;
  }

  cue(is: Cue['is'], name: string, source: string, share: number): void {
    const { run, speaker } = this;
    const at = is === 'notify' ? this.lastAt.get(name) : undefined;
    if (at !== undefined) {
      const isRecent = (run.step - run.numbers[at]!) * run.stepSeconds < ECHO_SECONDS;
      const isEcho = isRecent && this.noisy[run.numbers[at + 1]! - 1]?.leads === false;
      run.numbers[at] = run.step;
      run.numbers[at + 1] = speaker + 1;
      if (isEcho) return;
    }
    run.cue(is, name, source, share);
  }

  private passOnce({ marks, length, onAt, from, to }: Heard): void {
    marks.pass(from, to, 0, 1, this.run.numbers, onAt, this);
    if (to > from ? to >= length : to <= 0) marks.close(1, this.run.numbers, onAt, this);
  }

  private passRounds({ marks, length, onAt, from, to }: Heard): void {
    const way = to > from ? 1 : -1;
    let round = way > 0 ? Math.floor(from / length) : Math.ceil(from / length) - 1;
    let time = from;
    for (let count = 0; time !== to && count < MOST_ROUNDS_A_STEP; count++, round += way) {
      const start = round * length;
      const until = way > 0 ? Math.min(to, start + length) : Math.max(to, start);
      if (way * (until - time) <= 0) continue;
      const first = (time - from) / (to - from);
      marks.pass(time - start, until - start, first, (until - from) / (to - from), this.run.numbers, onAt, this);
      time = until;
    }
  }
}
