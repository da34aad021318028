// Scenes made by hand, and their pixels on a real canvas. Places are in the frame's coordinates, from its centre.
import { fileURLToPath } from 'node:url';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { drawScene, type DrawOptions } from '../../../core/draw/draw-scene.js';
import { centredBox, standInBox } from '../../../core/film/stand-in-layout.js';
import { FONT } from '../../../core/images/formats.js';
import type { Vector } from '../../../core/project/catalogue.js';
import { IDENTITY, type Matrix } from '../../../core/scene/matrix.js';
import type { Scene, SceneNode, ShapeNode, StandInNode, TextNode } from '../../../core/scene/scene.js';

// Where lines break must not depend on the fonts that a machine happens to have.
const FONT_FILE = fileURLToPath(new URL('../../../media/fonts/juben-sans.ttf', import.meta.url));
if (!GlobalFonts.registerFromPath(FONT_FILE, FONT.family)) throw new Error(`Cannot load ${FONT_FILE}`);

export const FRAME: Vector = [640, 360];
export const [BLACK, WHITE, RED, BLUE] = [[0, 0, 0], [255, 255, 255], [255, 0, 0], [0, 0, 255]]; // prettier-ignore

export const at = (x: number, y: number, scale = 1): Matrix => [scale, 0, 0, scale, x, y];
export const PLACED = { actor: 1, name: '甲', matrix: IDENTITY, opacity: 1, box: centredBox(200, 200) };

export const scene = (nodes: SceneNode[], more: Partial<Scene> = {}): Scene => ({
  atMs: 0, size: FRAME, view: IDENTITY, nodes, sounds: [], effects: [], ...more,
}); // prettier-ignore

export const shape = (more: Partial<ShapeNode> = {}): ShapeNode => ({
  ...PLACED, type: 'shape', form: '矩形', colour: '#FF0000FF', ...more,
}); // prettier-ignore

export const text = (words: string, more: Partial<TextNode> = {}): TextNode => ({
  ...PLACED, type: 'text', text: words, wholeText: words, fontSize: 32, colour: '#FFFFFFFF', outlineWidth: 0,
  outlineColour: '#000000FF', ...more,
}); // prettier-ignore

export const standIn = (look: StandInNode['look'], more: Partial<StandInNode> = {}): StandInNode => ({
  ...PLACED, type: 'stand-in', look, template: '甲', text: '', parts: [], box: standInBox(look, FRAME), ...more,
}); // prettier-ignore

export const createLayer = (width: number, height: number) => createCanvas(width, height).getContext('2d');

export function draw(drawn: Scene, options: Partial<DrawOptions> = {}) {
  const { width = drawn.size[0], height = drawn.size[1] } = options;
  const context = createCanvas(width, height).getContext('2d');
  const written: string[] = [];
  const fillText = context.fillText.bind(context);
  context.fillText = (words, x, y) => {
    written.push(words);
    fillText(words, x, y);
  };
  drawScene(context, drawn, { width, height, labels: false, createLayer, ...options });
  const { data } = context.getImageData(0, 0, width, height);
  const offsetOf = (x: number, y: number) => 4 * (Math.floor(y + height / 2) * width + Math.floor(x + width / 2));

  /** The box around the pixels that differ from another picture's, or from black. */
  function changes(other?: { data: Uint8ClampedArray }) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let index = 0; index < data.length; index++) {
      if (index % 4 === 3 || Math.abs(data[index]! - (other?.data[index] ?? 0)) < 3) continue;
      const [x, y] = [((index >> 2) % width) - width / 2, Math.floor((index >> 2) / width) - height / 2];
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x + 1),
        Math.max(bottom, y + 1),
      ];
    }
    return left === Infinity ? undefined : { left, top, right, bottom };
  }

  return {
    data,
    /** Each line of text that was painted on the canvas itself, in order. */
    written,
    changes,
    ink: () => changes()!,
    pixel: (x: number, y: number) => [...data.subarray(offsetOf(x, y), offsetOf(x, y) + 3)],
    alpha: (x: number, y: number) => data[offsetOf(x, y) + 3]!,
    has: (colour: number[]) => data.some((_, i) => i % 4 === 0 && colour.every((value, c) => data[i + c] === value)),
  };
}
