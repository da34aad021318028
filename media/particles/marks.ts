// What is drawn over an effect. All of it is in CSS pixels, so it keeps its size under any zoom.
import { visitBones } from '../../core/panel/particles/bones.js';
import { isSame, polar, shownObjects, type Handle, type Selection } from '../../core/panel/particles/handles.js';
import { outlinesOf } from '../../core/panel/particles/outlines.js';
import type { ParticleFile, Point } from '../../core/particles/data.js';
import type { Frame } from '../../core/particles/frame.js';
import { transformPoint, type Matrix } from '../../core/scene/matrix.js';
import type { Size } from '../surface.js';

const INKS = { systems: '#FFA23E', colliders: '#5FD68A', paths: '#C79BFF' };
const [PLAIN, HALO, CYAN, YELLOW] = ['#FFFFFF', '#00000099', '#00FFFF', '#FFFF00'];
/** The pixels that a size of 1 stands for. */
const [POINT_RADIUS, AXIS_LENGTH] = [2.5, 7];
const LEAST_CELL = 36;

export function paintGrid(
  context: CanvasRenderingContext2D,
  [zoom, , , , x, y]: Matrix,
  { width, height }: Size,
): void {
  const power = 10 ** Math.floor(Math.log10(LEAST_CELL / zoom));
  const cell = ([1, 2, 5].find((each) => each * power * zoom >= LEAST_CELL) ?? 10) * power * zoom;
  context.fillStyle = '#8888881F';
  for (let at = x % cell; at < width; at += cell) context.fillRect(Math.round(at), 0, 1, height);
  for (let at = y % cell; at < height; at += cell) context.fillRect(0, Math.round(at), width, 1);
  context.fillStyle = '#88888855';
  context.fillRect(Math.round(x), 0, 1, height);
  context.fillRect(0, Math.round(y), width, 1);
}

export function paintBones(
  context: CanvasRenderingContext2D,
  file: ParticleFile,
  frame: Frame,
  toScreen: Matrix,
): void {
  const [radius, length] = [POINT_RADIUS * file.editor.bonePointDrawSize, AXIS_LENGTH * file.editor.boneAxisDrawSize];
  const [along, across, points, trailPoints] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  visitBones(file, frame, (boneX, boneY, rotation, ofTrail) => {
    const [[x, y], [dx, dy]] = [transformPoint(toScreen, [boneX, boneY]), polar(length, rotation)];
    along.moveTo(x, y);
    along.lineTo(x + dx, y + dy);
    // This is Spine's y axis, which points up from an unturned bone.
    across.moveTo(x, y);
    across.lineTo(x + dy, y - dx);
    const dots = ofTrail ? trailPoints : points;
    dots.moveTo(x + radius, y);
    dots.arc(x, y, radius, 0, 2 * Math.PI);
  });
  context.lineWidth = 1.5;
  context.strokeStyle = YELLOW;
  context.stroke(across);
  context.strokeStyle = CYAN;
  context.stroke(along);
  context.fillStyle = '#FF7AB8';
  context.fill(trailPoints);
  context.fillStyle = PLAIN;
  context.fill(points);
}

function strokeWithHalo(context: CanvasRenderingContext2D, path: Path2D, ink: string): void {
  context.strokeStyle = HALO;
  context.lineWidth = 3;
  context.stroke(path);
  context.strokeStyle = ink;
  context.lineWidth = 1.25;
  context.stroke(path);
}

export interface Marked {
  readonly file: ParticleFile;
  readonly selected?: Selection;
  readonly handles: readonly Handle[];
  readonly toScreen: Matrix;
  /** On the effect's own clock. */
  readonly seconds: number;
}

export function paintHandles(context: CanvasRenderingContext2D, marked: Marked): void {
  const { file, selected, handles, toScreen, seconds } = marked;
  const onScreen = (point: Point): Point => transformPoint(toScreen, point);
  for (const owner of shownObjects(file, selected)) {
    const isChosen = isSame(owner, selected);
    context.globalAlpha = isChosen ? 1 : 0.5;
    for (const { points, isAid } of outlinesOf(file, owner, toScreen[0], seconds)) {
      if (isAid && !isChosen) continue;
      const path = new Path2D();
      for (const point of points) path.lineTo(...onScreen(point));
      context.setLineDash(isAid ? [4, 4] : []);
      strokeWithHalo(context, path, INKS[owner.list]);
    }
  }
  context.setLineDash([]);
  for (const { owner, role, at } of handles) {
    const [[x, y], path, ink] = [onScreen(at), new Path2D(), owner ? INKS[owner.list] : PLAIN];
    if (role === 'move') path.arc(x, y, 6, 0, 2 * Math.PI);
    else path.rect(x - 3.5, y - 3.5, 7, 7);
    context.globalAlpha = 1;
    context.fillStyle = isSame(owner, selected) ? ink : HALO;
    context.fill(path);
    strokeWithHalo(context, path, ink);
  }
}
