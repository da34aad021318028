import type { Vector } from '../project/catalogue.js';
import type { ArtNode, ImageRef, PictureNode } from '../scene/scene.js';
import { joined, NOWHERE } from './area.js';
import type { DrawContext, Drawing } from './context.js';
import { paintFaded, type Layers } from './layer.js';
import { Pen } from './pen.js';
import { transformBox, within } from './placing.js';
import { paintLettering } from './stand-ins/lettering.js';
import { textDrawing } from './text.js';

/** What a host lends for drawing. */
export interface Means {
  readonly layers: Layers;
  readonly image?: (ref: ImageRef) => unknown;
}

function paintPlaceholder(context: DrawContext, { box, name }: PictureNode): void {
  const { x, y, width, height } = box;
  const size = Math.min(width, height) / 5;
  if (!(size > 0)) return;
  new Pen(context).box(box).fill('#6F668480');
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
        paintPlaceholder(context, node);
        return;
      }
      // This level averages what it scales down. The highest is far slower, and canvases differ in what it means.
      context.imageSmoothingQuality = 'medium';
      context.drawImage(image, box.x, box.y, box.width, box.height);
    },
  };
}

export function artDrawing(ruler: DrawContext, node: ArtNode, frame: Vector, means: Means): Drawing {
  const parts = node.layers.map((layer) => ({
    ...layer,
    drawing: layer.type === 'text' ? textDrawing(ruler, layer, frame, 'centre') : pictureDrawing(layer, means),
  }));
  return {
    reach: parts.map(({ matrix, drawing }) => transformBox(matrix, drawing.reach)).reduce(joined, NOWHERE),
    flat: parts.length === 1 && parts.every(({ drawing }) => drawing.flat),
    paint(context: DrawContext): void {
      for (const { matrix, drawing, opacity } of parts)
        within(context, matrix, () => paintFaded(context, drawing, opacity, means.layers));
    },
  };
}
