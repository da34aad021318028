// A canvas can draw a textured triangle only through a clip, whose soft edge shows as a seam. Here a pixel belongs to
// the triangle that holds its middle, and only a patch's outline is soft.
import { clamp } from '../../math/portable.js';
import type { Box } from '../../project/catalogue.js';
import type { Patch } from '../../rig/patch.js';
import { IDENTITY, type Matrix } from '../../scene/matrix.js';
import { cropped, NOWHERE } from '../area.js';
import { Brush } from './brush.js';
import { Coverage } from './coverage.js';
import { extentOf } from './extent.js';
import { neighboursOf } from './outline.js';
import type { Level, Texture } from './texture.js';

/** A vertex is x and y in pixels, then u and v in texels. */
const VERTEX = 4;
/** A face is the places of a triangle's vertices, then a bit for each of its edges that is outline. */
const FACE = 4;
const [AB, BC, CA] = [1, 2, 4];
/** In texels. A mesh that reaches further than this beyond a trimmed image finds nothing there. */
const LEEWAY = 0.5;
const SMALLEST_AREA = 1e-9;

export class Rasteriser {
  private readonly brush = new Brush();
  private readonly coverage = new Coverage(0);
  private readonly clipping = new Coverage(1);
  /** The polygon that `clipping` holds. */
  private clip?: ArrayLike<number>;
  private sheet = NOWHERE;
  private matrix = IDENTITY;
  private vertices = new Float64Array(0);
  /** How much of `vertices` the patch fills. */
  private used = 0;
  private turns = new Int8Array(0);
  private faces = new Int32Array(0);
  private faced = 0;

  /** `matrix` leads from the patches' coordinates to those that the heap's sheet is in. */
  begin(sheet: Box, matrix: Matrix): void {
    this.sheet = sheet;
    this.matrix = matrix;
    this.clip = undefined;
  }

  /** `area` is the whole pixels of the sheet that the patch reaches within its clip. */
  paint(patch: Patch, texture: Texture, area: Box): void {
    const { triangles, clip } = patch;
    this.place(patch, texture);
    this.face(triangles);
    this.cover(area);
    if (clip) this.coverage.intersect(this.clippingBy(clip));
    this.brush.dip(patch, this.chooseLevel(texture));
    this.eachFace(this.fill);
    this.eachFace(this.trim);
  }

  private place({ points, uvs }: Patch, { place }: Texture): void {
    const count = points.length >> 1;
    this.used = VERTEX * count;
    if (this.vertices.length < this.used) this.vertices = new Float64Array(2 * this.used);
    const { vertices, matrix } = this;
    for (let from = 0, to = 0; from < 2 * count; from += 2, to += VERTEX) {
      vertices[to] = matrix[0] * points[from]! + matrix[2] * points[from + 1]! + matrix[4];
      vertices[to + 1] = matrix[1] * points[from]! + matrix[3] * points[from + 1]! + matrix[5];
      vertices[to + 2] = (uvs[from]! * place.scaleU || 0) - place.left;
      vertices[to + 3] = (uvs[from + 1]! * place.scaleV || 0) - place.top;
    }
  }

  /** Lists in `faces` each triangle that has an area, turning the same way as the others. */
  private face(triangles: ArrayLike<number>): void {
    const neighbours = neighboursOf(triangles);
    const count = neighbours.length / 3;
    if (this.turns.length < count) {
      this.turns = new Int8Array(2 * count);
      this.faces = new Int32Array(2 * FACE * count);
    }
    const { turns, faces } = this;
    for (let triangle = 0, index = 0; triangle < count; triangle++, index += 3) {
      const a = VERTEX * triangles[index]!;
      const b = VERTEX * triangles[index + 1]!;
      const c = VERTEX * triangles[index + 2]!;
      const area = Math.max(a, b, c) < this.used ? this.cross(a, b, c, 0, 1) : 0;
      turns[triangle] = area > SMALLEST_AREA ? 1 : area < -SMALLEST_AREA ? -1 : 0;
    }
    let at = 0;
    for (let triangle = 0, index = 0; triangle < count; triangle++, index += 3) {
      const turn = turns[triangle]!;
      if (turn === 0) continue;
      let outline = 0;
      for (let corner = 0; corner < 3; corner++) {
        // Where a neighbour is turned over, the mesh folds, and the fold is an outline too.
        const neighbour = neighbours[index + corner]!;
        if (neighbour < 0 || turns[neighbour] !== turn) outline |= turn > 0 ? AB << corner : CA >> corner;
      }
      faces[at++] = VERTEX * triangles[index]!;
      faces[at++] = VERTEX * triangles[index + (turn > 0 ? 1 : 2)]!;
      faces[at++] = VERTEX * triangles[index + (turn > 0 ? 2 : 1)]!;
      faces[at++] = outline;
    }
    this.faced = at;
  }

  private eachFace(visit: (a: number, b: number, c: number, outline: number) => void): void {
    const { faces, faced } = this;
    for (let at = 0; at < faced; at += FACE) visit(faces[at]!, faces[at + 1]!, faces[at + 2]!, faces[at + 3]!);
  }

  /** Twice a triangle's signed area, in two of its vertices' four numbers. */
  private cross(a: number, b: number, c: number, one: number, other: number): number {
    const { vertices } = this;
    return (
      (vertices[b + one]! - vertices[a + one]!) * (vertices[c + other]! - vertices[a + other]!) -
      (vertices[c + one]! - vertices[a + one]!) * (vertices[b + other]! - vertices[a + other]!)
    );
  }

  private cover(area: Box): void {
    const { coverage, vertices } = this;
    coverage.begin(area);
    this.eachFace((a, b, c, outline) => {
      if (outline & AB) coverage.add(vertices[a]!, vertices[a + 1]!, vertices[b]!, vertices[b + 1]!);
      if (outline & BC) coverage.add(vertices[b]!, vertices[b + 1]!, vertices[c]!, vertices[c + 1]!);
      if (outline & CA) coverage.add(vertices[c]!, vertices[c + 1]!, vertices[a]!, vertices[a + 1]!);
    });
    coverage.finish();
  }

  private clippingBy(clip: ArrayLike<number>): Coverage {
    const { clipping, matrix } = this;
    if (clip === this.clip) return clipping;
    this.clip = clip;
    const [a, b, c, d, e, f] = matrix;
    const x = (at: number): number => a * clip[at]! + c * clip[at + 1]! + e;
    const y = (at: number): number => b * clip[at]! + d * clip[at + 1]! + f;
    const length = clip.length & ~1;
    clipping.begin(cropped(extentOf(clip, matrix), this.sheet));
    for (let from = length - 2, to = 0; to < length; from = to, to += 2) clipping.add(x(from), y(from), x(to), y(to));
    clipping.finish();
    return clipping;
  }

  /** One level serves the whole patch, since a change of sharpness from one triangle to the next would show. */
  private chooseLevel(texture: Texture): Level {
    const { brush, vertices } = this;
    let area = 0;
    let across = 0;
    let down = 0;
    this.eachFace((a, b, c) => {
      area += this.cross(a, b, c, 0, 1);
      across += Math.sqrt(this.cross(a, b, c, 2, 1) ** 2 + this.cross(a, b, c, 0, 2) ** 2);
      down += Math.sqrt(this.cross(a, b, c, 3, 1) ** 2 + this.cross(a, b, c, 0, 3) ** 2);
    });
    const { full } = texture;
    const level = texture.levelFor(across / area, down / area);
    brush.leastU = brush.leastV = 1;
    brush.mostU = level.width;
    brush.mostV = level.height;
    for (let at = 0; at < this.used; at += VERTEX) {
      const u = vertices[at + 2]!;
      const v = vertices[at + 3]!;
      if (u < -LEEWAY) brush.leastU = 0;
      if (v < -LEEWAY) brush.leastV = 0;
      if (u > full.width + LEEWAY) brush.mostU = level.width + 1;
      if (v > full.height + LEEWAY) brush.mostV = level.height + 1;
      vertices[at + 2] = (u * level.width) / full.width + 0.5;
      vertices[at + 3] = (v * level.height) / full.height + 0.5;
    }
    return level;
  }

  private aim(a: number, b: number, c: number): void {
    const { brush, vertices } = this;
    const area = this.cross(a, b, c, 0, 1);
    const x = 0.5 - vertices[a]!;
    const y = 0.5 - vertices[a + 1]!;
    brush.uAcross = this.cross(a, b, c, 2, 1) / area;
    brush.uDown = this.cross(a, b, c, 0, 2) / area;
    brush.vAcross = this.cross(a, b, c, 3, 1) / area;
    brush.vDown = this.cross(a, b, c, 0, 3) / area;
    brush.u = vertices[a + 2]! + x * brush.uAcross + y * brush.uDown;
    brush.v = vertices[a + 3]! + x * brush.vAcross + y * brush.vDown;
    brush.aim();
  }

  private paintRow(y: number, from: number, to: number, sparesPainted: boolean): void {
    const { sheet } = this;
    this.brush.paint((y - sheet.y) * sheet.width - sheet.x, this.coverage.rowAt(y), y, from, to, sparesPainted);
  }

  /** Both triangles beside an edge reckon it from its upper end, and so agree to the last digit. */
  private xAt(upper: number, lower: number, y: number): number {
    const { vertices } = this;
    const share = (y - vertices[upper + 1]!) / (vertices[lower + 1]! - vertices[upper + 1]!);
    return vertices[upper]! + share * (vertices[lower]! - vertices[upper]!);
  }

  /** Paints the pixels whose middles a triangle holds. */
  private readonly fill = (a: number, b: number, c: number): void => {
    const { vertices } = this;
    const { x, y, width, height } = this.coverage.area;
    this.aim(a, b, c);
    const higher = vertices[a + 1]! <= vertices[b + 1]! ? a : b;
    const lower = a + b - higher;
    const top = vertices[c + 1]! < vertices[higher + 1]! ? c : higher;
    const bottom = vertices[c + 1]! > vertices[lower + 1]! ? c : lower;
    const middle = a + b + c - top - bottom;
    const end = Math.min(y + height, Math.ceil(vertices[bottom + 1]! - 0.5)) | 0;
    for (let row = Math.max(y, Math.ceil(vertices[top + 1]! - 0.5)) | 0; row < end; row++) {
      const at = row + 0.5;
      const one = this.xAt(top, bottom, at);
      const other = at < vertices[middle + 1]! ? this.xAt(top, middle, at) : this.xAt(middle, bottom, at);
      const from = Math.max(x, Math.ceil(Math.min(one, other) - 0.5)) | 0;
      const to = Math.min(x + width, Math.ceil(Math.max(one, other) - 0.5)) | 0;
      if (from < to) this.paintRow(row, from, to, false);
    }
  };

  /** Paints the pixels that a triangle's part of the outline crosses, where no triangle held their middles. */
  private readonly trim = (a: number, b: number, c: number, outline: number): void => {
    if (outline === 0) return;
    const { brush, vertices } = this;
    const { leastU, mostU, leastV, mostV } = brush;
    // Half a pixel outside a sliver, its map already points to a far part of the image.
    brush.leastU = clamp(Math.min(vertices[a + 2]!, vertices[b + 2]!, vertices[c + 2]!), leastU, mostU);
    brush.mostU = clamp(Math.max(vertices[a + 2]!, vertices[b + 2]!, vertices[c + 2]!), leastU, mostU);
    brush.leastV = clamp(Math.min(vertices[a + 3]!, vertices[b + 3]!, vertices[c + 3]!), leastV, mostV);
    brush.mostV = clamp(Math.max(vertices[a + 3]!, vertices[b + 3]!, vertices[c + 3]!), leastV, mostV);
    this.aim(a, b, c);
    if (outline & AB) this.trimEdge(a, b);
    if (outline & BC) this.trimEdge(b, c);
    if (outline & CA) this.trimEdge(c, a);
    brush.leastU = leastU;
    brush.mostU = mostU;
    brush.leastV = leastV;
    brush.mostV = mostV;
  };

  private trimEdge(from: number, to: number): void {
    const { vertices } = this;
    const { area } = this.coverage;
    const upper = vertices[from + 1]! <= vertices[to + 1]! ? from : to;
    const lower = from + to - upper;
    const top = vertices[upper + 1]!;
    const bottom = vertices[lower + 1]!;
    const end = Math.min(area.y + area.height, Math.ceil(bottom)) | 0;
    for (let row = Math.max(area.y, Math.floor(top)) | 0; row < end; row++) {
      const one = row <= top ? vertices[upper]! : this.xAt(upper, lower, row);
      const other = row + 1 >= bottom ? vertices[lower]! : this.xAt(upper, lower, row + 1);
      const left = Math.max(area.x, Math.floor(Math.min(one, other))) | 0;
      const right = Math.min(area.x + area.width, Math.ceil(Math.max(one, other))) | 0;
      if (left < right) this.paintRow(row, left, right, true);
    }
  }
}
