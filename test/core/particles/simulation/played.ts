import { Effect } from '../../../../core/particles/effect.js';
import { fileOf } from '../../../../core/particles/file.js';
import type { Frame } from '../../../../core/particles/frame.js';

/** A frame's particles as objects that outlast the next call. */
export const particlesOf = (frame: Frame) =>
  frame.systems.flatMap((system) =>
    Array.from({ length: system.count }, (_, at) => {
      const { trails } = system;
      const bones = trails.resource[at]! < 0 ? 0 : trails.stride;
      return {
        system: system.system,
        slot: system.slot[at]!,
        birth: system.birth[at]!,
        age: system.age[at]!,
        lifetime: system.lifetime[at]!,
        x: system.x[at]!,
        y: system.y[at]!,
        rotation: system.rotation[at]!,
        scaleX: system.scaleX[at]!,
        scaleY: system.scaleY[at]!,
        rgba: [...system.rgba.subarray(at * 4, at * 4 + 4)],
        image: system.image[at]!,
        imageFrame: system.imageFrame[at]!,
        trail: Array.from({ length: bones }, (_, bone) =>
          [trails.x, trails.y, trails.rotation, trails.width].map((values) => values[at * trails.stride + bone]!),
        ),
      };
    }),
  );

/** The particles of a file with one system, by the seconds of playing. */
export function played(system: object, rest: object = {}) {
  const effect = new Effect(fileOf({ ...rest, systems: [system] }));
  return (seconds: number, stoppedAt?: number) => particlesOf(effect.playAt(seconds, stoppedAt));
}

/** One particle that lives for ten seconds and leaves the origin to the right, at 100 points a second. */
export const LONE = {
  emission: { mode: 'burst', count: 1 },
  emitter: { shape: 'point', direction: 0, spread: 0 },
  lifetime: 10,
  speed: 100,
  opacityCurve: [1, 1],
};

export function lone(system: object, rest: object = {}) {
  const at = played({ ...LONE, ...system }, rest);
  return (seconds: number) => at(seconds)[0]!;
}

/** A file that uses nearly everything. */
export const busy = (mode: string, lifetime: number[] = [0.3, 1.1]) => ({
  loopSeconds: 1.27,
  paths: [
    {
      name: 'arc',
      points: [
        [0, 0],
        [80, -40],
        [160, 0],
      ],
      smooth: true,
    },
  ],
  colliders: [
    { shape: 'plane', position: [0, 60] },
    { shape: 'circle', radius: 30, position: [-50, -60], follow: { path: 'arc', seconds: 0.5 } },
    { shape: 'rectangle', width: 30, height: 200, position: [200, 0], response: 'stick' },
    { shape: 'circle', radius: 30, position: [-70, 0], response: 'die' },
  ],
  systems: [
    {
      emission: { mode, rate: 23, count: 20, delay: 0.07 },
      emitter: { shape: 'circle', radius: 10, spread: 360, follow: { path: 'arc', seconds: 1 } },
      lifetime,
      speed: [50, 300],
      spin: [-90, 90],
      size: [0.5, 2],
      alignToMotion: true,
      color: ['#FF0000', '#0000FF'],
      forces: { gravity: [0, 400], drag: 0.5, noise: { strength: 500 }, attraction: { strength: 100, swirl: 50 } },
      images: [{ frames: ['a.png', 'b.png', 'c.png'], playback: 'loop', randomStart: true }, { image: 'd.png' }],
      trails: [{ trailRatio: 50, boneCount: 4 }],
    },
  ],
});
