// Bones and anchors as they lie on the screen.
import type { AssetChild, Vector } from '../../project/catalogue.js';
import type { RigData } from '../../rig/data.js';
import { multiply, transformPoint, type Matrix } from '../../scene/matrix.js';
import type { Part } from './figure.js';

export interface Joint {
  readonly child: AssetChild;
  /** From its coordinates to the character's. */
  readonly matrix: Matrix;
  /** Its two ends on the screen. They are the same for an anchor, and for a bone of no length. */
  readonly at: Vector;
  readonly tip: Vector;
  /** Which way a script's x and y run in it, each one pixel long. */
  readonly axes: readonly [x: Vector, y: Vector];
  readonly role: 'bone' | 'target' | 'anchor';
  /** The greater keep their names when there is no room for all. */
  readonly weight: number;
}

/** In pixels. */
const PICKING_REACH = 9;
/** Puts a name that the writer gave ahead of any bone's length. */
const NAMED = 1e6;

function unit(x: number, y: number): Vector {
  const length = Math.hypot(x, y) || 1;
  return [x / length, y / length];
}

/** A cut-out's bone has no direction of its own, so it points at the farthest joint below it, or across its picture. */
function cutOutTip({ child, art }: Part, parts: readonly Part[]): Vector {
  if (child?.bone === undefined) return [0, 0];
  const below = parts.flatMap((part) => (part.child?.parent === child.name ? [part.child.position] : []));
  const [farthest] = below.sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
  const { x = 0, y = 0, width = 0, height = 0 } = art?.box ?? {};
  return farthest && Math.hypot(...farthest) > 0 ? farthest : [1.6 * (x + width / 2), 1.6 * (y + height / 2)];
}

export function jointsOf(parts: readonly Part[], rig: RigData, toScreen: Matrix): Joint[] {
  const targets = new Set(rig.constraints.flatMap((each) => (each.is === 'ik' ? each.target : [])));
  return parts.flatMap((part): Joint[] => {
    const { child, matrix } = part;
    if (!child || (child.bone === undefined && child.kind !== '定位点')) return [];
    const shown = multiply(toScreen, matrix);
    if (!shown.every(Number.isFinite)) return [];
    const length = rig.bones[child.bone ?? -1]?.length ?? 0;
    const role = child.bone === undefined ? 'anchor' : targets.has(child.bone) ? 'target' : 'bone';
    const isNamed = child.alias !== undefined || role === 'anchor';
    const axes = [unit(shown[0], shown[1]), unit(shown[2], shown[3])] as const;
    const [at, tip] = [
      transformPoint(shown, [0, 0]),
      transformPoint(shown, rig.slots.length > 0 ? [length, 0] : cutOutTip(part, parts)),
    ];
    return [{ child, matrix, at, tip, axes, role, weight: length + (isNamed ? NAMED : 0) }];
  });
}

function distanceTo({ at: [x, y], tip }: Joint, point: Vector): number {
  const [dx, dy] = [tip[0] - x, tip[1] - y];
  const along = Math.max(0, Math.min(1, ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy || 1)));
  // A bone's tip is where the next one starts, which is the likelier to be meant.
  return Math.hypot(point[0] - x - along * dx, point[1] - y - along * dy) + 3 * along;
}

/** Those near a point of the screen, the nearest first. */
export const jointsAt = (joints: readonly Joint[], point: Vector): Joint[] =>
  joints
    .filter((joint) => distanceTo(joint, point) <= PICKING_REACH)
    .sort((a, b) => distanceTo(a, point) - distanceTo(b, point));
