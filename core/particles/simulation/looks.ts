// What a particle looks like: all of it follows from what it drew at birth and from its age.
import { atan2, clamp, TO_DEGREES } from '../../math/portable.js';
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
  if (total === 1 || playback === 'random') return first;
  if (playback === 'life') return (first + Math.min(total - 1, Math.floor(share * total + 1e-9))) % total;
  const reached = first + Math.floor(age * fps + 1e-9);
  return playback === 'loop' ? reached % total : Math.min(total - 1, reached);
}

export class Looks {
  private readonly ranges: readonly { readonly values: Float64Array; readonly draw: Draw }[];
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

  /** Writes them for the particle of a frame whose slot and age are there, and to which `motion` has just gone. */
  show(frame: SystemFrame, at: number, motion: Motion): void {
    const { pool, system } = this;
    const { rgba } = frame;
    const slot = frame.slot[at]!;
    const age = frame.age[at]!;
    const lifetime = pool.lifetime[slot]!;
    const share = age / lifetime;
    const stuckAge = pool.stuckAge[slot]!;
    const spin = pool.spin[slot]!;
    let rotation = pool.rotation[slot]!;
    if (spin !== 0) rotation += spin * lifetime * this.spin.areaTo(Math.min(age, stuckAge) / lifetime);
    if (system.alignToMotion) {
      const { vx, vy } = motion;
      const isMoving = age < stuckAge && vx * vx + vy * vy > STILL;
      rotation += atan2(isMoving ? vy : pool.headingY[slot]!, isMoving ? vx : pool.headingX[slot]!) * TO_DEGREES;
    }
    frame.rotation[at] = rotation;
    // A Bézier curve may dip below 0, which would turn the image over.
    const size = pool.size[slot]! * Math.max(0, this.size.at(share));
    frame.scaleX[at] = size * pool.stretch[slot]! * this.stretch.at(share);
    frame.scaleY[at] = size;
    const image = (frame.image[at] = pool.image[slot]! | 0);
    frame.imageFrame[at] = pictureAt(system.images[image]!, pool.firstPicture[slot]!, age, share);
    rgba[at * 4] = pool.red[slot]! * this.red.at(share);
    rgba[at * 4 + 1] = pool.green[slot]! * this.green.at(share);
    rgba[at * 4 + 2] = pool.blue[slot]! * this.blue.at(share);
    const opacity = pool.opacity[slot]! * Math.max(0, this.opacity.at(share));
    rgba[at * 4 + 3] = clamp(opacity * this.imageOpacities[image]!.at(share), 0, 1);
  }
}
