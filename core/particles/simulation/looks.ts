// What a particle looks like: all of it follows from what it drew at birth and from its age.
import { atan2, TO_DEGREES } from '../../math/portable.js';
import { colourAt } from '../curve.js';
import type { Curve, ImageResource, ParticleFile, ParticleSystem } from '../data.js';
import type { SystemFrame } from '../frame.js';
import { STILL } from './motion.js';
import type { Places } from './places.js';
import type { Pool } from './pool.js';
import { drawOf, pickByWeight, seedOf, type Draw } from './random.js';
import { CELLS, channelOf, sideBySide, tableOf, type Table } from './table.js';

const RANGES = ['rotation', 'spin', 'size', 'stretch', 'opacity'] as const;

const FACTORS = 6;

/** A Bézier curve may dip below 0, which would turn the image over. */
function factorAt(factors: Float64Array, index: number, t: number): number {
  const factor = factors[index]! + (factors[index + FACTORS]! - factors[index]!) * t;
  return factor > 0 ? factor : 0;
}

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
  /** The size, stretch, red, green, blue and opacity over a life. */
  private readonly factors: Float64Array;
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
    const channels = ([0, 1, 2] as const).map((channel) => channelOf(system.colorOverLife, channel));
    const [size, stretch, opacity] = [table(system.sizeCurve), table(system.stretchCurve), table(system.opacityCurve)];
    this.factors = sideBySide([size, stretch, ...channels, opacity]);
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

  /** The rotation that their motion gives the particles of a frame. */
  aim({ count, slot: slots, age, rotation }: SystemFrame, { vx, vy }: Places): void {
    const { stuckAge, headingX, headingY } = this.pool;
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      const isMoving = age[at]! < stuckAge[slot]! && vx[at]! * vx[at]! + vy[at]! * vy[at]! > STILL;
      rotation[at] = (isMoving ? atan2(vy[at]!, vx[at]!) : atan2(headingY[slot]!, headingX[slot]!)) * TO_DEGREES;
    }
  }

  /** Fills in a frame whose slots and ages are there. */
  show(frame: SystemFrame): void {
    const { shares } = this;
    const { count, age, lifetime } = frame;
    for (let at = 0; at < count; at++) shares[at] = age[at]! / lifetime[at]!;
    this.scale(frame);
    this.turn(frame);
    this.showImages(frame);
  }

  private scale({ count, slot: slots, scaleX, scaleY, rgba }: SystemFrame): void {
    const { shares, factors } = this;
    const { size, stretch, red, green, blue, opacity } = this.pool;
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      const place = shares[at]! * CELLS;
      const cell = place | 0;
      const first = cell * FACTORS;
      const t = place - cell;
      const across = (scaleY[at] = size[slot]! * factorAt(factors, first, t));
      scaleX[at] = stretch[slot]! * factorAt(factors, first + 1, t) * across;
      rgba[at * 4] = red[slot]! * factorAt(factors, first + 2, t);
      rgba[at * 4 + 1] = green[slot]! * factorAt(factors, first + 3, t);
      rgba[at * 4 + 2] = blue[slot]! * factorAt(factors, first + 4, t);
      rgba[at * 4 + 3] = opacity[slot]! * factorAt(factors, first + 5, t);
    }
  }

  private turn({ count, slot, age, lifetime, rotation }: SystemFrame): void {
    const { shares, spin } = this;
    const { stuckAge, spin: spins, rotation: first } = this.pool;
    const { alignToMotion } = this.system;
    for (let at = 0; at < count; at++) {
      const own = slot[at]!;
      const share = age[at]! < stuckAge[own]! ? shares[at]! : stuckAge[own]! / lifetime[at]!;
      const spun = spins[own]! * lifetime[at]! * spin.areaTo(share);
      rotation[at] = (alignToMotion ? rotation[at]! : 0) + first[own]! + spun;
    }
  }

  private showImages({ count, slot, age, image, imageFrame, rgba }: SystemFrame): void {
    const { shares, imageOpacities } = this;
    const { images } = this.system;
    const { firstPicture, image: drawn } = this.pool;
    for (let at = 0; at < count; at++) {
      const resource = images[(image[at] = drawn[slot[at]!]! | 0)]!;
      const isFixed = resource.pictures.length === 1;
      imageFrame[at] = isFixed ? 0 : pictureAt(resource, firstPicture[slot[at]!]!, age[at]!, shares[at]!);
      const opacity = rgba[at * 4 + 3]! * imageOpacities[image[at]!]!.at(shares[at]!);
      rgba[at * 4 + 3] = opacity < 0 ? 0 : opacity > 1 ? 1 : opacity;
    }
  }
}
