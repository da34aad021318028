// The update-rate optimisation: decides for each rigged actor how much a playing preview works on its picture.
import type { ActorId } from '../../../film/film.js';
import { lengthOf } from '../../../math/portable.js';
import type { Box } from '../../../project/catalogue.js';
import { rigOf } from '../../../rig/rig.js';
import { IDENTITY, multiply, type Matrix } from '../../matrix.js';
import { layersOf } from '../../ordering.js';
import { idsIn } from '../../reading.js';
import type { ArtLayer, SceneNode } from '../../scene.js';
import { viewOf } from '../../view.js';
import type { World } from '../../world.js';

import type { Characters } from '../characters.js';
import { DraftFigure, type Frame, type Work } from './draft-figure.js';
import { FULL_RATE, rateOf, squeezeFor } from './intervals.js';
import { rangeOf } from './range.js';

export interface DraftOptions {
  /** The screen's pixels to one of the film's. */
  readonly scale: number;
  /** How many characters' pictures a frame should renew at most. */
  readonly budget: number;
}

/** How many characters a frame treated in each way. */
export type Tally = Record<Work | 'off-screen', number>;

/** A longer way from one frame to the next is a seek, after which nothing earlier is of use. */
const LONGEST_GAP_MS = 1000;
/** A character that is this share of the frame's height is looked at, and no budget slows it. */
const PROMINENT = 0.4;

const emptyTally = (): Tally => ({ evaluated: 0, both: 0, interpolated: 0, held: 0, 'off-screen': 0 });

export class Drafting {
  tally = emptyTally();
  options: DraftOptions = { scale: 1, budget: Infinity };
  private readonly figures = new Map<ActorId, DraftFigure>();
  private readonly effects: readonly ActorId[];
  private frame: Frame = { count: 0, atMs: -Infinity, gapMs: 0 };
  private view = IDENTITY;

  private squeeze = 1;
  private culls = true;
  /** Of the characters that the budget can slow. A frame goes by those of the one before. */
  private sizes: number[] = [];

  constructor(private readonly world: World<Characters>) {
    this.effects = world.film.actors.flatMap(({ kind }, id) => (kind === '后期特效' ? [id] : []));
  }

  begin(atMs: number, options: DraftOptions): void {
    const { world, frame } = this;
    const gapMs = atMs - frame.atMs;
    if (gapMs < 0 || gapMs > LONGEST_GAP_MS)
      this.frame = { count: frame.count + 2, atMs, gapMs: 1000 / world.film.fps };
    else if (gapMs > 0) this.frame = { count: frame.count + 1, atMs, gapMs: (frame.gapMs + gapMs) / 2 };
    this.view = viewOf(world, world.stage, atMs);
    this.options = options;
    this.squeeze = squeezeFor(this.sizes, options.budget);
    // 变形 can pull into the frame what stands outside it.
    this.culls = !this.effects.some((id) => world.live(id).form === '变形');
    this.sizes = [];
    this.tally = emptyTally();
  }

  /** Says that an exact frame was shown. If that was elsewhere, the poses in hand are no longer the last ones seen. */
  interrupt(atMs: number): void {
    if (atMs !== this.frame.atMs) this.frame = { ...this.frame, atMs: -Infinity };
  }

  /** Some of an actor's layers. `compose` makes them from its bones, and is called only if they are due. */
  layersOf(
    { actor: id, matrix, box }: Pick<SceneNode, 'actor' | 'matrix' | 'box'>,
    layers: readonly ActorId[],
    compose: () => ArtLayer[],
  ): readonly ArtLayer[] {
    const { world } = this;
    const rigging = world.assetOf(id)?.rigging;
    if (!rigging || layers.length < layersOf(world, id).length) return compose();
    const inFrame = multiply(this.view, matrix);
    const isDirected = this.isDirected(id);
    if (this.culls && !isDirected && this.isOutside(rangeOf(rigOf(rigging.rig), box), inFrame)) {
      this.tally['off-screen']++;
      return [];
    }
    const [a, b, c, d] = inFrame;
    const size = Math.max(box.width * lengthOf(a, b), box.height * lengthOf(c, d));
    const isFull = isDirected || !(size > 0) || size >= PROMINENT * world.film.size[1];
    if (!isFull) this.sizes.push(size * this.options.scale);
    let figure = this.figures.get(id);
    if (!figure) this.figures.set(id, (figure = new DraftFigure(world, world.posing, id, this.figures.size)));
    const [drafted, rate] = [figure, isFull ? FULL_RATE : rateOf(size * this.options.scale * this.squeeze)];
    this.tally[world.posing.meter.time('posing', () => drafted.advance(this.frame, rate, compose))]++;
    return figure.layers;
  }

  /** Whether the script or physics moves its bones, or something hangs on them, which a late picture would part from. */
  private isDirected(id: ActorId): boolean {
    const { world } = this;
    const { limp, flinch, footing } = world.live(id);
    if (limp ?? flinch ?? footing) return true;
    const isHandled = (part: ActorId): boolean => {
      if (world.childOf(part)?.bone === undefined) return false;
      const { tracks, runs } = world.live(part);
      return runs.length > 0 || Object.keys(tracks).length > 0 || idsIn(world, part, 'IK目标').length > 0;
    };
    return (
      world.live(id).followers.some((other) => world.live(other).parent !== id) || world.partsOf(id).some(isHandled)
    );
  }

  private isOutside({ x, y, width, height }: Box, [a, b, c, d, e, f]: Matrix): boolean {
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    const [frameWidth, frameHeight] = this.world.film.size;
    return (
      2 * Math.abs(a * middleX + c * middleY + e) > frameWidth + Math.abs(a) * width + Math.abs(c) * height ||
      2 * Math.abs(b * middleX + d * middleY + f) > frameHeight + Math.abs(b) * width + Math.abs(d) * height
    );
  }
}
