// Takes a stage's or a group's picture through its 特效列表.
import type { Box } from '../../project/catalogue.js';
import type { Effect, SceneNode } from '../../scene/scene.js';
import { cropped, grown, isEmpty, joined } from '../area.js';
import { flood, mixed, type Layer } from '../layer.js';
import { transformBox } from '../placing.js';
import { blur, spreadOfBlur } from './blur.js';
import { invertColours } from './inversion.js';
import { mask } from './mask.js';
import { blockOf, mosaic } from './mosaic.js';
import { motionBlur, spreadOfMotionBlur, type Earlier } from './motion-blur.js';
import { displacementOf, stretch, stretchOf } from './stretch.js';
import type { Workspace } from './workspace.js';

function apply(layer: Layer, effect: Effect, space: Workspace): Layer {
  switch (effect.form) {
    case '模糊':
      return blur(layer, effect.radius, space);
    case '马赛克':
      return mosaic(layer, effect, space);
    case '颜色反转':
      return invertColours(layer, effect, space);
    case '遮罩':
      return mask(layer, effect, space);
    case '变形':
      return stretch(layer, effect, space);
    case '运动模糊':
      // It works on the actors, not on their picture, and comes this way only when they stand still.
      return layer;
  }
}

/** The pixels that a picture can touch once it has been through some effects. */
export function reachAfter(reach: Box, effects: readonly Effect[], space: Workspace): Box {
  return effects.reduce((box, effect) => {
    if (effect.form === '模糊') return grown(box, spreadOfBlur(effect.radius, space));
    if (effect.form === '马赛克') return grown(box, Math.max(...blockOf(effect, space)));
    if (effect.form === '运动模糊') return grown(box, spreadOfMotionBlur(effect, space));
    return effect.form === '变形' ? joined(box, transformBox(stretchOf(effect, space), box)) : box;
  }, reach);
}

function plainPicture(nodes: readonly SceneNode[], space: Workspace): Layer {
  const { layers, bounds, grounded } = space;
  const layer = layers.take(grounded ? bounds : cropped(space.reachOf(nodes), bounds));
  if (grounded) flood(layer, '#000000');
  if (!isEmpty(layer.area)) space.paint(layer.context, nodes);
  return layer;
}

function through(picture: Layer, effects: readonly Effect[], space: Workspace): Layer {
  const { layers } = space;
  return effects.reduce((layer, effect) => {
    const result = isEmpty(layer.area) ? layer : apply(layer, effect, space);
    if (result === layer || effect.opacity >= 1) return layers.replace(layer, result);
    const mix = mixed(layers, joined(layer.area, result.area), layer, result, effect.opacity);
    layers.release(layer, result);
    return mix;
  }, picture);
}

/** A new layer with the nodes' picture after the effects. */
export function pictureOf(nodes: readonly SceneNode[], effects: readonly Effect[], space: Workspace): Layer {
  for (let index = effects.length - 1; index >= 0; index--) {
    const effect = effects[index];
    if (effect?.form !== '运动模糊') continue;
    const before = effects.slice(0, index);
    const earlier: Earlier = {
      picture: (part, partSpace) => pictureOf(part, before, partSpace),
      reachOf: (part) => reachAfter(space.reachOf(part), before, space),
      displacement: displacementOf(before, space),
    };
    const smeared = motionBlur(nodes, effect, earlier, space);
    if (smeared) return through(smeared, effects.slice(index + 1), space);
  }
  return through(plainPicture(nodes, space), effects, space);
}
