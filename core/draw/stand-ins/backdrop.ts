import type { Box } from '../../project/catalogue.js';
import { IDENTITY, type Matrix } from '../../scene/matrix.js';
import type { StandInNode } from '../../scene/scene.js';
import type { DrawContext } from '../context.js';
import { Pen } from '../pen.js';
import { visibleBox, within } from '../placing.js';
import { paintPin } from './badges.js';
import { paintTag } from './lettering.js';
import { INK, PAPER } from './palette.js';
import { inUnits } from './pose.js';
import { paintScenery } from './scenery.js';
import type { Setting } from './setting.js';

/**
 * `fromFrame` leads from the frame's coordinates to the backdrop's. Given that, the backdrop goes on beyond its box and
 * its name stays in the frame's corner, so that a camera which moves or pulls back finds no black and no stray label.
 */
export function paintBackdrop(context: DrawContext, node: StandInNode, setting: Setting, fromFrame?: Matrix): void {
  const { unit, labels } = setting;
  const endless = fromFrame !== undefined;
  const { x, y, width, height } = node.box;
  const box: Box = { x: x / unit, y: y / unit, width: width / unit, height: height / unit };
  within(context, IDENTITY, () => {
    if (!endless) new Pen(context).box(box).clip();
    paintScenery(context, node.template, node.form, endless ? visibleBox(context) : box);
  });

  const sign = { size: 36, room: [box.width * 0.4, 48], colour: INK, ground: `${PAPER}E0` } as const;
  const title = labels && node.form ? `${node.name} · ${node.form}` : node.name;
  within(context, inUnits(fromFrame ?? IDENTITY, unit), () =>
    paintTag(context, title, [box.x + 36, box.y + 62], { ...sign, align: 0 }),
  );
  if (node.text) paintTag(context, node.text, [0, box.y + 150], sign);
  for (const part of node.parts) {
    if (part.opacity <= 0) continue;
    const [partX, partY] = [part.matrix[4] / unit, part.matrix[5] / unit];
    if (labels) paintPin(context, part, [partX, partY]);
    if (part.text) paintTag(context, part.text, [partX, partY - 80], sign);
  }
}
