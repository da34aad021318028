import type { Box } from '../../project/catalogue.js';
import { IDENTITY, type Matrix } from '../../scene/matrix.js';
import type { StandInNode } from '../../scene/scene.js';
import type { DrawContext } from '../context.js';
import { Pen } from '../pen.js';
import { visibleBox, within } from '../placing.js';
import { paintBadge, paintPin } from './badges.js';
import { paintTag, type Tag } from './lettering.js';
import { INK, PAPER } from './palette.js';
import { inUnits } from './pose.js';
import { paintScenery } from './scenery.js';
import type { Setting } from './setting.js';

const boxInUnits = ({ x, y, width, height }: Box, unit: number): Box => ({
  x: x / unit,
  y: y / unit,
  width: width / unit,
  height: height / unit,
});

const signOf = ({ width }: Box): Tag => ({ size: 36, room: [width * 0.4, 48], colour: INK, ground: `${PAPER}E0` });

/**
 * `fromFrame` leads from the frame's coordinates to the backdrop's. Given that, the backdrop goes on beyond its box and
 * its name stays in the frame's corner, so that a camera which moves or pulls back finds no black and no stray label.
 */
export function paintBackdrop(context: DrawContext, node: StandInNode, { unit }: Setting, fromFrame?: Matrix): void {
  const endless = fromFrame !== undefined;
  const box = boxInUnits(node.box, unit);
  within(context, IDENTITY, () => {
    if (!endless) new Pen(context).box(box).clip();
    paintScenery(context, node.template, node.form, endless ? visibleBox(context) : box);
  });

  const sign = signOf(box);
  within(context, inUnits(fromFrame ?? IDENTITY, unit), () =>
    paintTag(context, node.name, [box.x + 36, box.y + 62], { ...sign, align: 0 }),
  );
  if (node.text) paintTag(context, node.text, [0, box.y + 150], sign);
  for (const { opacity, text, matrix } of node.parts)
    if (opacity > 0 && text) paintTag(context, text, [matrix[4] / unit, matrix[5] / unit - 80], sign);
}

/** Its form, under its name, and its anchors. */
export function paintBackdropLabels(
  context: DrawContext,
  node: StandInNode,
  { unit }: Setting,
  fromFrame?: Matrix,
): void {
  const box = boxInUnits(node.box, unit);
  within(context, inUnits(fromFrame ?? IDENTITY, unit), () =>
    paintBadge(context, [node.form], [box.x + 36, box.y + 120], 0),
  );
  for (const part of node.parts)
    if (part.opacity > 0) paintPin(context, part, [part.matrix[4] / unit, part.matrix[5] / unit]);
}
