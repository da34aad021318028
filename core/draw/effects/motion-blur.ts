// 运动模糊 smears each actor along its own way, and then lays the actors over each other in their order.
import type { Box } from '../../project/catalogue.js';
import type { Matrix } from '../../scene/matrix.js';
import type { SceneNode } from '../../scene/scene.js';
import { covers, cropped, grown, isEmpty, joined, NOWHERE } from '../area.js';
import { lay, mixed, type Layer } from '../layer.js';
import { spreadOfBlur } from './blur.js';
import { isStill, mapped, merged, STILL, strataOf, type Flow, type Stratum } from './flow.js';
import { exposureOf, longestStreak, smear } from './smear.js';
import type { EffectOf, Workspace } from './workspace.js';

type MotionBlur = EffectOf<'运动模糊'>;

/** What the effects before it in the list do. */
export interface Earlier {
  /** A new layer with their picture of some nodes. */
  picture(nodes: readonly SceneNode[], space: Workspace): Layer;
  reachOf(nodes: readonly SceneNode[]): Box;
  readonly displacement: Matrix;
}

/** Only so many streaks are kept for the actors in front, whatever the 深度容差. */
const MOST_TRAILS = 16;

export const spreadOfMotionBlur = (effect: MotionBlur, space: Workspace): number =>
  longestStreak(effect, space) + spreadOfBlur(effect.softness, space) + effect.tileSize / 4;

/** Actors that a streak can cover are kept apart, since each lies at another depth. */
function arranged(strata: readonly Stratum[], tolerance: number): Stratum[] {
  if (!(tolerance > 0)) return merged(strata);
  const runs: Stratum[][] = [[]];
  let lastMoving = -Infinity;
  strata.forEach((stratum, depth) => {
    if (!isStill(stratum.flow)) lastMoving = depth;
    if (depth - lastMoving < tolerance + 1) runs.push([stratum], []);
    else runs.at(-1)?.push(stratum);
  });
  return runs.flatMap(merged);
}

/** Undefined if nothing moves fast enough. */
export function motionBlur(
  nodes: readonly SceneNode[],
  effect: MotionBlur,
  earlier: Earlier,
  space: Workspace,
): Layer | undefined {
  const { layers, bounds, grounded } = space;
  const near = grown(bounds, Math.ceil(longestStreak(effect, space)));
  const seen = (stratum: Stratum): Stratum => {
    const flow = mapped(stratum.flow, earlier.displacement);
    if (isStill(flow)) return stratum;
    const area = cropped(earlier.reachOf(stratum.nodes), near);
    return { ...stratum, flow: !isEmpty(area) && exposureOf(flow, area, effect, space) ? flow : STILL };
  };
  const strata = arranged(strataOf(nodes, space).map(seen), effect.depthTolerance);
  if (strata.every(({ flow }) => isStill(flow))) return undefined;
  if (grounded && !isStill(strata[0]?.flow ?? STILL)) strata.unshift({ nodes: [], flow: STILL });

  const reach = nodes.length > 0 ? grown(earlier.reachOf(nodes), spreadOfMotionBlur(effect, space)) : NOWHERE;
  const result = layers.take(grounded ? bounds : cropped(reach, bounds));
  const trails: { readonly layer: Layer; readonly depth: number }[] = [];
  strata.forEach(({ nodes: part, flow }, depth) => {
    const moves = !isStill(flow);
    const layer = moves
      ? streakOf(part, flow, effect, earlier, { ...space, grounded: false })
      : earlier.picture(part, { ...space, grounded: grounded && depth === 0 });
    const trail = moves && effect.depthTolerance > 0 ? trailOf(layer, space) : undefined;
    for (const behind of trails) {
      const opacity = Math.min(1, effect.depthTolerance + 1 - (depth - behind.depth));
      if (opacity > 0) lay(layer.context, behind.layer, { blend: 'source-atop', opacity });
    }
    lay(result.context, layer);
    layers.release(layer);
    if (trail) trails.push({ layer: trail, depth });
    layers.release(...trails.splice(0, trails.length - MOST_TRAILS).map((old) => old.layer));
  });
  layers.release(...trails.map(({ layer }) => layer));
  return result;
}

/** The translucent part of a streak, without the body that it follows. */
function trailOf(streak: Layer, { layers }: Workspace): Layer {
  const trail = layers.copy(streak);
  lay(trail.context, streak, { blend: 'destination-out' });
  return trail;
}

function streakOf(
  nodes: readonly SceneNode[],
  flow: Flow,
  effect: MotionBlur,
  earlier: Earlier,
  space: Workspace,
): Layer {
  const { layers, bounds } = space;
  const reach = earlier.reachOf(nodes);
  const radius = exposureOf(flow, cropped(reach, grown(bounds, longestStreak(effect, space))), effect, space)?.radius;
  // An actor streaks in from outside the frame. A backdrop may end at the frame's edge, and is taken to go on instead.
  const wider = covers(grown(reach, 1), bounds)
    ? space
    : { ...space, bounds: grown(bounds, Math.ceil(radius ?? 0) + 2) };
  const sharp = earlier.picture(nodes, wider);
  if (isEmpty(sharp.area)) return sharp;
  const streak = smear(sharp, flow, effect, wider, bounds);
  if (streak === sharp || effect.opacity >= 1) return layers.replace(sharp, streak);
  const mix = mixed(layers, joined(sharp.area, streak.area), sharp, streak, effect.opacity);
  layers.release(sharp, streak);
  return mix;
}
