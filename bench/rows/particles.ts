import { animationsOf, Effect } from '../../core/particles/effect.js';
import { fileOf } from '../../core/particles/file.js';
import { byTurns, type Row } from '../measure.js';

const FPS = 60;
const LIVE = 10_000;

/** Two fountains with every force, every curve and two colliders, which keep a little over 10,000 alive between them. */
const FOUNTAINS = {
  loopSeconds: 4,
  systems: [-200, 200].map((x) => ({
    emission: { mode: 'loop', rate: 2560 },
    emitter: { shape: 'circle', radius: 40, position: [x, 0], direction: -90, spread: 70 },
    lifetime: [1.5, 2.5],
    speed: [200, 500],
    speedCurve: [1, 0.5],
    spin: [-180, 180],
    spinCurve: [1, 0],
    size: [0.5, 1],
    sizeCurve: [0.2, 1, 0.4],
    color: ['#FFD060', '#FF6020'],
    colorOverLife: ['#FFFFFF', '#802010'],
    opacityCurve: {
      mode: 'bezier',
      points: [
        { x: 0, y: 1, outY: 0 },
        { x: 1, y: 0, inY: 0 },
      ],
    },
    forces: { gravity: [0, 700], drag: 0.4, noise: { strength: 400 }, attraction: { strength: 150, swirl: 60 } },
  })),
  colliders: [
    { shape: 'plane', position: [0, 200] },
    { shape: 'circle', position: [0, 80], radius: 70 },
  ],
};

export const row: Row = {
  work: 'simulating 10,000 live particles',
  against: 'a frame at 60 fps',
  atMost: 0.25,
  async measure() {
    const file = fileOf(FOUNTAINS);
    const effect = new Effect(file);
    const full = animationsOf(file)[0]?.seconds ?? 0;
    const play = (frame: number): void => {
      const live = effect.playAt(full + frame / FPS).systems.reduce((sum, { count }) => sum + count, 0);
      if (live < LIVE) throw new Error(`Only ${live} particles are alive in frame ${frame}.`);
    };
    const [work = NaN] = await byTurns([play], { warming: 120, turns: 480 });
    return { work, against: 1000 / FPS, unit: 'ms a frame' };
  },
};
