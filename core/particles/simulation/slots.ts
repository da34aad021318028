// Which particle holds which slot of the pool, planned once. A slot becomes a bone in the export.
import { orderOf, type Births } from './births.js';

/** The particles that take turns in one slot. */
interface Tenancy {
  /** Their ordinals, in order of birth. */
  readonly tenants: number[];
  /** A particle that outlives the loop meets its own repeats, so they take turns in this many neighbouring slots. */
  readonly turns: number;
  readonly turn: number;
}

/** The first index at which a test holds that, once true, stays true. */
function firstWhere(values: readonly number[], holds: (value: number) => boolean): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(values[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** In a loop a particle has the same slot in every cycle, so the bones and the order of drawing join up too. */
function tenanciesOf({ born, life, period }: Births, rest: number): Tenancy[] {
  const join = period > 0 ? (born[0] ?? 0) + period : Infinity;
  const tenancies: Tenancy[] = [];
  const slotOf = new Int32Array(born.length).fill(-1);
  const released = born.map((time, at) => time + life[at]! + rest);
  // Those that cross the join come first. Each keeps a slot that others may borrow until it is born again.
  const keepers: number[] = [];
  born.forEach((time, at) => {
    if (released[at]! <= join) return;
    const turns = Math.ceil((released[at]! - time) / period);
    released[at]! -= period;
    if (turns === 1) keepers[(slotOf[at] = tenancies.length)] = at;
    else slotOf[at] = -2;
    for (let turn = 0; turn < turns; turn++) tenancies.push({ tenants: [at], turns, turn });
  });
  const neededAt = (slot: number): number => born[keepers[slot] ?? -1] ?? Infinity;
  const leaving = orderOf(released);
  // Sorted by number, which is also by when they are needed.
  const free: number[] = [];
  let left = 0;
  born.forEach((time, at) => {
    for (; left < leaving.length && released[leaving[left]!]! <= time; left++) {
      const slot = slotOf[leaving[left]!]!;
      if (slot < 0) continue;
      const place = firstWhere(free, (other) => other > slot);
      free.splice(place, 0, slot);
    }
    if (life[at] === 0 || slotOf[at] !== -1) return;
    const fitting = firstWhere(free, (slot) => neededAt(slot) >= released[at]!);
    const slot = free.splice(fitting, 1)[0] ?? tenancies.push({ tenants: [], turns: 1, turn: 0 }) - 1;
    slotOf[at] = slot;
    tenancies[slot]!.tenants.push(at);
  });
  for (const { tenants } of tenancies) tenants.sort((a, b) => a - b);
  return tenancies;
}

export class Slots {
  readonly count: number;
  private readonly tenancies: readonly Tenancy[];
  /** The last stretch of ticks in which each slot was found empty, which spares most frames the search. */
  private readonly vacantFrom: Float64Array;
  private readonly vacantUntil: Float64Array;

  /** A slot rests for so many ticks between two lives. */
  constructor(
    private readonly births: Births,
    rest: number,
  ) {
    this.tenancies = tenanciesOf(births, rest);
    this.count = this.tenancies.length;
    this.vacantFrom = new Float64Array(this.count).fill(Infinity);
    this.vacantUntil = new Float64Array(this.count);
  }

  /** The birth number of the particle whose time in a slot includes a tick, or -1. At its birth it is not yet there. */
  tenantAt(slot: number, now: number): number {
    return now >= this.vacantFrom[slot]! && now <= this.vacantUntil[slot]! ? -1 : this.lookUp(slot, now);
  }

  private lookUp(slot: number, now: number): number {
    const { born, life, period } = this.births;
    const { tenants, turns, turn } = this.tenancies[slot]!;
    const first = born[tenants[0]!]! + turn * period;
    if (now <= first) return this.vacant(slot, -Infinity, first);
    const rounds = period > 0 ? Math.ceil((now - first) / (turns * period)) : 1;
    const cycle = turn + (rounds - 1) * turns;
    const shift = cycle * period;
    const next = firstWhere(tenants, (at) => born[at]! + shift >= now);
    const ordinal = tenants[next - 1]!;
    const death = born[ordinal]! + shift + life[ordinal]!;
    if (now < death) return cycle * born.length + ordinal;
    if (next < tenants.length) return this.vacant(slot, death, born[tenants[next]!]! + shift);
    return this.vacant(slot, death, period > 0 ? first + rounds * turns * period : Infinity);
  }

  private vacant(slot: number, from: number, until: number): -1 {
    this.vacantFrom[slot] = from;
    this.vacantUntil[slot] = until;
    return -1;
  }
}
