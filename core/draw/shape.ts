import type { ShapeNode } from '../scene/scene.js';
import type { DrawContext } from './context.js';
import { Pen } from './pen.js';

export function paintShape(context: DrawContext, { form, box, colour }: ShapeNode): void {
  const { x, y, width, height } = box;
  if (!(width > 0 && height > 0)) return;
  const pen = new Pen(context);
  if (form === '圆形') pen.oval(x + width / 2, y + height / 2, width / 2, height / 2);
  else if (form === '三角形') pen.shape([x + width / 2, y], [x + width, y + height], [x, y + height]);
  else pen.box(box);
  pen.fill(colour);
}
