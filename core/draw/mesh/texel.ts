// A pixel as one 32-bit number: red in the lowest byte, then green, blue and alpha, with the colours multiplied by
// alpha. Shares run from 0 to 256. Two channels at a time are worked on, each with a spare byte above it.
import type { BlendMode } from '../../rig/data.js';

const PAIR = 0x00ff00ff;
const HALF = 0x00800080;

export const texelOf = (red: number, green: number, blue: number, alpha: number): number =>
  red | (green << 8) | (blue << 16) | (alpha << 24);

export const scaled = (texel: number, share: number): number =>
  (((Math.imul(texel & PAIR, share) + HALF) >>> 8) & PAIR) | ((Math.imul((texel >>> 8) & PAIR, share) + HALF) & ~PAIR);

/** The colour between four texels, `across` and `down` from the first. */
export function among(
  topLeft: number,
  topRight: number,
  bottomLeft: number,
  bottomRight: number,
  across: number,
  down: number,
): number {
  const fourth = (Math.imul(across, down) + 128) >> 8;
  const second = across - fourth;
  const third = down - fourth;
  const first = 256 - across - third;
  const low =
    Math.imul(topLeft & PAIR, first) +
    Math.imul(topRight & PAIR, second) +
    Math.imul(bottomLeft & PAIR, third) +
    Math.imul(bottomRight & PAIR, fourth);
  const high =
    Math.imul((topLeft >> 8) & PAIR, first) +
    Math.imul((topRight >> 8) & PAIR, second) +
    Math.imul((bottomLeft >> 8) & PAIR, third) +
    Math.imul((bottomRight >> 8) & PAIR, fourth);
  return (((low + HALF) >> 8) & PAIR) | ((high + HALF) & ~PAIR);
}

/** The nearest whole number to `product` / 255. */
export const byteOf = (product: number): number => (product + 128 + ((product + 128) >> 8)) >> 8;

export function over(front: number, back: number): number {
  const rest = 255 - (front >>> 24);
  const low = (Math.imul(back & PAIR, rest) + HALF) | 0;
  const high = (Math.imul((back >>> 8) & PAIR, rest) + HALF) | 0;
  return (front + ((((low + ((low >>> 8) & PAIR)) >>> 8) & PAIR) | ((high + ((high >>> 8) & PAIR)) & ~PAIR))) | 0;
}

const capped = (pair: number): number => (pair | (((pair >>> 8) & 0x00010001) * 255)) & PAIR;

export const added = (front: number, back: number): number =>
  capped((front & PAIR) + (back & PAIR)) | (capped(((front >>> 8) & PAIR) + ((back >>> 8) & PAIR)) << 8);

function screened(front: number, back: number): number {
  let result = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const one = (front >>> shift) & 255;
    const other = (back >>> shift) & 255;
    result |= (one + other - byteOf(one * other)) << shift;
  }
  return result;
}

function multiplied(front: number, back: number): number {
  const frontRest = 255 - (front >>> 24);
  const backRest = 255 - (back >>> 24);
  let result = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const one = (front >>> shift) & 255;
    const other = (back >>> shift) & 255;
    result |= byteOf(one * (other + backRest) + other * frontRest) << shift;
  }
  return result;
}

/** The faintest texel that adds the same light. Where nothing lies behind it yet, its black is then clear. */
export const asLight = (texel: number): number =>
  (texel & 0xffffff) | (Math.max(texel & 255, (texel >>> 8) & 255, (texel >>> 16) & 255) << 24);

/** The faintest texel that darkens as much. Where nothing lies behind it yet, its white is then clear. */
const asShade = (texel: number): number =>
  (texel - Math.imul(Math.min(texel & 255, (texel >>> 8) & 255, (texel >>> 16) & 255), 0x01010101)) | 0;

export function blended(mode: BlendMode, front: number, back: number): number {
  if (mode === 'additive') return added(asLight(front), back);
  return mode === 'screen' ? screened(asLight(front), back) : multiplied(asShade(front), back);
}

/** With its colours no longer multiplied by alpha, as a canvas takes them. */
export function straightened(texel: number): number {
  const alpha = texel >>> 24;
  const gain = 255 / alpha;
  return texelOf(
    Math.min(255, (texel & 255) * gain + 0.5),
    Math.min(255, ((texel >>> 8) & 255) * gain + 0.5),
    Math.min(255, ((texel >>> 16) & 255) * gain + 0.5),
    alpha,
  );
}
