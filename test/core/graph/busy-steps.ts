// A program that plays a graph with something of everything, for allocation.test.ts to watch its heap.
import { playWatched } from '../rig/watched-frames.js';
import { BUSY, puppet } from './puppet.js';

// A fade that takes an hour keeps two states busy, in frames that pass no notify.
const 慢 = {
  type: 'states',
  states: { 前: '出', 后: '蹲' },
  transitions: [{ to: '后', when: '甲 = 1 且 非 要跳', duration: 3_600_000 }],
};
const 抖 = { type: 'additive', base: '共用', add: '趴' };
const { animator, input, skeleton, pose } = puppet({ 慢, ...BUSY, 抖 })
  .play(1)
  .play(30, { 甲: 1, 蹲着: 1 });

playWatched(() => {
  animator.step(input);
  animator.poseAt(0.5, skeleton, pose);
  skeleton.solve(pose);
  animator.afterSolve(skeleton);
});
