import type { Box, Vector } from '../project/catalogue.js';
import { IDENTITY } from '../scene/matrix.js';
import type { ArtLayer, ArtNode, Flash, PictureNode, SceneNode, SkinNode } from '../scene/scene.js';
import { joined, NOWHERE } from './area.js';
import type { DrawContext, Drawing } from './context.js';
import { flashed, flashedPatches } from './flash.js';
import { paintFaded } from './layer.js';
import type { Means } from './means.js';
import { reachOfPatch } from './mesh/extent.js';
import { paintKept } from './mesh/kept-skins.js';
import { paintPatches } from './mesh/paint-patches.js';
import { Pen } from './pen.js';
import { transformBox, within } from './placing.js';
import { paintLettering } from './stand-ins/lettering.js';
import { textDrawing } from './text.js';

function paintName(context: DrawContext, name: string, { x, y, width, height }: Box): void {
  const size = Math.min(width, height) / 5;
  if (!(size > 0)) return;

  const room: Vector = [width * 0.8, height * 0.8];
  paintLettering(context, name, [x + width / 2, y + height / 2], { size, colour: '#FFFFFF', room });
}

function pictureDrawing(node: PictureNode, means: Means): Drawing {
  const { box } = node;
  return {
    reach: box,
    flat: true,
    paint(context: DrawContext): void {
      const image = means.image?.(node.image);
      if (!image) {
        new Pen(context).box(box).fill('#6F668480');
        paintName(context, node.name, box);
        return;
      }
      // This level averages what it scales down. The highest is far slower, and canvases differ in what it means.
      context.imageSmoothingQuality = 'medium';
      context.drawImage(image, box.x, box.y, box.width, box.height);
    },
  };
}

const layerBlends = (layer: ArtLayer): boolean =>
  layer.type === 'skin' && layer.patches.some(({ blend, light }) => blend !== 'normal' && light[3] > 0);

/** Whether any of a node's art blends with what lies behind it. */
export const blends = (node: SceneNode): boolean => node.type === 'art' && node.layers.some(layerBlends);

function skinDrawing(node: SkinNode, flash: Flash | undefined, means: Means): Drawing {
  const patches = node.isLoose ? node.patches : flashedPatches(node.patches, flash);
  const isBlended = layerBlends(node);
  const keeper = isBlended || patches !== node.patches ? undefined : node.keeper;
  const reach =
    (keeper ?? node.isLoose) ? node.box : patches.map((patch) => reachOfPatch(patch, IDENTITY)).reduce(joined, NOWHERE);
  return {
    reach,
    flat: !isBlended,
    blends: isBlended,
    paint(context: DrawContext): void {
      if (keeper && paintKept(context, keeper, patches, reach, means)) return;
      paintPatches(context, patches, means);
      if (!node.isLoose && !patches.some(({ image }) => means.image?.(image))) paintName(context, node.name, reach);
    },
  };
}

export function artDrawing(ruler: DrawContext, node: ArtNode, frame: Vector, means: Means): Drawing {
  const drawingOf = (layer: ArtLayer): Drawing => {
    if (layer.type === 'skin') return skinDrawing(layer, node.flash, means);
    const drawing = layer.type === 'text' ? textDrawing(ruler, layer, frame, 'centre') : pictureDrawing(layer, means);
    return flashed(drawing, node.flash, means.layers);
  };
  const parts = node.layers.map((layer) => ({ ...layer, drawing: drawingOf(layer) }));
  return {
    blends: blends(node),
    reach: parts.map(({ matrix, drawing }) => transformBox(matrix, drawing.reach)).reduce(joined, NOWHERE),
    flat: parts.length === 1 && parts.every(({ drawing }) => drawing.flat),
    paint(context: DrawContext): void {
      for (const { matrix, drawing, opacity } of parts)
        within(context, matrix, () => paintFaded(context, drawing, opacity, means.layers));
    },
  };
}
