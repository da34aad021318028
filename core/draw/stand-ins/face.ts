import type { StandInNode } from '../../scene/scene.js';
import type { DrawContext } from '../context.js';
import { Pen } from '../pen.js';
import { movedTo, within } from '../placing.js';
import { isBlinking, paintFeatures } from './features.js';
import { paintTag } from './lettering.js';
import { moodNamed } from './moods.js';
import { INK, LINE_WIDTH, PAPER } from './palette.js';
import type { Setting } from './setting.js';

/** A 表情 that no figure wears is a round sticker with its name. */
export function paintLoneFace(context: DrawContext, node: StandInNode, { atMs }: Setting): void {
  new Pen(context).oval(0, 0, 53).fill('#FFDF80').stroke(INK, LINE_WIDTH);
  const mood = moodNamed(node.form, node.name);
  within(context, movedTo([0, -10], 0.66), () =>
    paintFeatures(context, { mood, blinking: isBlinking(node.name, atMs), speakingMs: node.speakingMs }),
  );
  paintTag(context, node.name, [0, 70], { size: 22, room: [150, 30], colour: INK, ground: PAPER, border: INK });
}
