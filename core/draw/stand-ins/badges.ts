// What only a preview shows. It all shares one look, so that nobody takes it for a part of the film.
import { unitOf } from '../../film/stand-in-layout.js';
import type { Vector } from '../../project/catalogue.js';
import type { InsetNode, Scene, StandInPart } from '../../scene/scene.js';
import type { DrawContext } from '../context.js';
import { Pen } from '../pen.js';
import { movedTo, within } from '../placing.js';
import { paintLettering, paintTag, type Tag } from './lettering.js';
import { PAPER } from './palette.js';

const BADGE: Tag = { size: 26, room: [300, 34], colour: PAPER, ground: '#2A2338B8' };
const MOST_SOUNDS = 6;

/** Names whichever of a form, an action and so on there are. */
export function paintBadge(
  context: DrawContext,
  names: readonly (string | undefined)[],
  place: Vector,
  align?: number,
): void {
  const text = names.filter(Boolean).join(' · ');
  if (text) paintTag(context, text, place, { ...BADGE, align });
}

/** A pin with its point on the part. It is small enough to vanish behind a figure that stands there. */
export function paintPin(context: DrawContext, { name, opacity }: StandInPart, place: Vector): void {
  within(context, movedTo(place), () => {
    context.globalAlpha *= opacity * 0.8;
    new Pen(context)
      .shape([0, 0], [-13, -16, -13, -25], [-12, -38, 0, -38], [12, -38, 13, -25], [13, -16, 0, 0])
      .fill('#E8685D')
      .stroke(PAPER, 2.5)
      .oval(0, -25, 4.5)
      .fill(PAPER);
    paintTag(context, name, [0, 24], { ...BADGE, size: 22, room: [130, 30], ground: '#2A233880' });
  });
}

/** Lists the playing sounds down from the frame's top right corner. */
export function paintSoundBadges(context: DrawContext, { sounds, size }: Scene): void {
  const names = sounds.map(({ name, form }) => (form ? `${name} · ${form}` : name));
  if (names.length > MOST_SOUNDS) names.splice(MOST_SOUNDS - 1, Infinity, `+${names.length - MOST_SOUNDS + 1}`);
  within(context, movedTo([size[0] / 2, -size[1] / 2], unitOf(size)), () =>
    names.forEach((name, index) =>
      paintTag(context, `♪ ${name}`, [-36, 62 + index * 56], { ...BADGE, size: 30, room: [460, 40], align: 1 }),
    ),
  );
}

/** A 画中画 with nothing to show would be lost on an empty stage. */
export function paintEmptyScreen(context: DrawContext, { name, box }: InsetNode): void {
  const unit = unitOf([box.width, box.height]);
  new Pen(context)
    .box(box)
    .fill('#211C2B')
    .stroke('#6F6684', 8 * unit);
  const centre: Vector = [box.x + box.width / 2, box.y + box.height / 2];
  paintLettering(context, name, centre, { size: 120 * unit, colour: '#9C93B0', room: [box.width * 0.8, 300 * unit] });
}
