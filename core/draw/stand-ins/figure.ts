import type { Vector } from '../../project/catalogue.js';
import { IDENTITY, multiply, transformPoint, type Matrix } from '../../scene/matrix.js';
import type { StandInNode } from '../../scene/scene.js';
import type { DrawContext } from '../context.js';
import { Pen } from '../pen.js';
import { within } from '../placing.js';
import { isBlinking, paintFeatures } from './features.js';
import { HAIRSTYLES, paintFrontHair } from './hair.js';
import { paintLettering, paintTag } from './lettering.js';
import { moodNamed } from './moods.js';
import { BRIGHTS, HAIR_COLOURS, INK, LINE_WIDTH, PAPER, pick, SKIN_COLOURS, TROUSER_COLOURS } from './palette.js';
import { poseOf, type Joint } from './pose.js';
import type { Setting } from './setting.js';

/** A 表情 that lies on a figure's face. The figure paints it in place of its own features, so that it can speak. */
export interface WornFace {
  readonly node: StandInNode;
  /** From the face's coordinates to those of the place where it is worn. */
  readonly matrix: Matrix;
}

const SIDES = [
  { side: 1, hand: 'leftHand', foot: 'leftFoot' },
  { side: -1, hand: 'rightHand', foot: 'rightFoot' },
] as const;

export function paintFigure(context: DrawContext, node: StandInNode, setting: Setting, worn?: WornFace): void {
  const { template } = node;
  const pen = new Pen(context);
  const pose = poseOf(node, setting.unit, setting.atMs);
  const shirt = pick(BRIGHTS, template, 'shirt');
  const skin = pick(SKIN_COLOURS, template, 'skin');
  const hair = pick(HAIR_COLOURS, template, 'hair');
  const hairstyle = pick(HAIRSTYLES, template, 'hairstyle');
  const ink = (colour: string): Pen => pen.fill(colour).stroke(INK, LINE_WIDTH);

  const at = ({ matrix, opacity }: Joint, paint: () => void): void =>
    within(context, matrix, () => {
      context.globalAlpha *= opacity;
      paint();
    });
  /** An arm or a leg. It bends through a point that turns with its end. */
  const join = (root: Vector, end: Joint, bend: Vector, colour: string, width: number): void =>
    at({ ...end, matrix: IDENTITY }, () => {
      const [x, y] = transformPoint(end.matrix, [0, 0]);
      pen.line(transformPoint(pose.body.matrix, root), [...transformPoint(end.matrix, bend), x, y]);
      pen.stroke(INK, width + 2 * LINE_WIDTH).stroke(colour, width);
    });

  // The shadow goes as the figure falls over, since it would stand on end.
  const [across, down] = node.matrix;
  at({ matrix: IDENTITY, opacity: Math.max(0, 1 - (3 * Math.abs(down)) / Math.hypot(across, down)) }, () =>
    pen.oval(0, 228, 92, 13).fill('#1E163026'),
  );
  at(pose.head, () => hairstyle.back?.(pen, hair, shirt));
  for (const { side, hand, foot } of SIDES) {
    join([side * 34, 70], pose[foot], [0, -44], pick(TROUSER_COLOURS, template, 'trousers'), 34);
    at(pose[foot], () => {
      pen.rounded(side * 7 - 33, -16, 66, 30, [20, 20, 9, 9]);
      ink(PAPER);
    });
    join([side * 46, -76], pose[hand], [side * -12, -58], shirt, 28);
  }
  at(pose.body, () => {
    pen.shape([0, -112], [58, -112, 66, -50], [78, 66], [80, 92, 54, 92], [-54, 92], [-80, 92, -78, 66], [-66, -50], [-58, -112, 0, -112]); // prettier-ignore
    ink(shirt);
    pen.oval(0, -102, 40, 22);
    ink(PAPER);
    paintLettering(context, node.name, [0, -12], { size: 46, colour: INK, room: [118, 104] });
  });
  at(pose.head, () => {
    for (const { side } of SIDES) {
      pen.oval(side * 85, 18, 13, 15);
      ink(skin);
    }
    pen.oval(0, 0, 86, 78);
    ink(skin);
    paintFrontHair(pen, hairstyle, hair);
  });
  const mood = moodNamed(worn?.node.form, worn?.node.name, node.action?.name, node.form);
  at({ ...pose.face, matrix: worn ? multiply(pose.face.matrix, worn.matrix) : pose.face.matrix }, () =>
    paintFeatures(context, { mood, blinking: isBlinking(node.name, setting.atMs), speakingMs: node.speakingMs }),
  );
  for (const { side, hand } of SIDES) {
    at(pose[hand], () => {
      pen.oval(side * -17, -3, 9);
      ink(skin);
      pen.oval(0, 3, 19, 21);
      ink(skin);
    });
  }

  const texts = [node, ...node.parts.filter(({ opacity }) => opacity > 0)].map(({ text }) => text).filter(Boolean);
  if (texts.length > 0) {
    paintTag(context, texts.join('\n'), [0, 124], {
      size: 28,
      room: [220, 104],
      colour: INK,
      ground: PAPER,
      border: INK,
    });
  }
}
