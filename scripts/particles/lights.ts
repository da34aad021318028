// Things that shine: glows, stars, and the strips that trails stretch.
import type { Canvas } from '@napi-rs/canvas';
import { bell, ramp, sprite } from './sprite.js';

/** It reaches nothing before the image's edge, as added light shows the faintest square. */
function round(size: number, alphaAt: (distance: number, x: number, y: number) => number): Canvas {
  return sprite(size, size, (x, y) => alphaAt(Math.hypot(x, y), x, y) * ramp(1, 0.7, Math.hypot(x, y)));
}

export const glow = (size: number): Canvas => round(size, (far) => 0.75 * bell(far, 0.55) + 0.25 * bell(far, 0.2));

/** A solid point of light in a halo. */
export const bead = (size: number): Canvas => round(size, (far) => ramp(0.3, 0.14, far) + 0.45 * bell(far, 0.5));

export const blur = (size: number): Canvas => round(size, (far) => ramp(0.95, 0.35, far));

export const ring = (size: number): Canvas =>
  round(size, (far) =>
    far < 0.74 ? 0.75 * bell(far - 0.74, 0.03) + 0.25 * bell(far - 0.74, 0.2) : bell(far - 0.74, 0.025),
  );

function rays(x: number, y: number, reach: number): number {
  const ray = (along: number, across: number): number => {
    const left = Math.max(0, 1 - Math.abs(along) / reach);
    return Math.sqrt(left) * bell(across, 0.015 + 0.13 * reach * left ** 3);
  };
  return Math.max(ray(x, y), ray(y, x));
}

/** Four long rays and four short ones. `reach` is up to 1. */
export const star = (size: number, reach = 1): Canvas =>
  round(size, (far, x, y) => {
    const slanted = rays((x + y) * Math.SQRT1_2, (x - y) * Math.SQRT1_2, reach * 0.45);
    return Math.max(rays(x, y, reach), 0.7 * slanted) + 0.35 * reach * bell(far, 0.42) + bell(far, 0.09);
  });

/** A star that flares and shrinks once, so that the frames can repeat. */
export const twinkle = (size: number, frames: number): Canvas[] =>
  Array.from({ length: frames }, (_, frame) => star(size, 0.65 + 0.35 * Math.cos((frame / frames) * 2 * Math.PI)));

/** `along` is 0 at the particle, which is the image's left end, and 1 at the trail's tip. */
function strip(width: number, height: number, alphaAt: (along: number, y: number) => number): Canvas {
  return sprite(width, height, (x, y) => {
    const along = (1 + x) / 2;
    return alphaAt(along, y) * ramp(0, 0.02, along) * ramp(1, 0.75, Math.abs(y));
  });
}

export const streak = (): Canvas =>
  strip(128, 16, (along, y) => (ramp(0.42, 0.12, Math.abs(y)) + 0.35 * bell(y, 0.6)) * (1 - along) ** 1.1);

/** A veil with three bright threads that wind round each other. */
export const ribbon = (): Canvas =>
  strip(384, 64, (along, y) => {
    const threads = [0, 1, 2].map((thread) => {
      const turn = along * 11 + (thread * 2 * Math.PI) / 3;
      const away = y - 0.6 * ramp(0, 0.25, along) * Math.sin(turn);
      return (bell(away, 0.05) + 0.3 * bell(away, 0.18)) * (0.5 + 0.25 * Math.cos(turn));
    });
    return threads.reduce((sum, each) => sum + each, 0.4 * bell(y, 0.55)) * ramp(1, 0.2, along);
  });
