// A graph's or a montage's file while it is being read.
import type { JSONPath, Node } from 'jsonc-parser';
import { type Lack, outOfBounds, saidTwice, unknownInGraph } from '../../diagnostics/graphs.js';
import { unknownAmong } from '../../diagnostics/guesses.js';
import type { Fix, Problem } from '../../diagnostics/problem.js';
import { timeInSeconds } from '../../diagnostics/rigging.js';
import type { Origin } from '../../graph/data.js';
import { valueOf } from '../../json/format.js';
import type { JsonFile } from '../../json/json-file.js';
import { nodeAt, spanOf, spanWithComma } from '../../json/tree.js';
import type { Span } from '../../text/span.js';
import { cleanName } from '../../text/spelling.js';
import { secondsOf, SHORTEST_MS, time } from '../schema/keys.js';
import { HEAD_KEYS } from './shared-keys.js';

const TIME = time();

/** Exports round their times to four decimals, so a clip of 10 frames can be a hair shorter than that. */
export const HAIR = 1e-3;

export const wholeFrames = (seconds: number, fps: number): number => Math.floor((seconds + HAIR / 10) * fps);

export const nameAt = (node: Node | undefined): string | undefined =>
  node?.type === 'string' ? cleanName(node.value as string) : undefined;

export class Sheet {
  readonly problems: Problem[] = [];
  readonly fps: number;

  /** `name` is its path from the actor's folder. */
  constructor(
    readonly is: 'graph' | 'montage',
    readonly path: string,
    readonly name: string,
    readonly file: JsonFile,
    filmFps: number,
  ) {
    this.fps = valueOf(this.at('fps'), HEAD_KEYS.fps) ?? filmFps;
  }

  /** Where its problems as a whole are marked. */
  get head(): Span {
    const start = this.file.root?.offset ?? 0;
    return { start, end: Math.min(start + 1, this.file.text.length) };
  }

  at(...path: JSONPath): Node | undefined {
    return nodeAt(this.file.root, ...path);
  }

  originOf(node: Node | undefined): Origin {
    return { path: this.path, ...(node ? spanOf(node) : this.head) };
  }

  /** What to remove to be rid of a key, a value or an item. */
  wholeOf(node: Node): Span {
    return spanWithComma(this.file.text, node.parent?.type === 'property' ? node.parent : node);
  }

  secondsAt(node: Node | undefined): number | undefined {
    const written = valueOf(node, TIME);
    if (node && typeof written === 'number' && written > 0 && written < SHORTEST_MS)
      this.problems.push(timeInSeconds.at(spanOf(node), { written }));
    return written === undefined ? undefined : secondsOf(written, this.fps);
  }

  /** A moment of something that lasts `length`, in the precision of a clip's keys so that equal moments stay equal. */
  momentAt(node: Node | undefined, length: number, owner: string): number | undefined {
    const seconds = this.secondsAt(node);
    if (!node || seconds === undefined) return undefined;
    const frames = wholeFrames(length, this.fps);
    if (seconds > length + HAIR)
      this.problems.push(
        outOfBounds.at(spanOf(node), {
          message: `「${owner}」只有 ${frames} 帧，到不了这个时刻。`,
          meant: `${frames}f`,
        }),
      );
    return seconds > length - HAIR / 10 ? length : Math.fround(seconds);
  }

  unknown(thing: Lack, node: Node, known: Iterable<string>, more?: readonly Fix[]): void {
    const [name = '', names] = [nameAt(node), [...new Set(known)]];
    // A type has to be exact, so what is wrong with it can be the very space that cleaning drops.
    const details = { ...unknownAmong(name, names), name: names.includes(name) ? (node.value as string) : name };
    this.problems.push(unknownInGraph.at(spanOf(node), { thing, more, ...details }));
  }
}

/** What several files of one actor may say, of which the first counts. */
export class FirstSaid<Value> {
  private readonly said = new Map<string, { value: Value; gist: string; sheet: Sheet }>();

  get(name: string): Value | undefined {
    return this.said.get(name)?.value;
  }

  get entries(): [name: string, value: Value][] {
    return [...this.said].map(([name, { value }]) => [name, value]);
  }

  /** `gist` is the part of the value that must agree. */
  say(name: string, value: Value, place: { sheet: Sheet; node: Node; subject: string }, gist: unknown = value): void {
    const { sheet, node, subject } = place;
    const [earlier, own] = [this.said.get(name), JSON.stringify(gist)];
    if (!earlier) this.said.set(name, { value, gist: own, sheet });
    else if (earlier.gist !== own)
      sheet.problems.push(
        saidTwice.at(spanOf(node), { subject, path: earlier.sheet.name, member: sheet.wholeOf(node) }),
      );
  }
}
