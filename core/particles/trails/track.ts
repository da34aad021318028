import { atan2, clamp, lengthOf, TO_DEGREES } from '../../math/portable.js';
import type { History } from '../simulation/history.js';

/** A stretch shorter than this, in pixels, has no direction to speak of. */
const SHORTEST = 1e-7;

/** Walks back along a particle's track. It curves between steps, as corners would make a trail's bones twitch. */
export class TrackWalker {
  x = 0;
  y = 0;
  /** Of the particle's travel there, in degrees. */
  heading = 0;
  /** The point that ends the stretch in which it stands. */
  private end = 0;
  private tangentX = 0;
  private tangentY = 0;

  /** Stands at the particle. A rest at the end of the track is passed over, so a trail keeps its direction. */
  begin(history: History): void {
    const { distance } = history;
    this.end = history.count - 1;
    while (this.end > 0 && distance[this.end]! - distance[this.end - 1]! < SHORTEST) this.end--;
  }

  /** Goes to a distance from the birthplace, which must not be greater than the last one. */
  goTo(history: History, along: number): void {
    const { x, y, distance } = history;
    while (this.end > 1 && distance[this.end - 1]! >= along && distance[this.end - 1]! >= SHORTEST) this.end--;
    const to = this.end;
    const from = Math.max(0, to - 1);
    const chord = distance[to]! - distance[from]!;
    if (chord < SHORTEST) {
      this.x = x[to]!;
      this.y = y[to]!;
      this.heading = atan2(history.vy[to]!, history.vx[to]!) * TO_DEGREES;
      return;
    }
    const chordX = x[to]! - x[from]!;
    const chordY = y[to]! - y[from]!;
    this.aim(history, from, chordX, chordY, chord);
    const { tangentX: outX, tangentY: outY } = this;
    this.aim(history, to, chordX, chordY, chord);
    const { tangentX: inX, tangentY: inY } = this;
    const share = clamp((along - distance[from]!) / chord, 0, 1);
    const rest = 1 - share;
    // A cubic Hermite curve, written as its departure from the chord.
    this.x = x[from]! + share * (chordX + rest * (rest * (outX - chordX) - share * (inX - chordX)));
    this.y = y[from]! + share * (chordY + rest * (rest * (outY - chordY) - share * (inY - chordY)));
    this.heading = atan2(rest * outY + share * inY, rest * outX + share * inX) * TO_DEGREES;
  }

  /** The tangent at one end of a stretch, as long as its chord. After a stop or a rebound only the chord can tell. */
  private aim({ vx, vy }: History, point: number, chordX: number, chordY: number, chord: number): void {
    const goesAlong = vx[point]! * chordX + vy[point]! * chordY > SHORTEST * chord;
    const scale = chord / lengthOf(vx[point]!, vy[point]!);
    this.tangentX = goesAlong ? vx[point]! * scale : chordX;
    this.tangentY = goesAlong ? vy[point]! * scale : chordY;
  }
}
