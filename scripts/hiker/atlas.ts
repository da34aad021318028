// Rasterises drawings, cuts each to what shows, and packs them on one page.
import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';

/** Pixels for each unit of the skeleton, so that a close-up stays sharp. */
const DENSITY = 2;
const PAGE_WIDTH = 1024;
const GAP = 4;
const SHEET = { x: -220, y: -440, width: 360, height: 460 };

/** A drawing's pixels, and the box that they fill in the drawings' coordinates. */
export interface Cutout {
  readonly name: string;
  readonly canvas: Canvas;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export async function cutOut(name: string, drawing: string): Promise<Cutout> {
  const [across, down] = [SHEET.width * DENSITY, SHEET.height * DENSITY];
  const view = `width="${across}" height="${down}" viewBox="${SHEET.x} ${SHEET.y} ${SHEET.width} ${SHEET.height}"`;
  const image = await loadImage(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${view}>${drawing}</svg>`));
  const sheet = createCanvas(across, down).getContext('2d');
  sheet.drawImage(image, 0, 0);
  const { data } = sheet.getImageData(0, 0, across, down);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < across * down; i++) {
    if (data[i * 4 + 3] === 0) continue;
    const [x, y] = [Math.floor((i % across) / DENSITY), Math.floor(i / across / DENSITY)];
    // A clear margin keeps the edge soft when the image is turned.
    [left, top] = [Math.min(left, x - 1), Math.min(top, y - 1)];
    [right, bottom] = [Math.max(right, x + 2), Math.max(bottom, y + 2)];
  }
  const [width, height] = [right - left, bottom - top];
  const canvas = createCanvas(width * DENSITY, height * DENSITY);
  canvas.getContext('2d').drawImage(image, -left * DENSITY, -top * DENSITY);
  return { name, canvas, x: SHEET.x + left, y: SHEET.y + top, width, height };
}

/** Fills shelves from the tallest cutout down. */
export function pack(pageName: string, cutouts: readonly Cutout[]): { atlas: string; page: Buffer } {
  let [x, y, height] = [GAP, GAP, 0];
  const places = [...cutouts]
    .sort((one, other) => other.height - one.height)
    .map(({ name, canvas }) => {
      if (x + canvas.width + GAP > PAGE_WIDTH) [x, y] = [GAP, height];
      const place = { name, canvas, left: x, top: y };
      x += canvas.width + GAP;
      height = Math.max(height, y + canvas.height + GAP);
      return place;
    });
  const page = createCanvas(PAGE_WIDTH, height);
  const lines = [pageName, `size:${PAGE_WIDTH},${height}`, 'filter:Linear,Linear', `scale:${DENSITY}`];
  for (const { name, canvas, left, top } of places) {
    page.getContext('2d').drawImage(canvas, left, top);
    lines.push(name, `bounds:${left},${top},${canvas.width},${canvas.height}`);
  }
  return { atlas: `${lines.join('\n')}\n`, page: page.toBuffer('image/png') };
}
