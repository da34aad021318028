// What is painted where there is no image.
import { SOFT_DOT, SOFT_STREAK, type Patch } from '../../rig/patch.js';
import { texelOf } from './texel.js';
import { clearLevel, Texture } from './texture.js';

const SIDE = 64;

function flatTexture(texel: number): Texture {
  const level = clearLevel(1, 1);
  level.texels[4] = texel;
  return new Texture(level, { left: -0.5, top: -0.5, scaleU: 0, scaleV: 0 });
}

/** White, by its opacity at each place from -1 to 1 across and down. */
function whiteTexture(opacityAt: (x: number, y: number) => number): Texture {
  const level = clearLevel(SIDE, SIDE);
  const placeOf = (texel: number): number => (2 * texel + 1) / SIDE - 1;
  for (let row = 0; row < SIDE; row++)
    for (let column = 0; column < SIDE; column++) {
      const byte = Math.round(255 * opacityAt(placeOf(column), placeOf(row)));
      level.texels[(row + 1) * (SIDE + 2) + column + 1] = texelOf(byte, byte, byte, byte);
    }
  return new Texture(level, { left: 0, top: 0, scaleU: SIDE, scaleV: SIDE });
}

const softly = (squared: number): number => Math.max(0, 1 - squared) ** 2;

/** The grey of a picture's placeholder. */
const PLACEHOLDER = flatTexture(texelOf(0x38, 0x33, 0x42, 0x80));
export const NOTHING = flatTexture(0);
let dot: Texture | undefined;
let streak: Texture | undefined;

/** A thousand grey squares would hide the scene, so a particle whose image is not there is a dot. */
export function textureWithoutImage({ image, isStamp }: Patch): Texture {
  if (isStamp ?? image === SOFT_DOT) return (dot ??= whiteTexture((x, y) => softly(x * x + y * y)));
  if (image === SOFT_STREAK) return (streak ??= whiteTexture((x, y) => (softly(y * y) * (1 - x)) / 2));
  return PLACEHOLDER;
}
