// What a particle looks like: all of it follows from what it drew at birth and from its age.
import { atan2, TO_DEGREES } from '../../math/portable.js';
import { colourAt } from '../curve.js';
import type { Curve, ImageResource, ParticleFile, ParticleSystem } from '../data.js';
import type { SystemFrame } from '../frame.js';
import { STILL, type Motion } from './motion.js';
import type { Pool } from './pool.js';
import { drawOf, pickByWeight, seedOf, type Draw } from './random.js';
import { channelOf, tableOf, type Table } from './table.js';

const RANGES = ['rotation', 'spin', 'size', 'stretch', 'opacity'] as const;

function pictureAt({ pictures, playback, fps }: ImageResource, first: number, age: number, share: number): number {
  const total = pictures.length;
  if (playback === 'random') return first;
  if (playback === 'life') return (first + Math.min(total - 1, Math.floor(share * total + 1e-9))) % total;
  const reached = first + Math.floor(age * fps + 1e-9);
  return playback === 'loop' ? reached % total : Math.min(total - 1, reached);
}

export class Looks {
  private readonly ranges: readonly { readonly values: Float64Array; readonly draw: Draw }[];
  /** How far through its life each particle of the frame is. */
  private readonly shares: Float64Array;
  private readonly colour: Draw;
  private readonly image: Draw;
  private readonly picture: Draw;
  private readonly spin: Table;
  private readonly size: Table;
  private readonly stretch: Table;
  private readonly opacity: Table;
  private readonly red: Table;
  private readonly green: Table;
  private readonly blue: Table;
  private readonly imageOpacities: readonly Table[];

  constructor(
    file: ParticleFile,
    private readonly system: ParticleSystem,
    private readonly pool: Pool,
  ) {
    const seed = seedOf(file, system);
    const table = (curve: Curve): Table => tableOf(curve, file.export.interpolation);
    this.ranges = RANGES.map((name) => ({ values: pool[name], draw: drawOf(seed, name, system[name]) }));
    this.shares = new Float64Array(pool.birth.length);
    this.colour = drawOf(seed, 'color');
    this.image = drawOf(seed, 'image');
    this.picture = drawOf(seed, 'picture');
    this.spin = table(system.spinCurve);
    this.size = table(system.sizeCurve);
    this.stretch = table(system.stretchCurve);
    this.opacity = table(system.opacityCurve);
    this.red = channelOf(system.colorOverLife, 0);
    this.green = channelOf(system.colorOverLife, 1);
    this.blue = channelOf(system.colorOverLife, 2);
    this.imageOpacities = system.images.map(({ opacityCurve }) => table(opacityCurve));
  }

  draw(slot: number, ordinal: number): void {
    const { pool, system } = this;
    for (const { values, draw } of this.ranges) values[slot] = draw(ordinal);
    [pool.red[slot], pool.green[slot], pool.blue[slot]] = colourAt(system.color, this.colour(ordinal));
    const image = (pool.image[slot] = pickByWeight(system.images, this.image(ordinal)));
    const { pictures, playback, randomStart } = system.images[image]!;
    const isRandom = randomStart || playback === 'random';
    pool.firstPicture[slot] = isRandom ? Math.floor(this.picture(ordinal) * pictures.length) : 0;
  }

  /** The rotation that a particle's motion gives it, where `motion` has just gone. */
  aim(frame: SystemFrame, at: number, { vx, vy }: Motion): void {
    const { stuckAge, headingX, headingY } = this.pool;
    const slot = frame.slot[at]!;
    const isMoving = frame.age[at]! < stuckAge[slot]! && vx * vx + vy * vy > STILL;
    frame.rotation[at] = (isMoving ? atan2(vy, vx) : atan2(headingY[slot]!, headingX[slot]!)) * TO_DEGREES;
  }

  /** Fills in a frame whose slots and ages are there. A short loop for each quantity is faster than one long one. */
  show(frame: SystemFrame): void {
    const { pool, shares } = this;
    const { count, slot, age, lifetime, scaleX, scaleY, rgba } = frame;
    for (let at = 0; at < count; at++) shares[at] = age[at]! / lifetime[at]!;
    this.scale(frame, pool.size, this.size, scaleY, 0, 1);
    this.scale(frame, pool.stretch, this.stretch, scaleX, 0, 1);
    for (let at = 0; at < count; at++) scaleX[at]! *= scaleY[at]!;
    this.scale(frame, pool.red, this.red, rgba, 0, 4);
    this.scale(frame, pool.green, this.green, rgba, 1, 4);
    this.scale(frame, pool.blue, this.blue, rgba, 2, 4);
    this.scale(frame, pool.opacity, this.opacity, rgba, 3, 4);
    for (let at = 0; at < count; at++) frame.image[at] = pool.image[slot[at]!]!;
    this.turn(frame);
    this.showImages(frame);
  }

  /** A Bézier curve may dip below 0, which would turn the image over. */
  private scale(
    frame: SystemFrame,
    drawn: Float64Array,
    curve: Table,
    out: Float64Array,
    first: number,
    stride: number,
  ): void {
    const { shares } = this;
    const { count, slot } = frame;
    for (let at = 0; at < count; at++) {
      const factor = curve.at(shares[at]!);
      out[first + at * stride] = factor > 0 ? drawn[slot[at]!]! * factor : 0;
    }
  }

  private turn({ count, slot, age, lifetime, rotation }: SystemFrame): void {
    const { pool, shares, spin } = this;
    const { alignToMotion } = this.system;
    for (let at = 0; at < count; at++) {
      const own = slot[at]!;
      const share = age[at]! < pool.stuckAge[own]! ? shares[at]! : pool.stuckAge[own]! / lifetime[at]!;
      const spun = pool.spin[own]! * lifetime[at]! * spin.areaTo(share);
      rotation[at] = (alignToMotion ? rotation[at]! : 0) + pool.rotation[own]! + spun;
    }
  }

  private showImages({ count, slot, age, image, imageFrame, rgba }: SystemFrame): void {
    const { shares, imageOpacities } = this;
    const { images } = this.system;
    const { firstPicture } = this.pool;
    for (let at = 0; at < count; at++) {
      const resource = images[image[at]!]!;
      const isFixed = resource.pictures.length === 1;
      imageFrame[at] = isFixed ? 0 : pictureAt(resource, firstPicture[slot[at]!]!, age[at]!, shares[at]!);
      const opacity = rgba[at * 4 + 3]! * imageOpacities[image[at]!]!.at(shares[at]!);
      rgba[at * 4 + 3] = opacity < 0 ? 0 : opacity > 1 ? 1 : opacity;
    }
  }
}
