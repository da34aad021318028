// The parts of a frame that every screen shows, and that an app's own buttons leave free.
import { centredBox } from '../film/stand-in-layout.js';
import type { Box, Vector } from '../project/catalogue.js';

export interface SafeAreas {
  readonly action: Box;
  readonly title: Box;
  /** Where short-video apps tend to put their title, their buttons and their caption. Only an upright frame has any. */
  readonly covered: readonly Box[];
}

export function safeAreasOf([width, height]: Vector): SafeAreas {
  const share = (x: number, y: number, across: number, down: number): Box => ({
    x: (x - 0.5) * width,
    y: (y - 0.5) * height,
    width: across * width,
    height: down * height,
  });
  return {
    action: centredBox(0.93 * width, 0.93 * height),
    title: centredBox(0.9 * width, 0.9 * height),
    covered: height > 1.5 * width ? [share(0, 0, 1, 0.1), share(0.86, 0.4, 0.14, 0.4), share(0, 0.8, 1, 0.2)] : [],
  };
}
