// Things with a shape of their own: flames, smoke and snow crystals.
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { ramp, sprite, type Shade } from './sprite.js';

/** A tongue of flame that a wave travels up once, so that the frames can repeat. */
export const flames = (frames: number): Canvas[] =>
  Array.from({ length: frames }, (_, frame) => {
    const turn = (frame / frames) * 2 * Math.PI;
    return sprite(96, 160, (x, y) => {
      const up = (0.94 - y) / 1.88;
      if (up <= 0 || up >= 1) return 0;
      const middle = 0.36 * up ** 1.2 * Math.sin(up * 7.5 - turn);
      const half = 2 * Math.sqrt(up) * (1 - up) ** 1.35 * (1 + 0.13 * Math.sin(up * 13 - 2 * turn));
      const inside = half - Math.abs(x - middle);
      return 0.62 * ramp(0, 0.09, inside) + 0.38 * ramp(0.1, 0.5, inside);
    });
  });

const GOLDEN_TURN = Math.PI * (3 - Math.sqrt(5));

/** A heap of soft balls, each lighter on top. Each `variant` heaps them differently. */
export function puff(variant: number): Canvas {
  const balls = Array.from({ length: 13 }, (_, i) => {
    const [out, turn] = [0.56 * Math.sqrt(1 - i / 13), i * GOLDEN_TURN + variant * 1.9];
    const radius = 0.34 + 0.08 * Math.sin(i * 2.3 + variant * 4.1);
    return { left: out * Math.cos(turn), top: out * Math.sin(turn) * 0.9, radius };
  });
  return sprite(128, 128, (x, y): Shade => {
    let [alpha, light] = [0, 0];
    for (const { left, top, radius } of balls) {
      const cover = 0.8 * ramp(1, 0.5, Math.hypot(x - left, y - top) / radius);
      alpha += cover * (1 - alpha);
      light += cover * (0.86 - (0.14 * (y - top)) / radius - light);
    }
    return alpha > 0 ? [alpha * ramp(1.15, 0.2, Math.hypot(x, y)), light / alpha] : 0;
  });
}

/** A side branch: how far out along the arm it starts, and its length, both as parts of the arm. */
export type Branch = readonly [start: number, length: number];

/** Six arms round a hexagon whose corners are `plate` of the way out. */
export function crystal(branches: readonly Branch[], plate: number): Canvas {
  const [size, arm] = [64, 27];
  const canvas = createCanvas(size, size);
  const pen = canvas.getContext('2d');
  Object.assign(pen, { strokeStyle: '#fff', lineWidth: 3, lineCap: 'round', shadowColor: '#fff9', shadowBlur: 3 });
  pen.translate(size / 2, size / 2);
  const line = (from: number, length: number, degrees: number): void => {
    const turn = (degrees * Math.PI) / 180;
    pen.moveTo(from * arm, 0);
    pen.lineTo((from + length * Math.cos(turn)) * arm, length * Math.sin(turn) * arm);
  };
  for (let i = 0; i < 6; i++) {
    pen.beginPath();
    line(plate, 1 - plate, 0);
    line(plate, plate, 120);
    for (const [start, length] of branches) for (const degrees of [-55, 55]) line(start, length, degrees);
    pen.stroke();
    pen.rotate(Math.PI / 3);
  }
  return canvas;
}
