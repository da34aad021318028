// The names of a rig's bones, clips or skins: their own, and those that actor.json gives them.
import type { Node } from 'jsonc-parser';
import { takenName, unknownInRig } from '../../diagnostics/rigging.js';
import { unknownAmong } from '../../diagnostics/guesses.js';
import type { Problem } from '../../diagnostics/problem.js';
import { membersOf, spanOf } from '../../json/tree.js';
import { cleanName } from '../../text/spelling.js';
import { faultOfName, faultOfPartName, freeName } from '../part-names.js';

export type Thing = '骨骼' | '动画' | '皮肤';

export class Naming {
  private readonly own: readonly string[];
  private readonly given = new Map<number, string>();
  private readonly indexes = new Map<string, number>();

  /** `renames` is the object in `names` for this kind of thing. */
  constructor(
    private readonly thing: Thing,
    things: readonly { readonly name: string }[],
    renames: Node | undefined,
    private readonly problems: Problem[],
  ) {
    // Two names that differ only in what cleaning drops must stay two.
    const taken = new Set(things.map(({ name }) => name));
    this.own = things.map(({ name }) => {
      const own = taken.has(cleanName(name)) ? name : cleanName(name);
      taken.add(own);
      return own;
    });
    for (const [index, name] of this.own.entries()) if (name) this.indexes.set(name, index);
    const members = [...membersOf(renames).values()].map(({ key, value }) => ({
      index: this.original(key, value),
      value,
    }));
    for (const { index, value } of members)
      if (index !== undefined && value?.type === 'string') this.give(index, value);
  }

  /** The one that scripts mostly use. */
  of(index: number): string {
    return this.given.get(index) ?? this.own[index] ?? '';
  }

  /** Its own name, if it was given another. */
  originalOf(index: number): string | undefined {
    return this.given.has(index) ? this.own[index] : undefined;
  }

  both(index: number): { name: string; aliasOf?: string }[] {
    const [name, aliasOf] = [this.of(index), this.originalOf(index)];
    return aliasOf === undefined ? [{ name }] : [{ name, aliasOf }, { name: aliasOf }];
  }

  /** Those that bear one of these lower-case names, whatever their own case. */
  called(...names: readonly string[]): number[] {
    const known = [...this.indexes].sort(([, a], [, b]) => a - b);
    return names.flatMap((name) => known.filter(([own]) => own.toLowerCase() === name).map(([, index]) => index));
  }

  /** What a key or a value names, under either name. An unknown one is reported. */
  at(node: Node): number | undefined {
    const name = cleanName(node.value as string);
    const index = this.indexes.get(name);
    if (index !== undefined) return index;
    const known = [...this.given.values(), ...this.own.filter(Boolean)];
    this.problems.push(unknownInRig.at(spanOf(node), { thing: this.thing, ...unknownAmong(name, known) }));
    return undefined;
  }

  /** A pair that is written the wrong way round is told as that. */
  private original(key: Node, value: Node | undefined): number | undefined {
    const name = cleanName(key.value as string);
    if (this.indexes.has(name) || value?.type !== 'string' || !this.indexes.has(cleanName(value.value as string)))
      return this.at(key);
    const swapped = { span: spanOf(value), name: value.value as string };
    this.problems.push(
      unknownInRig.at(spanOf(key), { thing: this.thing, name, known: [], like: { guesses: [] }, swapped }),
    );
    return undefined;
  }

  private give(index: number, node: Node): void {
    const name = cleanName(node.value as string);
    if (name === this.own[index]) return;
    const other = this.indexes.get(name);
    const reason =
      other === undefined
        ? (this.thing === '骨骼' ? faultOfPartName : faultOfName)(name)
        : `${this.thing}「${this.own[other]}」已经叫这个名字了`;
    if (reason) {
      const stem = name.replace(/[【】\r\n]/g, '');
      const free = other === undefined ? `${stem}${this.thing}` : freeName(stem, this.indexes);
      this.problems.push(takenName.at(spanOf(node), { thing: this.thing, name, reason, free }));
      return;
    }
    this.given.set(index, name);
    this.indexes.set(name, index);
  }
}
