import { LABEL_SIZE, type Label, type Mark } from '../../core/panel/physics/marks.js';
import { INKS } from './inks.js';

const EDGE = '#14161c';
const WIDTHS: Readonly<Record<Mark['style'], number>> = { area: 1, line: 1.25, dashed: 1, bone: 2, dot: 4 };

function pathOf(marks: readonly Mark[]): Path2D {
  const path = new Path2D();
  for (const { points, style } of marks) {
    points.forEach(([x, y], i) => (i === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    // A line of next to no length shows as its round cap.
    if (style === 'dot') for (const [x, y] of points) path.lineTo(x + 0.01, y);
    // Closing a path costs more with each piece that it already has, and a round join looks the same.
    if (style === 'area') for (const [x, y] of points.slice(0, 1)) path.lineTo(x, y);
  }
  return path;
}

/** Marks that look alike are drawn together, so a thousand bodies take a few calls. */
export function paintMarks(context: CanvasRenderingContext2D, marks: readonly Mark[], labels: readonly Label[]): void {
  const alike = new Map<string, [Mark, ...Mark[]]>();
  for (const mark of marks) {
    const key = [mark.ink, mark.style, mark.isFaint].join();
    if (!alike.get(key)?.push(mark)) alike.set(key, [mark]);
  }
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  for (const group of alike.values()) {
    const [{ ink, style, isFaint }] = group;
    const [path, alpha] = [pathOf(group), isFaint ? 0.55 : 1];
    Object.assign(context, { fillStyle: INKS[ink], globalAlpha: 0.16 * alpha });
    if (style === 'area') context.fill(path);
    context.setLineDash(style === 'dashed' ? [3, 4] : []);
    Object.assign(context, { strokeStyle: EDGE, lineWidth: WIDTHS[style] + 1.5, globalAlpha: 0.55 * alpha });
    context.stroke(path);
    Object.assign(context, { strokeStyle: INKS[ink], lineWidth: WIDTHS[style], globalAlpha: alpha });
    context.stroke(path);
  }
  context.setLineDash([]);
  Object.assign(context, { font: `${LABEL_SIZE}px sans-serif`, textBaseline: 'top', globalAlpha: 1 });
  for (const { ink, text, box } of labels) {
    Object.assign(context, { strokeStyle: EDGE, lineWidth: 3, fillStyle: ink === 'contact' ? '#ffc9c9' : INKS[ink] });
    context.strokeText(text, box.x, box.y);
    context.fillText(text, box.x, box.y);
  }
}
