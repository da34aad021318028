import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Box, Vector } from '../../core/project/catalogue.js';
import type { Matrix } from '../../core/scene/matrix.js';

const [LEAST_ZOOM, MOST_ZOOM] = [0.02, 32];
/** A tiny character is not blown up to a blur. */
const LARGEST_FIT = 3;
/** The most of the view that a fitted character takes, and the least of its width that names leave to it. */
const [FITTED, BESIDE_NAMES] = [0.88, 0.5];

interface Framing {
  readonly zoom: number;
  /** The point of the character that is at the middle of the view. */
  readonly centre: Vector;
}

/** The zoom and the pan. It keeps the whole animation in sight until the writer moves it. */
export class Lens {
  readonly room = signal<Vector>([0, 0]);
  private readonly moved = signal<Framing | undefined>(undefined);
  readonly framing = computed((): Framing => {
    if (this.moved.value) return this.moved.value;
    const { x = 0, y = 0, width = 0, height = 0 } = this.extent.value ?? {};
    const [across, down] = this.room.value;
    const free = Math.min(FITTED * across, Math.max(BESIDE_NAMES * across, across - 2 * this.margin.value));
    const zoom = Math.min(free / (width || 1), (FITTED * down) / (height || 1), LARGEST_FIT);
    return { zoom: Math.max(zoom, LEAST_ZOOM), centre: [x + width / 2, y + height / 2] };
  });
  /** From the character's coordinates to CSS pixels from the view's corner. */
  readonly toScreen = computed((): Matrix => {
    const [{ zoom, centre }, [across, down]] = [this.framing.value, this.room.value];
    return [zoom, 0, 0, zoom, across / 2 - centre[0] * zoom, down / 2 - centre[1] * zoom];
  });

  /** `margin` is the room to leave on each side, in pixels. */
  constructor(
    private readonly extent: ReadonlySignal<Box | undefined>,
    private readonly margin: ReadonlySignal<number>,
  ) {}

  fit(): void {
    this.moved.value = undefined;
  }

  panBy([dx, dy]: Vector): void {
    const { zoom, centre } = this.framing.value;
    this.moved.value = { zoom, centre: [centre[0] - dx / zoom, centre[1] - dy / zoom] };
  }

  /** The point of the screen stays where it is. Left out, it is the middle. */
  zoomBy(factor: number, point?: Vector): void {
    const [{ zoom: before, centre }, [across, down]] = [this.framing.value, this.room.value];
    const zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, before * factor));
    const [x, y] = point ? [point[0] - across / 2, point[1] - down / 2] : [0, 0];
    const shift = 1 / before - 1 / zoom;
    this.moved.value = { zoom, centre: [centre[0] + x * shift, centre[1] + y * shift] };
  }
}

/** How far the wheel turns for a zoom of e times. A pinch reports much smaller turns. */
const [WHEEL, PINCH] = [500, 100];
const PIXELS_A_LINE = 30;

export const pointOf = ({ offsetX, offsetY }: MouseEvent): Vector => [offsetX, offsetY];

export function zoomByWheel(lens: Lens, event: WheelEvent): void {
  event.preventDefault();
  const turn = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_A_LINE);
  const isPinch = event.ctrlKey && Math.abs(turn) < PIXELS_A_LINE;
  lens.zoomBy(Math.exp(-turn / (isPinch ? PINCH : WHEEL)), pointOf(event));
}
