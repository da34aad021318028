// What a form covers with its children.
import type { Art, AssetChild, Box, Vector } from '../project/catalogue.js';
import type { Poses } from './parts.js';

const cornersOf = ({ x, y, width, height }: Box): Vector[] => [
  [x, y],
  [x + width, y],
  [x, y + height],
  [x + width, y + height],
];

/** `children` has parents before their children, so going backwards hands each one's corners up in time. */
export function extentOf(art: Art | undefined, children: readonly AssetChild[], poses: Poses = {}): Box {
  const corners = new Map<string | undefined, Vector[]>([[undefined, art ? cornersOf(art.box) : []]]);
  for (const child of children.toReversed()) {
    const pose = Object.hasOwn(poses, child.name) ? poses[child.name] : undefined;
    if ((pose?.visible ?? child.visible) === false) continue;
    const [left, top] = pose?.position ?? child.position;
    const [across, down] = pose?.scale ?? child.scale ?? [1, 1];
    const angle = ((pose?.rotation ?? child.rotation ?? 0) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const box = (pose?.art ?? child.art)?.box;
    const placed = [...(box ? cornersOf(box) : []), ...(corners.get(child.name) ?? [])].map(([x, y]): Vector => [
      left + x * across * cos - y * down * sin,
      top + x * across * sin + y * down * cos,
    ]);
    corners.set(child.parent, [...(corners.get(child.parent) ?? []), ...placed]);
  }
  const all = corners.get(undefined) ?? [];
  if (all.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const [xs, ys] = [all.map(([x]) => x), all.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
