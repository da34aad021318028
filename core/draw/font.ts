import type { DrawContext } from './context.js';

const FAMILIES = '"Juben Sans", "Noto Sans SC", "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", sans-serif';

/** How far the baseline lies below the middle of a Han character, in ems. Canvases disagree on where `middle` is. */
export const BASELINE = 0.37;

export function setFont(context: DrawContext, size: number): void {
  context.font = `bold ${size}px ${FAMILIES}`;
  context.textAlign = 'left';
  context.textBaseline = 'alphabetic';
  // A system that hints fonts rounds each glyph's width, and would break lines at other places than an export does.
  context.textRendering = 'geometricPrecision';
}
