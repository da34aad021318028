import type { Vector } from '../project/catalogue.js';
import type { TextNode } from '../scene/scene.js';
import type { DrawContext, Drawing } from './context.js';
import { BASELINE, setFont } from './font.js';
import { breakLines } from './line-breaking.js';
import { visibleBox } from './placing.js';

const LINE_HEIGHT = 1.35;
/** The share of the frame's width that a line may take, which keeps it inside the title-safe area. */
const SAFE_WIDTH = 0.9;
/** These marks leave the right half of their square blank, which would pull a centred line to the left. */
const HALF_BLANK_END = /[，。、；：！？」』）》】]$/;

/** Lays out the whole text, so that nothing moves while it is typed out. `origin` says where its origin lies. */
export function textDrawing(ruler: DrawContext, node: TextNode, frame: Vector, origin: 'centre' | 'bottom'): Drawing {
  const { text, fontSize, outlineWidth } = node;
  setFont(ruler, fontSize);
  const maxWidth = node.wrapWidth ?? frame[0] * SAFE_WIDTH - 2 * Math.max(0, outlineWidth - frame[0] * 0.02);
  const lines = breakLines(node.wholeText, maxWidth, (run) => ruler.measureText(run).width);
  const pitch = fontSize * LINE_HEIGHT;
  const height = lines.length * pitch;
  const top = origin === 'bottom' ? -height : -height / 2;
  const margin = outlineWidth + fontSize;
  const width = lines.reduce((widest, line) => Math.max(widest, line.width), 0) + 2 * margin;

  return {
    reach: { x: -width / 2, y: top - margin, width, height: height + 2 * margin },
    paint(context: DrawContext): void {
      const seen = visibleBox(context);
      const shown = lines
        .map((line, index) => ({
          typed: line.text.slice(0, Math.max(0, text.length - line.start)),
          x: (HALF_BLANK_END.test(line.text) ? fontSize / 4 : 0) - line.width / 2,
          y: top + (index + 0.5) * pitch + BASELINE * fontSize,
        }))
        .filter(({ typed, y }) => typed && y > seen.y - margin && y < seen.y + seen.height + margin);
      setFont(context, fontSize);
      if (outlineWidth > 0) {
        // A stroke straddles the edge, and the fill covers its inner half. All go first, so that none covers a letter.
        Object.assign(context, { strokeStyle: node.outlineColour, lineWidth: 2 * outlineWidth, lineJoin: 'round' });
        for (const { typed, x, y } of shown) context.strokeText(typed, x, y);
      }
      context.fillStyle = node.colour;
      for (const { typed, x, y } of shown) context.fillText(typed, x, y);
    },
  };
}
