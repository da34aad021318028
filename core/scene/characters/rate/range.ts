// How far a rig's clips can take it, so that a character off screen is known to be so without a pose.
import type { Box } from '../../../project/catalogue.js';
import { MATRIX_SIZE, WORLD_X, WORLD_Y } from '../../../rig/bones.js';
import { perRig, type Rig } from '../../../rig/rig.js';
import { sample } from '../../../rig/sampling.js';
import { Skeleton } from '../../../rig/skeleton.js';
import { boxAround } from '../../bounds.js';

const SAMPLES = 8;

const jointsOf = perRig((rig): Box => {
  const [skeleton, pose] = [new Skeleton(rig), rig.newPose()];
  const points: [number, number][] = [[0, 0]];
  rig.data.clips.forEach(({ duration }, clip) => {
    for (let i = 0; i <= SAMPLES; i++) {
      sample(rig, clip, (duration * i) / SAMPLES, pose, skeleton.active);
      skeleton.solve(pose);
      for (let at = 0; at < skeleton.world.length; at += MATRIX_SIZE)
        points.push([skeleton.world[at + WORLD_X] ?? 0, -(skeleton.world[at + WORLD_Y] ?? 0)]);
    }
  });
  return boxAround(points);
});

/** `rest` is what it covers in its set-up pose. Art is taken to reach no further than that size from any joint. */
export function rangeOf(rig: Rig, rest: Box): Box {
  const joints = jointsOf(rig);
  const margin = Math.max(rest.width, rest.height);
  const [left, top] = [Math.min(rest.x, joints.x - margin), Math.min(rest.y, joints.y - margin)];
  const right = Math.max(rest.x + rest.width, joints.x + joints.width + margin);
  const bottom = Math.max(rest.y + rest.height, joints.y + joints.height + margin);
  return { x: left, y: top, width: right - left, height: bottom - top };
}
