// Checked reading of parsed JSON. A skeleton is mostly numbers and can run to megabytes, so a value's way from the
// root is kept only as a link to its parent, and becomes a position only when something is wrong.
import type { JSONPath } from 'jsonc-parser';
import { brief } from '../diagnostics/phrasing.js';
import type { Problem } from '../diagnostics/problem.js';
import { damagedSkeleton } from '../diagnostics/spine.js';
import { parseColour } from '../text/colour.js';
import type { Span } from '../text/span.js';

/** Far beyond any real skeleton's values, and small enough that products of them stay finite. */
const LARGEST = 1e9;
export const MOST_FAULTS = 20;

export interface Fault {
  readonly path: JSONPath;
  /** Set when the name of the member is at fault, and not its value. */
  readonly atKey: boolean;
  readonly word: (span: Span) => Problem;
}

/** Gives up on the item being read. Its fault is already listed. */
export class Damage extends Error {}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isNumber = (value: unknown): value is number => typeof value === 'number' && Math.abs(value) <= LARGEST;

function shown(value: unknown): string {
  if (Array.isArray(value)) return '一个列表';
  if (isObject(value)) return '一个对象';
  return typeof value === 'string' ? `文字「${brief(value)}」` : ` ${String(value)}`;
}

/** A value, or where one would be. A reading with no fallback requires the value. */
export class Place {
  constructor(
    readonly value: unknown,
    private readonly faults: Fault[],
    private readonly parent?: Place,
    private readonly step: string | number = '',
  ) {}

  /** The format writes null for "none". */
  get isAbsent(): boolean {
    return this.value === undefined || this.value === null;
  }

  /** Its key in the object that holds it. */
  get key(): string {
    return `${this.step}`;
  }

  get path(): JSONPath {
    return this.parent ? [...this.parent.path, this.step] : [];
  }

  get label(): string {
    if (!this.parent) return '文件的最外层';
    return typeof this.step === 'number' ? `${this.parent.label}的第 ${this.step + 1} 项` : `「${brief(this.step)}」`;
  }

  report(word: Fault['word'], atKey = false): never {
    this.faults.push({ path: this.path, atKey, word });
    throw new Damage();
  }

  fail(cause: string, atKey = false): never {
    return this.report((span) => damagedSkeleton.at(span, { cause }), atKey);
  }

  expect(wanted: string): never {
    if (this.value === undefined) return this.fail(`这里少了${this.label}，它应该是${wanted}`);
    return this.fail(`${this.label}应该是${wanted}，这里却是${shown(this.value)}`);
  }

  /** Passing over an older version's word would play the file wrongly, and in silence. */
  refuseOld(key: string): void {
    const old = this.at(key);
    if (!old.isAbsent) old.fail(`「${key}」是 Spine 4.2 以前的写法，只改文件里的版本号没有用`, true);
  }

  at(key: string): Place {
    if (this.value !== undefined && !isObject(this.value)) this.expect('一个对象 { }');
    return new Place(this.value?.[key], this.faults, this, key);
  }

  item(index: number): Place {
    return new Place(this.list()[index], this.faults, this, index);
  }

  items(): Place[] {
    return this.list().map((value, i) => new Place(value, this.faults, this, i));
  }

  members(): Place[] {
    if (this.isAbsent) return [];
    return isObject(this.value) ? Object.keys(this.value).map((key) => this.at(key)) : this.expect('一个对象 { }');
  }

  number(fallback?: number): number {
    if (isNumber(this.value)) return this.value;
    // Null is what a script writes for NaN, so it does not stand for the fallback here.
    if (this.value === undefined && fallback !== undefined) return fallback;
    return this.expect(typeof this.value === 'number' ? '正负十亿以内的数' : '一个数');
  }

  positive(fallback?: number): number {
    const value = this.number(fallback);
    return value > 0 ? value : this.expect('大于 0 的数');
  }

  whole(least: number, most: number, fallback?: number): number {
    const value = typeof this.value === 'number' ? this.value : this.number(fallback);
    return Number.isInteger(value) && value >= least && value <= most
      ? value
      : this.expect(`从 ${least} 到 ${most} 的整数`);
  }

  numbers(): readonly number[] {
    if (this.isAbsent) this.expect('一个数字的列表 [ ]');
    const list = this.list();
    const wrong = list.findIndex((value) => !isNumber(value));
    if (wrong >= 0) this.item(wrong).number();
    return list as readonly number[];
  }

  /** Several of an object's numbers, by their fallbacks. */
  fields<Key extends string>(fallbacks: Readonly<Record<Key, number>>): Record<Key, number> {
    const entries = Object.entries<number>(fallbacks).map(([key, fallback]) => [key, this.at(key).number(fallback)]);
    return Object.fromEntries(entries) as Record<Key, number>;
  }

  text(fallback?: string): string {
    if (typeof this.value === 'string') return this.value;
    return this.isAbsent && fallback !== undefined ? fallback : this.expect('放在英文双引号里的文字');
  }

  flag(fallback = false): boolean {
    if (typeof this.value === 'boolean') return this.value;
    return this.isAbsent ? fallback : this.expect(' true 或 false');
  }

  /** The first word is the fallback. Tools differ in the words' case. */
  oneOf<Word extends string>(words: readonly Word[]): Word {
    const typed = this.text(words[0]).toLowerCase();
    return words.find((word) => word.toLowerCase() === typed) ?? this.expect(` ${words.join('、')} 之一`);
  }

  /** Red, green, blue and alpha, from 0 to 1. */
  colour(fallback?: string): [number, number, number, number] {
    const rgba = parseColour(this.text(fallback).replace(/^#?/, '#')) ?? this.expect('六位或八位的十六进制颜色');
    return rgba.map((level) => level / 255) as [number, number, number, number];
  }

  /** Reads each place, and goes on after a damaged one so that one pass finds the faults of them all. */
  static each<Read>(places: readonly Place[], read: (place: Place, index: number) => Read): Read[] {
    const results: Read[] = [];
    places.forEach((place, index) => {
      try {
        results.push(read(place, index));
      } catch (error) {
        if (!(error instanceof Damage) || place.faults.length >= MOST_FAULTS) throw error;
      }
    });
    // What refers to a damaged item would only echo its fault.
    if (results.length < places.length) throw new Damage();
    return results;
  }

  private list(): readonly unknown[] {
    if (this.isAbsent) return [];
    return Array.isArray(this.value) ? this.value : this.expect('一个列表 [ ]');
  }
}
