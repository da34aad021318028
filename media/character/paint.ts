// What the character view draws around the picture. It is all in CSS pixels, so no zoom changes its size.
import { LABEL, type Callout } from '../../core/panel/character/callouts.js';
import type { Part } from '../../core/panel/character/figure.js';
import type { Joint } from '../../core/panel/character/joints.js';
import type { Vector } from '../../core/project/catalogue.js';
import { cornersOf } from '../../core/scene/bounds.js';
import { multiply, transformPoint, type Matrix } from '../../core/scene/matrix.js';
import type { Palette } from '../timeline/palette.js';

type Context = CanvasRenderingContext2D;

/** They lie over art of any colour, so they follow no theme and have a dark edge. */
const INK = { bone: '#FFFFFF', target: '#FF9F43', anchor: '#FF6FB5', marked: '#FFD83D', edge: '#14161CCC' };
const [X_AXIS, Y_AXIS, MESH] = ['#FF4D4D', '#2FD160', '#19C8F0'];
const AXIS_LENGTH = 18;

const fontOf = ({ font }: Palette): string => `${LABEL.fontSize}px ${font}`;

function trace(context: Context, points: readonly Vector[]): void {
  points.forEach(([x, y], i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
}

function stroke(context: Context, colour: string, width: number, alpha = 1): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
  context.stroke();
  context.globalAlpha = 1;
}

function fill(context: Context, colour: string, alpha = 1): void {
  Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
  context.fill();
  context.globalAlpha = 1;
}

/** Two lines through the character's position, behind what is already drawn. */
export function paintOrigin(
  context: Context,
  [, , , , x, y]: Matrix,
  [width, height]: Vector,
  { text }: Palette,
): void {
  context.globalCompositeOperation = 'destination-over';
  context.beginPath();
  context.rect(0, Math.round(y), width, 1);
  context.rect(Math.round(x), 0, 1, height);
  fill(context, text, 0.16);
  context.globalCompositeOperation = 'source-over';
}

/** The triangles of a skeleton's pictures, and the frames of a cut-out's. */
export function paintMeshes(context: Context, parts: readonly Part[], toScreen: Matrix): void {
  for (const { matrix, art, patches = [] } of parts) {
    const shown = multiply(toScreen, matrix);
    const outline = (corners: readonly Vector[]): void => {
      const points = corners.map((corner) => transformPoint(shown, corner));
      trace(context, [...points, ...points.slice(0, 1)]);
    };
    context.beginPath();
    if (art) outline(cornersOf(art.box));
    for (const { points, triangles } of patches) {
      const corner = (index: number): Vector => {
        const at = 2 * (triangles[index] ?? 0);
        return [points[at] ?? 0, points[at + 1] ?? 0];
      };
      for (let i = 0; i < triangles.length; i += 3) outline([corner(i), corner(i + 1), corner(i + 2)]);
    }
    stroke(context, MESH, 0.8, 0.85);
  }
}

export function paintJoint(context: Context, { at: [x, y], tip, role }: Joint, marked: boolean): void {
  const colour = marked ? INK.marked : INK[role];
  const length = Math.hypot(tip[0] - x, tip[1] - y);
  if (length > 8) {
    const half = Math.min(marked ? 5 : 3.5, length / 8);
    const [dx, dy] = [((tip[0] - x) / length) * half, ((tip[1] - y) / length) * half];
    const side = (sign: number): Vector => [x + 2.4 * dx - sign * dy, y + 2.4 * dy + sign * dx];
    context.beginPath();
    trace(context, [[x, y], side(1), tip, side(-1), [x, y]]);
    fill(context, colour, marked ? 0.95 : 0.7);
    stroke(context, INK.edge, 0.8);
  }
  const radius = (role === 'bone' ? 2.8 : 4) + (marked ? 1.5 : 0);
  context.beginPath();
  if (role === 'anchor') context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  else context.arc(x, y, radius, 0, 2 * Math.PI);
  fill(context, colour);
  stroke(context, INK.edge, 1.2);
}

export function paintAxes(context: Context, { at: [x, y], axes }: Joint): void {
  axes.forEach(([dx, dy], axis) => {
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + dx * AXIS_LENGTH, y + dy * AXIS_LENGTH);
    stroke(context, INK.edge, 3.2);
    stroke(context, axis === 0 ? X_AXIS : Y_AXIS, 2);
  });
}

/** A long name is cut short, and a narrow view cuts it sooner. */
export function labelOf(context: Context, name: string, room: number, colours: Palette): [text: string, width: number] {
  context.font = fontOf(colours);
  const widthOf = (text: string): number => Math.ceil(context.measureText(text).width) + 2 * LABEL.padding;
  const characters = [...name].slice(0, LABEL.widest);
  let text = name;
  while (widthOf(text) > Math.min(LABEL.widest, room / 3) && characters.length > 1) {
    characters.pop();
    text = `${characters.join('')}…`;
  }
  return [text, widthOf(text)];
}

export function paintLeader(context: Context, { from }: Callout, to: Vector, marked: boolean, colours: Palette): void {
  context.beginPath();
  trace(context, [from, to]);
  if (marked) stroke(context, INK.edge, 2.5);
  stroke(context, marked ? INK.marked : colours.muted, marked ? 1.4 : 0.8, marked ? 1 : 0.55);
}

export function paintLabel(context: Context, { box }: Callout, text: string, marked: boolean, colours: Palette): void {
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, 4);
  fill(context, marked ? INK.marked : colours.background, 0.94);
  stroke(context, marked ? INK.edge : colours.muted, 1, 0.45);
  Object.assign(context, { font: fontOf(colours), textBaseline: 'middle', textAlign: 'left' });
  context.fillStyle = marked ? '#14161C' : colours.text;
  context.fillText(text, box.x + LABEL.padding, box.y + box.height / 2 + 0.5);
}
