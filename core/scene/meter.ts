// Times the simulation with a clock that the host lends. Nothing that plays may depend on it.

export type Work = 'physics' | 'animation';

/** Milliseconds. Steps grow with the time that is played, and posing with the pictures that are shown. */
export interface Spent {
  physics: number;
  animation: number;
  posing: number;
}

const nothing = (): Spent => ({ physics: 0, animation: 0, posing: 0 });

export class Meter {
  /** While it is off, the clock is not read. */
  isOn = false;
  private spent = nothing();
  private current?: keyof Spent;
  private sinceMs = 0;

  constructor(private readonly now: () => number) {}

  /** Work inside other work is taken off the outer one's time. A pose that a step asks for is part of stepping. */
  time<Made>(work: keyof Spent, make: () => Made): Made {
    if (!this.isOn) return make();
    const outer = this.current;
    this.turnTo(work === 'posing' && outer !== undefined && outer !== 'posing' ? 'animation' : work);
    try {
      return make();
    } finally {
      this.turnTo(outer);
    }
  }

  /** What was spent since the last call. */
  take(): Spent {
    const { spent } = this;
    this.spent = nothing();
    return spent;
  }

  private turnTo(work: keyof Spent | undefined): void {
    if (work === this.current) return;
    const nowMs = this.now();
    if (this.current) this.spent[this.current] += nowMs - this.sinceMs;
    [this.current, this.sinceMs] = [work, nowMs];
  }
}

/** For a Player that nobody times. */
export const NO_METER: Pick<Meter, 'time'> = { time: (_, make) => make() };
