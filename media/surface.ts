// Keeps canvases as sharp as the screen, and no larger.
import { signal, useSignal, type ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** It changes when the window is zoomed or moves to another screen. */
export const pixelRatio = signal(devicePixelRatio);

function watchPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchPixelRatio, { once: true });
}
watchPixelRatio();

/** The room inside an element, in whole CSS pixels. It is 0 by 0 until the element is laid out. */
export function useSize(element: RefObject<Element | null>): ReadonlySignal<Size> {
  const size = useSignal<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      size.value = { width: Math.floor(entry.contentRect.width), height: Math.floor(entry.contentRect.height) };
    });
    if (element.current) observer.observe(element.current);
    return (): void => observer.disconnect();
  }, [element, size]);
  return size;
}

/** Gives a canvas its displayed size. Resizing clears it, so that is done only when the size has changed. */
export function contextOf(canvas: HTMLCanvasElement, { width, height }: Size): CanvasRenderingContext2D | null {
  const [across, down] = [Math.round(width * pixelRatio.value), Math.round(height * pixelRatio.value)];
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  return across > 0 && down > 0 ? canvas.getContext('2d') : null;
}

/** The largest size of a frame's shape that fits in some room. */
export function fitted([width, height]: readonly [number, number], room: Size): Size {
  const scale = Math.min(room.width / width, room.height / height);
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}
