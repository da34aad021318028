import type { ParticleFile, Point } from '../../particles/data.js';
import { animationsOf, Effect } from '../../particles/effect.js';
import type { Box } from '../../project/catalogue.js';
import { boxAround } from '../../scene/bounds.js';
import { handlesOf } from './handles.js';

const MEASURED_FRAMES = 8;
/** Seconds. Measuring further into a long effect would hold up the panel. */
const LONGEST_LOOK = 8;
/** The share of particles on each side that may fly out of sight. */
const STRAYS = 0.01;
const MARGIN = 60;

/** The room that an effect takes as it plays, with its handles and some further points. */
export function extentOfEffect(file: ParticleFile, further: readonly Point[]): Box {
  const animations = animationsOf(file);
  const animation = animations.find(({ phase }) => phase === 'loop') ?? animations[0];
  const [xs, ys]: [number[], number[]] = [[], []];
  const effect = new Effect(file);
  for (let i = 1; animation && i <= MEASURED_FRAMES; i++) {
    const seconds = (Math.min(animation.seconds, LONGEST_LOOK) * i) / (MEASURED_FRAMES + 1);
    for (const { count, x, y } of effect.frameAt(animation.name, seconds).systems) {
      for (const value of x.subarray(0, count)) xs.push(value);
      for (const value of y.subarray(0, count)) ys.push(value);
    }
  }
  const [across, down] = [Float64Array.from(xs).sort(), Float64Array.from(ys).sort()];
  const skipped = Math.floor(STRAYS * xs.length);
  const reached = [skipped, -1 - skipped].map((index): Point => [across.at(index) ?? 0, down.at(index) ?? 0]);
  const placed = [...handlesOf(file, undefined, 1).map(({ at }) => at), ...file.paths.flatMap(({ points }) => points)];
  const { x, y, width, height } = boxAround([...reached, ...placed, ...further]);
  return { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}
