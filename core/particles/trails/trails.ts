// Which particles have trails, and where their bones are. Both follow from a birth number and a track, with no state.
import { eased, mix } from '../../math/numbers.js';
import { clamp, shortDegrees } from '../../math/portable.js';
import { curveAt } from '../curve.js';
import type { ParticleFile, ParticleSystem, TrailResource } from '../data.js';
import type { SystemFrame, TrailFrame } from '../frame.js';
import type { History } from '../simulation/history.js';
import { pickByWeight, randomAt, streamOf } from '../simulation/random.js';
import { TrackWalker } from './track.js';

/** The last share of its unfolding, in which a trail's bones come round to the track's own directions without a jump. */
const SETTLING = 0.2;

export class Trails {
  /** The most bones of any resource. */
  readonly stride: number;
  private readonly resources: readonly TrailResource[];
  /** For each resource, its shape curve at each bone. */
  private readonly shapes: readonly (readonly number[])[];
  private readonly streams: Readonly<Record<'resource' | 'ratio' | 'length' | 'width', number>>;
  private readonly walker = new TrackWalker();

  constructor({ trails }: ParticleSystem, file: ParticleFile, seed: number) {
    this.resources = trails;
    this.stride = Math.max(0, ...trails.map(({ boneCount }) => boneCount));
    this.shapes = trails.map(({ boneCount, shapeCurve }) =>
      Array.from({ length: boneCount }, (_, bone) =>
        Math.max(0, curveAt(shapeCurve, bone / (boneCount - 1), file.export.interpolation)),
      ),
    );
    this.streams = {
      resource: streamOf(seed, 'trailResource'),
      ratio: streamOf(seed, 'trailRatio'),
      length: streamOf(seed, 'trailLength'),
      width: streamOf(seed, 'trailWidth'),
    };
  }

  /** The trail resource of a particle, or -1. `ordinal` is its place among the `total` births of its cycle. */
  resourceOf(ordinal: number, total: number): number {
    const index = pickByWeight(this.resources, randomAt(this.streams.resource, ordinal));
    const resource = this.resources[index];
    if (!resource || !(this.lengthOf(resource, ordinal) > 0 && this.widthOf(resource, ordinal) > 0)) return -1;
    // Chance could leave a lone particle without a trail, and the trail would seem not to work.
    const draw = total === 1 ? 0 : randomAt(this.streams.ratio, ordinal);
    return 100 * draw < resource.trailRatio ? index : -1;
  }

  /** Fills in the trail of a particle whose own fields and `trails.resource` are written. */
  lay({ trails, rgba, scaleY }: SystemFrame, index: number, ordinal: number, history: History): void {
    const resource = this.resources[trails.resource[index]!];
    if (!resource) return;
    const { followsColor, followsSize, color, opacity, boneCount } = resource;
    for (let channel = 0; channel < 3; channel++)
      trails.rgba[4 * index + channel] = color[channel]! * (followsColor ? rgba[4 * index + channel]! : 1);
    trails.rgba[4 * index + 3] = opacity * rgba[4 * index + 3]!;
    const first = index * trails.stride;
    const shape = this.shapes[trails.resource[index]!]!;
    const width = this.widthOf(resource, ordinal) * (followsSize ? Math.abs(scaleY[index]!) : 1);
    for (let bone = 0; bone < boneCount; bone++) trails.width[first + bone] = width * shape[bone]!;
    this.spread(trails, first, boneCount, this.lengthOf(resource, ordinal), history);
  }

  /** However short the track still is, the whole group lies evenly along it, and turns evenly from head to tail. */
  private spread({ x, y, rotation }: TrailFrame, first: number, bones: number, length: number, history: History): void {
    const { walker } = this;
    const travelled = history.distance[history.count - 1]!;
    const gap = Math.min(length, travelled) / (bones - 1);
    walker.begin(history);
    for (let bone = 0; bone < bones; bone++) {
      walker.goTo(history, travelled - bone * gap);
      x[first + bone] = walker.x;
      y[first + bone] = walker.y;
      rotation[first + bone] = walker.heading;
    }
    if (travelled >= length) return;
    const head = rotation[first]!;
    const turn = shortDegrees(rotation[first + bones - 1]! - head);
    const settled = eased(clamp(1 - (1 - travelled / length) / SETTLING, 0, 1));
    for (let bone = 1; bone < bones; bone++) {
      const even = head + (turn * bone) / (bones - 1);
      rotation[first + bone] = even + settled * shortDegrees(rotation[first + bone]! - even);
    }
  }

  /** In pixels. */
  private lengthOf({ baseLength, lengthMode, length, lengthMin, lengthMax }: TrailResource, ordinal: number): number {
    const percent = lengthMode === 'fixed' ? length : mix(lengthMin, lengthMax, randomAt(this.streams.length, ordinal));
    return (baseLength * percent) / 100;
  }

  /** As a scale on the mesh, which is `baseWidth` wide. */
  private widthOf({ widthSizeMode, width, widthMin, widthMax }: TrailResource, ordinal: number): number {
    const percent = widthSizeMode === 'fixed' ? width : mix(widthMin, widthMax, randomAt(this.streams.width, ordinal));
    return percent / 100;
  }
}
