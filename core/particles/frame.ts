// What an effect shows at one time, in a writer's axes: y down, degrees clockwise.

/** Every array is reused by the effect's next call, and is longer than the part that is filled. */
export interface Frame {
  /** The visible systems, in the file's order, which is back to front. */
  readonly systems: readonly SystemFrame[];
}

/** One system's live particles, at indexes below `count`. They lie in the order of their slots, back to front. */
export interface SystemFrame {
  /** Its index among the file's systems, hidden ones counted. */
  readonly system: number;
  /** Whether everything is already carried through the effect's `origin`. Otherwise it is in the effect's own space. */
  readonly isOnStage: boolean;
  /** The size of the pool. Every slot is below it, in every animation. */
  readonly slots: number;
  count: number;
  /** A particle keeps its slot for life, and a slot is empty for at least one exported frame between two lives. */
  readonly slot: Int32Array;
  /** Counts the system's births from 0, on through start, loop and end, so it tells one life from the next. */
  readonly birth: Float64Array;
  /** Seconds since birth, always above 0. */
  readonly age: Float64Array;
  /** The seconds that it is given at birth. A collider may end it sooner. */
  readonly lifetime: Float64Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly rotation: Float64Array;
  /** At 1 the image is drawn at its own size, centred on the particle. */
  readonly scaleX: Float64Array;
  readonly scaleY: Float64Array;
  /** Four to a particle, from 0 to 1, not premultiplied, with the image's own opacity curve in it. */
  readonly rgba: Float64Array;
  /** An index into the system's images, which a particle keeps for life. */
  readonly image: Int32Array;
  /** Which picture of a sequence shows. It is 0 for a fixed image. */
  readonly imageFrame: Int32Array;
  readonly trails: TrailFrame;
}

/** The trails of one system, at the indexes of their particles. */
export interface TrailFrame {
  /** Room for each particle in the arrays of bones: bone b of particle i is at `i * stride + b`, head first. */
  readonly stride: number;
  /** An index into the system's trail resources, or -1 for a particle with no trail. */
  readonly resource: Int32Array;
  /** Four to a particle, as the particle's own. */
  readonly rgba: Float64Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly rotation: Float64Array;
  /** The bone's scale across the trail. */
  readonly width: Float64Array;
}

/** Room for a system whose pool has so many slots, and whose longest trail has `stride` bones. */
export function emptySystemFrame(system: number, isOnStage: boolean, slots: number, stride: number): SystemFrame {
  const numbers = (each: number): Float64Array => new Float64Array(slots * each);
  return {
    system,
    isOnStage,
    slots,
    count: 0,
    slot: new Int32Array(slots),
    birth: numbers(1),
    age: numbers(1),
    lifetime: numbers(1),
    x: numbers(1),
    y: numbers(1),
    rotation: numbers(1),
    scaleX: numbers(1),
    scaleY: numbers(1),
    rgba: numbers(4),
    image: new Int32Array(slots),
    imageFrame: new Int32Array(slots),
    trails: {
      stride,
      resource: new Int32Array(slots).fill(-1),
      rgba: numbers(4),
      x: numbers(stride),
      y: numbers(stride),
      rotation: numbers(stride),
      width: numbers(stride),
    },
  };
}
