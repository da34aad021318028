// Short ways to trace a path, and then to fill or stroke it.
import type { Box, Vector } from '../project/catalogue.js';
import type { DrawContext } from './context.js';

/** A point to go straight to, or a control point and the point that the curve ends at. */
export type Step = Vector | readonly [controlX: number, controlY: number, x: number, y: number];

export class Pen {
  constructor(readonly context: DrawContext) {}

  oval(x: number, y: number, radiusX: number, radiusY = radiusX, tilt = 0): this {
    this.context.beginPath();
    this.context.ellipse(x, y, radiusX, radiusY, tilt, 0, 2 * Math.PI);
    return this;
  }

  box({ x, y, width, height }: Box): this {
    this.context.beginPath();
    this.context.rect(x, y, width, height);
    return this;
  }

  rounded(x: number, y: number, width: number, height: number, radii: number | number[]): this {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radii);
    return this;
  }

  line(...steps: readonly Step[]): this {
    this.context.beginPath();
    steps.forEach((step, index) => {
      if (step.length === 4) this.context.quadraticCurveTo(...step);
      else if (index === 0) this.context.moveTo(...step);
      else this.context.lineTo(...step);
    });
    return this;
  }

  shape(...steps: readonly Step[]): this {
    this.line(...steps).context.closePath();
    return this;
  }

  fill(style: string | object): this {
    this.context.fillStyle = style;
    this.context.fill();
    return this;
  }

  stroke(colour: string, width: number): this {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    this.context.stroke();
    return this;
  }

  clip(): void {
    this.context.clip();
  }
}
