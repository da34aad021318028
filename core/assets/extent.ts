// What a form covers with its children.
import type { AssetChild, Box, Vector } from '../project/catalogue.js';
import { boxAround, cornersOf, textBox } from '../scene/bounds.js';
import { compose, transformPoint } from '../scene/matrix.js';
import type { Poses } from './parts.js';

/** `children` has parents before their children, so going backwards hands each one's corners up in time. */
export function extentOf(own: Box | undefined, children: readonly AssetChild[], poses: Poses = {}): Box {
  const corners = new Map<string | undefined, Vector[]>([[undefined, own ? cornersOf(own) : []]]);
  for (const child of children.toReversed()) {
    const pose = Object.hasOwn(poses, child.name) ? poses[child.name] : undefined;
    if ((pose?.visible ?? child.visible) === false) continue;
    const { position = child.position, rotation = child.rotation, scale = child.scale } = pose ?? {};
    const matrix = compose(position, rotation ?? 0, scale ?? [1, 1]);
    const { text } = child;
    const box = text
      ? textBox(text.content, text.fontSize, text.outlineWidth, text.width)
      : (pose?.art ?? child.art)?.box;
    const placed = [...(box ? cornersOf(box) : []), ...(corners.get(child.name) ?? [])].map((point) =>
      transformPoint(matrix, point),
    );
    corners.set(child.parent, [...(corners.get(child.parent) ?? []), ...placed]);
  }
  const all = corners.get(undefined) ?? [];
  return boxAround(all.length > 0 ? all : [[0, 0]]);
}
