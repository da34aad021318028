import type { Box } from '../project/catalogue.js';

export interface Gradient {
  addColorStop(offset: number, colour: string): void;
}

/** Red, green, blue and alpha for each pixel, row by row. */
export interface PixelData {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** The part of Canvas 2D that drawing uses. A browser's context and @napi-rs/canvas's both satisfy it. */
export interface DrawContext {
  readonly canvas: { readonly width: number; readonly height: number };
  fillStyle: string | object;
  strokeStyle: string | object;
  globalAlpha: number;
  globalCompositeOperation: string;
  filter: string;
  imageSmoothingEnabled: boolean;
  imageSmoothingQuality: string;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  font: string;
  textAlign: string;
  textBaseline: string;
  textRendering: string;
  save(): void;
  restore(): void;
  getTransform(): Readonly<Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>>;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  ellipse(x: number, y: number, radiusX: number, radiusY: number, rotation: number, from: number, to: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  roundRect(x: number, y: number, width: number, height: number, radii: number | number[]): void;
  fill(): void;
  stroke(): void;
  clip(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  clearRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  measureText(text: string): { readonly width: number };
  createLinearGradient(x0: number, y0: number, x1: number, y1: number): Gradient;
  createImageData(width: number, height: number): PixelData;
  getImageData(x: number, y: number, width: number, height: number): PixelData;
  /** It takes only what `createImageData` gave. */
  putImageData(pixels: object, x: number, y: number, left: number, top: number, across: number, down: number): void;
  drawImage(image: unknown, x: number, y: number, width: number, height: number): void;
  // prettier-ignore
  drawImage(image: unknown, left: number, top: number, across: number, down: number, x: number, y: number, width: number, height: number): void;
}

/** Makes a new, transparent canvas of the same sort as the one that is drawn on. */
export type CreateLayer = (width: number, height: number) => DrawContext;

/** A node that is laid out in its own coordinates, and can be painted on any canvas. */
export interface Drawing {
  /** Nothing is painted outside this. */
  readonly reach: Box;
  /** Whether it paints each pixel once at most, and so needs no layer to fade. */
  readonly flat?: boolean;
  /** Whether it adds to what lies behind it or multiplies that, and so looks different on a clear layer. */
  readonly blends?: boolean;
  paint(context: DrawContext): void;
}
