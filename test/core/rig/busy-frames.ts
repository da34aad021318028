// A program that plays a rig with something of everything, for allocation.test.ts to watch its heap.
import { addPose, blend } from '../../../core/rig/blending.js';
import { maskOf } from '../../../core/rig/masks.js';
import { reach } from '../../../core/rig/reach.js';
import { sample } from '../../../core/rig/sampling.js';
import { Skeleton } from '../../../core/rig/skeleton.js';
import { worldPoints } from '../../../core/rig/skinning.js';
import { newSprings } from '../../../core/rig/springs.js';
import { WHOLE, channel, ik, mesh, region, rigFrom } from './drafts.js';
import { playWatched } from './watched-frames.js';

const TARGET = 12;

const limbs = Array.from({ length: TARGET }, (_, i) => ({
  x: 30.5,
  rotation: 10.5,
  length: 30.5,
  inherit: i < 8 ? 0 : i - 7,
}));
const mixes = { mixRotate: 0.5, mixX: 0.5, mixY: 0.5 };
const weights = { counts: [2, 1, 1], bones: [1, 2, 2, 3], shares: [0.25, 0.75, 1, 1] };
const clip = (swing: number) => ({
  channels: limbs.map((_, i) => channel(['bone', i, 2], [0, 1], [-swing, swing], [0.3, -swing, 0.7, swing])),
  choices: [{ of: 'slot', index: 0, field: 0, times: [0, 0.5], values: [0, 1] } as const],
  deforms: [
    {
      slot: 1,
      attachment: 2,
      times: [0, 1],
      values: [0, 2].map((start) => ({ start, offsets: [swing, 0.5] })),
      easings: ['linear' as const],
    },
  ],
  sequences: [{ slot: 0, attachment: 0, times: [0], values: [{ mode: 'pingpong', index: 0, delay: 0.1 } as const] }],
  drawOrder: { times: [swing / 100], values: [[1, 0, 2]] },
  events: [{ time: 0.5, name: 'step' }],
});
const rig = rigFrom({
  bones: [
    ...limbs,
    { parent: 0, x: 90.5, y: 40.5 },
    { parent: 0, length: 20.5 },
    { parent: 0 },
    { parent: 3, length: 25.5 },
  ],
  slots: [
    { bone: 2, holds: [region({ images: [WHOLE, WHOLE, WHOLE] }), region()] },
    { bone: 1, holds: [mesh({ vertices: { count: 3, points: [0, 0, 1.5, 2, 10, 0, 0, 10], weights } })] },
    {
      holds: [
        {
          is: 'path',
          name: 'path',
          follows: -1,
          closed: false,
          constantSpeed: true,
          lengths: [100, 200],
          vertices: { count: 6, points: [-20, 0, 0, 0, 20, 30.5, 70, 30, 90, 0, 110, 0] },
        },
      ],
    },
  ],
  constraints: [
    ik([1, 2], TARGET, 0.75),
    ik([4], TARGET, 0.5),
    {
      is: 'path',
      name: 'path',
      skinOnly: false,
      bones: [13],
      slot: 2,
      positionMode: 'percent',
      spacingMode: 'length',
      rotateMode: 'chain',
      rotation: 0,
      position: 0.3,
      spacing: 0,
      ...mixes,
    },
    {
      is: 'transform',
      name: 'copy',
      skinOnly: false,
      bones: [14],
      target: 3,
      local: false,
      relative: false,
      offset: { rotation: 5, x: 1, y: 2, scaleX: 0, scaleY: 0, shearY: 0 },
      ...mixes,
      mixScaleX: 0.5,
      mixScaleY: 0.5,
      mixShearY: 0.5,
    },
    {
      is: 'physics',
      name: 'tail',
      skinOnly: false,
      bones: [15],
      affects: { x: 1, y: 1, rotate: 1, scaleX: 0.5, shearX: 0.5 },
      limit: 5000,
      fps: 60,
      inertia: 0.5,
      strength: 100,
      damping: 0.85,
      mass: 1,
      wind: 1,
      gravity: 1,
      mix: 1,
    },
  ],
  clips: [clip(20.5), clip(35.5)],
});
const [pose, other] = [rig.newPose(), rig.newPose()];
const [skeleton, springs, mask] = [new Skeleton(rig), newSprings(rig), maskOf(rig, [[2, 0.8]])];
const chain = { tip: 7, length: 4, limits: [{ bone: 5, least: -20, most: 30 }] };
const points = new Float64Array(12);

function playFrame(frame: number, frames: number) {
  sample(rig, 0, frame / frames, pose, skeleton.active);
  sample(rig, 1, 1 - frame / frames, other, skeleton.active);
  blend(rig, pose, other, 0.7, mask, skeleton.active);
  blend(rig, pose, other, 0.2);
  addPose(rig, pose, other, rig.setup, 0.7, mask);
  skeleton.solve(pose, springs, 1 / 60);
  reach(skeleton, 3, 70.5, 30.5, 0.9);
  reach(skeleton, 7, 4 * frame, 70.5, 1, chain);
  for (let slot = 0; slot < 2; slot++)
    worldPoints(rig, pose, skeleton.world, slot, skeleton.attachmentOf(pose, slot), points);
}

playWatched(playFrame);
if (!skeleton.world.every(Number.isFinite)) throw new Error('The rig fell apart.');
