// Times the sides of a comparison by turns, so that whatever else the machine does weighs on them alike.

/** One file of bench/rows/ exports this as `row`. */
export interface Row {
  readonly work: string;
  readonly against: string;
  /** The highest ratio that meets the aim. A row without one only reports its figures. */
  readonly atMost?: number;
  measure(): Promise<Measured>;
}

/** Both costs are in the same unit. */
export interface Measured {
  readonly work: number;
  readonly against: number;
  readonly unit: string;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The mean CPU time of a turn for each side, in milliseconds. The first `warming` turns are left out. */
export async function byTurns(
  sides: readonly ((turn: number) => unknown)[],
  { warming, turns }: { readonly warming: number; readonly turns: number },
): Promise<number[]> {
  const totals = sides.map(() => 0);
  const order = [...sides.entries()];
  for (let turn = 0; turn < warming + turns; turn++) {
    // Each side in turn goes first, and finds the caches as the other left them.
    for (const [index, side] of order.reverse()) {
      const start = cpuMs();
      await side(turn);
      if (turn >= warming) totals[index] = (totals[index] ?? 0) + cpuMs() - start;
    }
  }
  return totals.map((total) => total / turns);
}
