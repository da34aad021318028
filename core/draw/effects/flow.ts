// How the pixels of an actor move, and which actors move alike.
import type { Box } from '../../project/catalogue.js';
import { cornersOf } from '../../scene/bounds.js';
import { invert, multiply, transformPoint, type Matrix } from '../../scene/matrix.js';
import type { SceneNode } from '../../scene/scene.js';
import { limbsOf } from '../mesh/limbs.js';
import type { Workspace } from './workspace.js';

/** An affine map from a pixel to its velocity, in pixels a frame. It takes in moving, turning and scaling alike. */
export type Flow = Matrix;

export const STILL: Flow = [0, 0, 0, 0, 0, 0];

const each = (matrix: Matrix, change: (value: number, index: number) => number): Matrix =>
  matrix.map(change) as unknown as Matrix;

/** The same flow, for a picture that has been mapped. */
export function mapped(flow: Flow, matrix: Matrix): Flow {
  const [a, b, c, d] = matrix;
  return multiply([a, b, c, d, 0, 0], multiply(flow, invert(matrix)));
}

/** The fastest pixel of a box is at one of its corners. */
export const topSpeedOf = (flow: Flow, box: Box): number =>
  Math.max(...cornersOf(box).map((corner) => Math.hypot(...transformPoint(flow, corner))));

const HALVINGS = 20;

/** Where a flow carries each pixel in some frames. It goes by tiny steps, so that what turns follows its arc. */
export function carried(flow: Flow, frames: number): Matrix {
  let step = each(flow, (value, i) => (value * frames) / 2 ** HALVINGS + (i === 0 || i === 3 ? 1 : 0));
  for (let i = 0; i < HALVINGS; i++) step = multiply(step, step);
  return step;
}

/** Some of a picture that moves as one. */
export interface Stratum {
  readonly nodes: SceneNode[];
  readonly flow: Flow;
}

const alike = (one: Flow, other: Flow): boolean =>
  one.every((value, i) => Math.abs(value - (other[i] ?? 0)) < (i < 4 ? 1e-5 : 1e-2));

export const isStill = (flow: Flow): boolean => alike(flow, STILL);

function flowOf(actor: number, placing: Matrix, { scene, toPixels }: Workspace): Flow {
  const motion = scene.motions?.[actor];
  if (!motion) return STILL;
  const change = each(motion.after, (value, i) => value - (motion.before[i] ?? 0));
  const flow = mapped(multiply(change, invert(multiply(scene.view, placing))), toPixels);
  return flow.every(Number.isFinite) ? flow : STILL;
}

/** Joins neighbours that move alike. */
export function merged(strata: readonly Stratum[]): Stratum[] {
  const runs: Stratum[] = [];
  for (const { nodes, flow } of strata) {
    const last = runs.at(-1);
    if (last && alike(last.flow, flow)) last.nodes.push(...nodes);
    else runs.push({ nodes: [...nodes], flow });
  }
  return runs;
}

/** One stratum for each node, or several where its members or its limbs go different ways. */
export function strataOf(nodes: readonly SceneNode[], space: Workspace): Stratum[] {
  return nodes.flatMap((node): Stratum[] => {
    if (node.type === 'group')
      return merged(strataOf(node.content, space)).map(({ nodes: content, flow }) => ({
        nodes: [{ ...node, content }],
        flow,
      }));
    const whole = [{ nodes: [node], flow: flowOf(node.actor, node.matrix, space) }];
    // An actor that is fading has to stay one picture.
    if (node.type !== 'art' || node.opacity < 1) return whole;
    return merged(
      node.layers.flatMap((layer): Stratum[] => {
        const placing = multiply(node.matrix, layer.matrix);
        const flow = flowOf(layer.actor, placing, space);
        const later = space.scene.motions?.[layer.actor]?.patches;
        if (layer.type !== 'skin' || layer.isLoose || !later) return [{ nodes: [{ ...node, layers: [layer] }], flow }];
        const toPixels = multiply(space.toPixels, multiply(space.scene.view, placing));
        return limbsOf(layer.patches, later, toPixels).map((limb) => ({
          nodes: [{ ...node, layers: [{ ...layer, patches: limb.patches }] }],
          flow: each(flow, (value, i) => value + (limb.flow[i] ?? 0)),
        }));
      }),
    );
  });
}
