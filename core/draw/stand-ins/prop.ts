import { SIZES } from '../../film/stand-in-layout.js';
import { compose, IDENTITY } from '../../scene/matrix.js';
import type { StandInNode } from '../../scene/scene.js';
import type { DrawContext } from '../context.js';
import { Pen } from '../pen.js';
import { within } from '../placing.js';
import { paintLettering, paintTag } from './lettering.js';
import { BRIGHTS, INK, LINE_WIDTH, PAPER, pick } from './palette.js';
import { inUnits, strengthOf, swingAt } from './pose.js';
import type { Setting } from './setting.js';

const [WIDTH, HEIGHT] = SIZES.prop;
const [LEFT, TOP] = [-WIDTH / 2, -HEIGHT / 2];
const HEADER = 38;

/** A card with its name. Once it has something to say, the name moves up to make room. */
export function paintProp(context: DrawContext, node: StandInNode, { atMs, unit }: Setting): void {
  const pen = new Pen(context);
  const written = [{ text: node.text, matrix: IDENTITY, opacity: 1 }, ...node.parts]
    .filter(({ text, opacity }) => text && opacity > 0)
    .map((part) => ({ ...part, matrix: inUnits(part.matrix, unit) }));
  const onCard = written.filter(({ matrix: [, , , , x, y] }) => Math.hypot(x, y) < 1);

  within(context, compose([0, 0], 6 * swingAt(atMs) * strengthOf(node), [1, 1]), () => {
    pen
      .rounded(LEFT, TOP, WIDTH, HEIGHT, 20)
      .fill(pick(BRIGHTS, node.template, 'card'))
      .stroke(INK, LINE_WIDTH);
    if (onCard.length === 0) {
      pen.rounded(LEFT + 13, TOP + 13, WIDTH - 26, HEIGHT - 26, 11).fill('#FFFAF0B0');
      paintLettering(context, node.name, [0, 0], { size: 42, colour: INK, room: [WIDTH - 38, HEIGHT - 36] });
    } else {
      pen.rounded(LEFT + 8, TOP + HEADER, WIDTH - 16, HEIGHT - HEADER - 8, 13).fill(PAPER);
      paintLettering(context, node.name, [0, TOP + 21], { size: 24, colour: INK, room: [WIDTH - 30, 30] });
    }
    const row = (HEIGHT - HEADER - 14) / Math.max(1, onCard.length);
    for (const part of written) {
      within(context, part.matrix, () => {
        context.globalAlpha *= part.opacity;
        const index = onCard.indexOf(part);
        const style = { size: 32, colour: INK, room: [WIDTH - 26, index < 0 ? 80 : row] } as const;
        if (index < 0) paintTag(context, part.text, [0, 0], { ...style, ground: PAPER, border: INK });
        else paintLettering(context, part.text, [0, TOP + HEADER + 3 + (index + 0.5) * row], style);
      });
    }
  });
}
