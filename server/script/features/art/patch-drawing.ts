// A skeleton's patches in SVG, which can stretch an image only evenly. Tints and clipping are left out.
import type { Vector } from '../../../../core/project/catalogue.js';
import type { Patch } from '../../../../core/rig/patch.js';
import { invert, multiply, transformPoint, type Matrix } from '../../../../core/scene/matrix.js';

/** In the thumbnail's pixels: how far a corner may be out before its triangle gets a stretch of its own. */
const TOLERANCE = 0.5;
/** Likewise: how far triangles overlap, which hides the seams between them. */
const OVERLAP = 0.4;
/** A page's side in the SVG's units. In a unit square, a renderer would round its texels away. */
const PAGE_SIDE = 1000;

type Triangle = readonly [Vector, Vector, Vector];

interface Stretch {
  /** From the page to the character. */
  readonly matrix: Matrix;
  readonly triangles: Triangle[];
}

const spanned = ([[x, y], b, c]: Triangle): Matrix => [b[0] - x, b[1] - y, c[0] - x, c[1] - y, x, y];
const areaOf = ([a, b, c, d]: Matrix): number => a * d - b * c;

function stretchesOf({ points, uvs, triangles }: Patch, tolerance: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (let i = 0; i < triangles.length; i += 3) {
    const cornersIn = (numbers: ArrayLike<number>, scale: number): Triangle => {
      const corner = (index: number): Vector => {
        const at = 2 * (triangles[i + index] ?? 0);
        return [scale * (numbers[at] ?? 0), scale * (numbers[at + 1] ?? 0)];
      };
      return [corner(0), corner(1), corner(2)];
    };
    const [shown, read] = [cornersIn(points, 1), cornersIn(uvs, PAGE_SIDE)];
    const fits = ({ matrix }: Stretch): boolean =>
      read.every((corner, k) => {
        const [[x, y], [wantedX, wantedY] = [0, 0]] = [transformPoint(matrix, corner), shown[k]];
        return Math.hypot(x - wantedX, y - wantedY) <= tolerance;
      });
    const known = stretches.find(fits);
    if (known) known.triangles.push(shown);
    else if (areaOf(spanned(read)) !== 0)
      stretches.push({ matrix: multiply(spanned(shown), invert(spanned(read))), triangles: [shown] });
  }
  return stretches;
}

/** All wound the same way, so that they add up in one path. */
function outlineOf(triangle: Triangle, overlap: number): string {
  const [x = 0, y = 0] = ([0, 1] as const).map((axis) => triangle.reduce((sum, corner) => sum + corner[axis], 0) / 3);
  const corners = triangle.map(([cornerX, cornerY]) => {
    const grow = (2 * overlap) / (Math.hypot(cornerX - x, cornerY - y) || 1);
    return `${(cornerX + (cornerX - x) * grow).toFixed(1)} ${(cornerY + (cornerY - y) * grow).toFixed(1)}`;
  });
  return `M${(areaOf(spanned(triangle)) < 0 ? corners.reverse() : corners).join('L')}Z`;
}

/** `scale` is the thumbnail's pixels to one of the character's, and `hrefOf` gives a page's address. */
export function drawPatches(patches: readonly Patch[], scale: number, hrefOf: (path: string) => string): string {
  const pages = [...new Set(patches.map(({ image }) => image.path))];
  const images = pages.map(
    (path, i) =>
      `<image id="p${i}" width="${PAGE_SIDE}" height="${PAGE_SIDE}" preserveAspectRatio="none" href="${hrefOf(path)}"/>`,
  );
  let clips = 0;
  const drawn = patches.map((patch) => {
    const stretches = stretchesOf(patch, TOLERANCE / scale);
    const pieces = stretches.map(({ matrix, triangles }) => {
      const id = `c${clips++}`;
      const path = triangles.map((each) => outlineOf(each, stretches.length > 1 ? OVERLAP / scale : 0)).join('');
      const use = `<use href="#p${pages.indexOf(patch.image.path)}" transform="matrix(${matrix.map((n) => n.toFixed(4)).join(' ')})"/>`;
      return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${use}</g>`;
    });
    const blend = patch.blend === 'additive' ? 'screen' : patch.blend;
    return `<g opacity="${patch.light[3].toFixed(2)}" style="mix-blend-mode:${blend}">${pieces.join('')}</g>`;
  });
  return `<defs>${images.join('')}</defs>${drawn.join('')}`;
}
