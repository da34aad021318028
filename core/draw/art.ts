import type { Vector } from '../project/catalogue.js';
import type { ArtNode, ImageRef, PictureNode } from '../scene/scene.js';
import type { CreateLayer, DrawContext, Drawing } from './context.js';
import { paintFaded } from './layer.js';
import { Pen } from './pen.js';
import { boxAround, cornersOf, transformBox, within } from './placing.js';
import { paintLettering } from './stand-ins/lettering.js';
import { textDrawing } from './text.js';

interface Means {
  readonly createLayer?: CreateLayer;
  readonly image?: (ref: ImageRef) => unknown;
}

function paintPicture(context: DrawContext, { box, name }: PictureNode, image: unknown): void {
  const { x, y, width, height } = box;
  if (image) {
    context.imageSmoothingQuality = 'medium';
    context.drawImage(image, x, y, width, height);
    return;
  }
  new Pen(context).box(box).fill('#6F668480');
  const style = { size: Math.min(width, height) / 4, colour: '#FFFFFF', room: [width * 0.8, height * 0.8] } as const;
  paintLettering(context, name, [x + width / 2, y + height / 2], style);
}

export function artDrawing(ruler: DrawContext, node: ArtNode, frame: Vector, means: Means): Drawing {
  const layers = node.layers.map((layer) => ({
    layer,
    drawing:
      layer.type === 'text'
        ? textDrawing(ruler, layer, frame, 'centre')
        : { reach: layer.box, paint: (target: DrawContext) => paintPicture(target, layer, means.image?.(layer.image)) },
  }));
  return {
    reach: boxAround(layers.flatMap(({ layer, drawing }) => cornersOf(transformBox(layer.matrix, drawing.reach)))),
    paint(context: DrawContext): void {
      for (const { layer, drawing } of layers)
        within(context, layer.matrix, () => paintFaded(context, drawing, layer.opacity, means.createLayer));
    },
  };
}
