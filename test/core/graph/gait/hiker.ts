// The example's red panda under graphs of the tests' own.
import { readFileSync } from 'node:fs';
import { Animator } from '../../../../core/graph/animator.js';
import type { AnimationData, ClipNotes } from '../../../../core/graph/data.js';
import { Rig } from '../../../../core/rig/rig.js';
import { Skeleton } from '../../../../core/rig/skeleton.js';
import { NO_IMAGES } from '../../../../core/spine/images.js';
import { readSkeleton } from '../../../../core/spine/skeleton.js';
import { inRoot } from '../../../../scripts/project.mjs';

export const hikerFile = (name: string) => readFileSync(inRoot(`examples/trail/素材/角色/阿枫/${name}`));
export const hiker = new Rig(readSkeleton(hikerFile('hiker.json').toString(), NO_IMAGES).rig!);
export const indexOf = (things: readonly { name: string }[], wanted: string) =>
  things.findIndex(({ name }) => name === wanted);

const origin = { path: '', start: 0, end: 0 };

/** The first node is the output. The graph has the parameters a and b. */
export function driven(nodes: Record<string, object>, notes: Record<string, Partial<ClipNotes>> = {}, rig = hiker) {
  const list = Object.entries(nodes).map(([name, json]) => ({ name, json: json as { type: string }, origin }));
  const animation: AnimationData = {
    graphs: [{ name: 'graph', fps: 30, output: list[0]!.name, nodes: list }],
    parameters: ['a', 'b'].map((name) => ({ name, isSwitch: false, initial: 0, least: -1e3, most: 1e3, origin })),
    montages: [],
    clips: rig.data.clips.map(({ name }) => ({ notifies: [], ...notes[name] })),
    responses: [],
    clipNames: rig.data.clips.map(({ name }, i) => [name, i]),
    boneNames: rig.data.bones.map(({ name }, i) => [name, i]),
  };
  const animator = new Animator(rig, animation, { idle: 0, fadeSeconds: 0.1 });
  const [skeleton, pose] = [new Skeleton(rig), rig.newPose()];
  const actor = { x: 0, y: 0 };
  return {
    animator,
    actor,
    /** Speeds are pixels a second, and y points up. */
    step({ x = 0, y = 0, a = 0, b = 0, direction = 0 } = {}, steps = 1) {
      const values = Float64Array.of(Math.hypot(x, y), direction, x, -y, a, b);
      for (let i = 0; i < steps; i++) {
        const input = { values, travelX: x / 60, travelY: y / 60, facing: 1, seconds: 1 / 60 };
        const { rootX, rootY } = animator.step(input);
        actor.x += x / 60 + rootX;
        actor.y += y / 60 + rootY;
      }
    },
    /** In the rig's own axes. */
    bone(name: string, share = 1) {
      animator.poseAt(share, skeleton, pose);
      skeleton.solve(pose);
      animator.afterSolve(skeleton);
      const at = indexOf(rig.data.bones, name) * 6;
      return { x: skeleton.world[at + 4]!, y: skeleton.world[at + 5]! };
    },
    status: (node: string) => animator.statusAt(1).nodes.find(({ name }) => name === node)!,
  };
}

/** How far a foot gets from where it came down, for each stretch that it spends on the ground. */
export function driftsOf(track: readonly { x: number; isDown: boolean }[]) {
  const stretches: number[][] = [];
  track.forEach(({ x, isDown }, i) => {
    if (isDown && !track[i - 1]?.isDown) stretches.push([]);
    if (isDown) stretches.at(-1)!.push(x);
  });
  return stretches.map((xs) => Math.max(...xs) - Math.min(...xs));
}
