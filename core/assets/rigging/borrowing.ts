// The clips that an actor takes from other characters, fitted to its own bones.
import type { Node } from 'jsonc-parser';
import { badLoan, type Lack, unknownInGraph } from '../../diagnostics/graphs.js';
import { unknownAmong } from '../../diagnostics/guesses.js';
import { possibleFix, type Problem } from '../../diagnostics/problem.js';
import { itemsOf, type Member, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import type { Asset, AssetChild } from '../../project/catalogue.js';
import type { ClipData, RigData } from '../../rig/data.js';
import { retarget } from '../../rig/retarget.js';
import { replace } from '../../text/span.js';
import { cleanName } from '../../text/spelling.js';
import { boneNamesOf, clipNamesOf } from '../graphs/rig-names.js';
import { nameAt } from '../graphs/sheet.js';
import { assetsOf, type Neighbours } from '../neighbours.js';
import { faultOfName } from '../part-names.js';

export interface Loan {
  readonly clip: ClipData;
  /** Equal for equal clips, and far shorter. */
  readonly recipe: string;
  /** Whether its last pose stays, as it does on the lender. */
  readonly holds: boolean;
}

/** Fitting solves a skeleton for each frame, and a project is put together again at each keystroke in a config. */
const fittings = new Map<string, ClipData>();
const MOST_FITTINGS = 256;

function fitted(recipe: string, fit: () => ClipData): ClipData {
  const clip = fittings.get(recipe) ?? fit();
  fittings.delete(recipe);
  fittings.set(recipe, clip);
  const [oldest] = fittings.keys();
  if (oldest !== undefined && fittings.size > MOST_FITTINGS) fittings.delete(oldest);
  return clip;
}

export class Borrowing {
  readonly loans: Loan[] = [];
  /** Set when a lender's skeleton cannot be read, so that it is not known what it would lend. */
  isUnsure = false;
  private readonly own: ReadonlyMap<string, number>;
  private readonly taken: Set<string>;

  /** The key of `rig` stands for its bones. `taken` are the names of its own clips. */
  constructor(
    private readonly rig: RigData,
    children: readonly AssetChild[],
    taken: readonly string[],
    private readonly problems: Problem[],
  ) {
    this.own = boneNamesOf({ children });
    this.taken = new Set(taken);
  }

  read(borrow: Node | undefined, neighbours: Neighbours): this {
    for (const member of membersOf(borrow).values()) {
      const lender = neighbours.find(cleanName(member.name));
      if (lender?.rigging) this.borrowFrom(lender, lender.rigging.rig, member);
      else if (lender?.unread) this.isUnsure = true;
      else {
        const known = assetsOf(neighbours).flatMap(({ name, rigging }) => (rigging?.rig.clips.length ? [name] : []));
        this.unknown('lender', member.key, known);
      }
    }
    return this;
  }

  private borrowFrom(lender: Asset, source: RigData, { key, value }: Member): void {
    const bones = this.pairsOf(lender, source, nodeAt(value, 'bones'));
    const wanted = this.wantedOf(lender, nodeAt(value, 'clips'));
    if (![...bones.values()].some((bone) => this.rig.bones[bone]?.name)) {
      const message = `没有哪根骨骼和「${lender.name}」的同名。请在 bones 里写明对应：左边是对方的骨骼，右边是自己的。`;
      if (membersOf(nodeAt(value, 'bones')).size === 0) this.problems.push(badLoan.at(spanOf(key), { message }));
    }
    for (const [name, index] of wanted) {
      const clip = source.clips[index];
      if (!clip) continue;
      const recipe = JSON.stringify([source.key, index, this.rig.key, [...bones], name]);
      const holds = lender.actions.some((action) => action.clip === index && action.holds);
      this.loans.push({
        clip: fitted(recipe, () => ({ ...retarget(source, clip, this.rig, bones), name })),
        recipe,
        holds,
      });
    }
  }

  /** From the lender's bones to the actor's own. Those that are not written pair by their names. */
  private pairsOf(lender: Asset, source: RigData, written: Node | undefined): Map<number, number> {
    const theirs = boneNamesOf(lender);
    const pairs = new Map<number, number>();
    const isFree = (from: number, to: number): boolean => !pairs.has(from) && ![...pairs.values()].includes(to);
    for (const { name, key, value } of membersOf(written).values()) {
      const [left, right] = [cleanName(name), nameAt(value)];
      if (!value || right === undefined) continue;
      const [from, to] = [theirs.get(left), this.own.get(right)];
      if (from !== undefined && to !== undefined) {
        const message = `「${pairs.has(from) ? left : right}」已经对应过了：一根骨骼只能对一根。`;
        if (isFree(from, to)) pairs.set(from, to);
        else this.problems.push(badLoan.at(spanOf(pairs.has(from) ? key : value), { message }));
      } else if (theirs.has(right) && this.own.has(left)) {
        const edits = [replace(spanOf(key), JSON.stringify(right)), replace(spanOf(value), JSON.stringify(left))];
        const message = `写反了：左边是「${lender.name}」的骨骼，右边才是自己的。`;
        this.problems.push(badLoan.at(spanOf(key), { message, fixes: [possibleFix('左右对调', ...edits)] }));
      } else {
        if (from === undefined) this.unknown('bone', key, [...theirs.keys()], lender.name);
        if (to === undefined) this.unknown('bone', value, [...this.own.keys()]);
      }
    }
    for (const [name, from] of theirs) {
      const to = this.own.get(name);
      if (to !== undefined && isFree(from, to)) pairs.set(from, to);
    }
    // A cut-out's root has no name to pair it by, and a clip's travel is keyed on the root.
    if (source.bones.length > 0 && isFree(0, 0)) pairs.set(0, 0);
    return pairs;
  }

  /** The lender's clips, by the names that they get. */
  private wantedOf(lender: Asset, list: Node | undefined): Map<string, number> {
    const theirs = clipNamesOf(lender);
    const wanted = new Map<string, number>();
    const take = (name: string, clip: number): void => {
      wanted.set(name, clip);
      this.taken.add(name);
    };
    for (const clip of list ? [] : new Set(theirs.values())) {
      const names = [...theirs].flatMap(([name, index]) => (index === clip ? [name] : []));
      if (names[0] && !names.some((name) => this.taken.has(name))) take(names[0], clip);
    }
    const asked = [...itemsOf(list).map((item) => ({ key: item, value: item })), ...membersOf(list).values()];
    for (const { key, value } of asked) {
      const [theirName, name] = [nameAt(key), nameAt(value)];
      if (!value || theirName === undefined || name === undefined) continue;
      const clip = theirs.get(theirName);
      const reason = this.taken.has(name) ? '自己已经有这个名字的动画了' : faultOfName(name);
      const message = `借来的动画不能叫「${name}」：${reason}。要换个名字，就把 clips 写成 { "${theirName}": "新名字" }。`;
      if (clip === undefined) this.unknown('clip', key, [...theirs.keys()], lender.name);
      else if (reason) this.problems.push(badLoan.at(spanOf(value), { message }));
      else take(name, clip);
    }
    return wanted;
  }

  private unknown(thing: Lack, node: Node, known: readonly string[], owner?: string): void {
    this.problems.push(unknownInGraph.at(spanOf(node), { thing, owner, ...unknownAmong(nameAt(node) ?? '', known) }));
  }
}
