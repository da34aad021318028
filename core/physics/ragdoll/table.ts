// A bone-to-body table as a tree.
import { atan2 } from '../../math/portable.js';
import type { Rig } from '../../rig/rig.js';
import { Skeleton } from '../../rig/skeleton.js';
import type { Binding, Physique } from '../data.js';

export interface Row {
  readonly binding: Binding;
  /** The row that it is joined to, or -1. */
  readonly parent: number;
  /** The bone that its joint turns against, or -1 if it has none. */
  readonly base: number;
  /** Its set-up angle from that bone, in the direction in which that bone's own angles run. */
  readonly setupAngle: number;
  readonly isLeg: boolean;
}

export class Table {
  readonly rows: readonly Row[];

  constructor(
    readonly rig: Rig,
    readonly physique: Physique,
  ) {
    const { bindings, feet } = physique;
    const skeleton = new Skeleton(rig);
    skeleton.solve(rig.setup);
    const { world } = skeleton;
    const angleOf = (bone: number): number => atan2(world[bone * 6 + 2]!, world[bone * 6]!);
    const handOf = (bone: number): number =>
      world[bone * 6]! * world[bone * 6 + 3]! < world[bone * 6 + 1]! * world[bone * 6 + 2]! ? -1 : 1;
    const parents = bindings.map(({ bone, joinedTo }) => this.rowOver(joinedTo ?? rig.parents[bone]!));
    const legs = new Set<number>();
    for (const foot of feet) for (let row = this.rowOver(foot); row >= 0; row = parents[row]!) legs.add(row);
    this.rows = bindings.map((binding, row) => {
      const { bone, drive } = binding;
      const parent = parents[row]!;
      // What always hangs free needs something to hang from.
      const base = bindings[parent]?.bone ?? (drive === 'physics' ? rig.parents[bone]! : -1);
      const setupAngle = base < 0 ? 0 : handOf(base) * (angleOf(bone) - angleOf(base));
      const isLeg = parent >= 0 && (legs.has(row) || feet.some((foot) => this.holds(foot, bone)));
      return { binding, parent, base, setupAngle, isLeg };
    });
  }

  /** Whether a bone is another, or lies above it. */
  holds(above: number, bone: number): boolean {
    return above <= bone && bone < this.rig.ends[above]!;
  }

  /** The row of a bone, or of the nearest bound bone above it, or -1. */
  rowOver(bone: number): number {
    return this.physique.bindings.findLastIndex((binding) => this.holds(binding.bone, bone));
  }

  /** The row that a blow to a bone lands on. One to the hips, or to no bone, lands on the trunk. */
  struckBy(bone: number | undefined): number {
    const own = bone === undefined ? -1 : this.rowOver(bone);
    if (own >= 0 && this.rows[own]!.parent >= 0) return own;
    const top = Math.max(0, own);
    const shareUnder = (row: number): number =>
      this.under(row).reduce((sum, each) => sum + this.rows[each]!.binding.share, 0);
    const [trunk = top] = this.childrenOf(top)
      .filter((row) => !this.rows[row]!.isLeg && this.childrenOf(row).length > 1)
      .sort((a, b) => shareUnder(b) - shareUnder(a));
    return trunk;
  }

  /** The top of the limb that a row is part of: a blow to the hand swings the whole arm. */
  limbOf(row: number): number {
    const { parent } = this.rows[row]!;
    const goesOn = parent >= 0 && this.rows[parent]!.parent >= 0 && this.childrenOf(parent).length === 1;
    return goesOn ? this.limbOf(parent) : row;
  }

  /** A row and all below it. */
  under(row: number): number[] {
    return [row, ...this.childrenOf(row).flatMap((child) => this.under(child))];
  }

  /** The rows that a row hangs from, nearest first. */
  over(row: number): number[] {
    const { parent } = this.rows[row]!;
    return parent < 0 ? [] : [parent, ...this.over(parent)];
  }

  private childrenOf(row: number): number[] {
    return this.rows.flatMap(({ parent }, i) => (parent === row ? [i] : []));
  }
}
