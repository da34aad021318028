// Turns a step of physics into lines and labels in screen pixels, so that no zoom changes their weight.
import type { ActorId } from '../../film/film.js';
import type { Box, Vector } from '../../project/catalogue.js';
import { boxAround, cornersOf } from '../../scene/bounds.js';
import { transformDirection, transformPoint, type Matrix } from '../../scene/matrix.js';
import type { PhysicsDebug } from '../../scene/physics/participant.js';
import type { Ink, Layer } from './layers.js';
import { arcOf, outlineOfShape } from './outlines.js';

export interface Mark {
  readonly ink: Ink;
  /** An area is closed and tinted, and a dot has one point. */
  readonly style: 'area' | 'line' | 'dashed' | 'bone' | 'dot';
  readonly points: readonly Vector[];
  /** Set on what belongs to another actor than the selected one. */
  readonly isFaint?: boolean;
}

export interface Label {
  readonly ink: Ink;
  readonly text: string;
  readonly box: Box;
}

export interface Sight {
  /** From the stage to the screen, whose origin is its top left corner. */
  readonly toScreen: Matrix;
  readonly size: Vector;
  readonly layers: readonly Layer[];
  /** Whether an actor is the selected one, or a child of it. */
  readonly isSelected?: (actor: ActorId) => boolean;
}

export const LABEL_SIZE = 10;
const MOST_LABELS = 12;
const [FAN_RADIUS, RING_RADIUS, BARB] = [9, 2, 4];

const moved = ([x, y]: Vector, angle: number, by: number): Vector => [
  x + by * Math.cos(angle),
  y + by * Math.sin(angle),
];

const overlap = (a: Box, b: Box): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

/** Impulses run from a box's weight to a crash a thousand times that, so the scale is logarithmic. */
const arrowLengthOf = (impulse: number): number => Math.min(48, 4 + 10 * Math.log10(1 + impulse / 5));

const inkOfBone = (weight: number): Ink => (weight < 0.005 ? 'animation' : weight > 0.995 ? 'physics' : 'both');

function labelAt([x, y]: Vector, ink: Ink, text: string): Label {
  return {
    ink,
    text,
    box: { x: x + 4, y: y - LABEL_SIZE / 2, width: 0.62 * LABEL_SIZE * text.length + 2, height: LABEL_SIZE },
  };
}

/** The first labels that fit on the screen and lie on no earlier one. */
function thinned(labels: readonly Label[], [width, height]: Vector): Label[] {
  const kept: Label[] = [];
  for (const label of labels) {
    const { box } = label;
    const fits = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    if (fits && !kept.some((other) => overlap(other.box, box)) && kept.push(label) === MOST_LABELS) break;
  }
  return kept;
}

/** The marks are from back to front. What is off screen is left out. */
export function marksOf(physics: PhysicsDebug, sight: Sight): { marks: Mark[]; labels: Label[] } {
  const { toScreen, size, layers } = sight;
  const at = (point: Vector): Vector => transformPoint(toScreen, point);
  const headingOf = (direction: Vector): number => {
    const [x, y] = transformDirection(toScreen, direction);
    return Math.atan2(y, x);
  };
  const towards = (angle: number): number => headingOf([Math.cos(angle), Math.sin(angle)]);
  const [a, b, c, d] = toScreen;
  const scale = Math.max(Math.hypot(a, b), Math.hypot(c, d));
  const actors = [...physics.colliders.map(({ owner }) => owner), ...physics.bones.map(({ actor }) => actor)];
  // Selecting something that has no marks would only fade them all.
  const isSelected = sight.isSelected && actors.some(sight.isSelected) ? sight.isSelected : undefined;
  const isFaint = (actor: ActorId): boolean => !!isSelected && !isSelected(actor);
  const marks: Mark[] = [];
  const labels: Label[] = [];

  if (layers.includes('boxes'))
    for (const { bounds, owner } of physics.colliders) {
      const corners = cornersOf(bounds).map(at);
      marks.push({
        ink: 'box',
        style: 'dashed',
        points: [...corners, ...corners.slice(0, 1)],
        isFaint: isFaint(owner),
      });
    }
  if (layers.includes('colliders'))
    for (const { shape, kind, isAsleep, owner } of physics.colliders) {
      const points = outlineOfShape(shape, scale).map(at);
      marks.push({ ink: isAsleep ? 'asleep' : kind, style: 'area', points, isFaint: isFaint(owner) });
    }
  if (layers.includes('joints'))
    for (const { point, angle, limits } of physics.joints) {
      const centre = at(point);
      if (limits) {
        const fan = arcOf([0, 0], 1, limits[0], limits[1] - limits[0], FAN_RADIUS);
        const rim = fan.map((direction) => moved(centre, headingOf(direction), FAN_RADIUS));
        marks.push({ ink: 'joint', style: 'area', points: [centre, ...rim] });
      }
      marks.push(
        { ink: 'joint', style: 'line', points: [centre, moved(centre, towards(angle), FAN_RADIUS + 3)] },
        { ink: 'joint', style: 'area', points: arcOf(centre, RING_RADIUS, 0, 2 * Math.PI) },
      );
    }
  if (layers.includes('bones'))
    for (const { actor, from, to, weight } of physics.bones) {
      const ink = inkOfBone(weight);
      marks.push({ ink, style: 'bone', points: [at(from), at(to)], isFaint: isFaint(actor) });
      if (ink === 'both' && isSelected?.(actor))
        labels.push(labelAt(at([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]), ink, `${Math.round(100 * weight)}%`));
    }
  if (layers.includes('rays'))
    for (const { from, to, hit, normal } of physics.rays) {
      marks.push({ ink: hit ? 'hit' : 'miss', style: hit ? 'line' : 'dashed', points: [at(from), at(hit ?? to)] });
      if (!hit) continue;
      marks.push({ ink: 'hit', style: 'dot', points: [at(hit)] });
      // A short stretch of the ground shows the slope that the ray found.
      const along = normal && headingOf([-normal[1], normal[0]]);
      if (along !== undefined)
        marks.push({ ink: 'hit', style: 'line', points: [moved(at(hit), along, -7), moved(at(hit), along, 7)] });
    }
  if (layers.includes('contacts'))
    for (const { point, normal, impulse } of physics.contacts.toSorted((one, other) => other.impulse - one.impulse)) {
      const [from, heading] = [at(point), headingOf(normal)];
      marks.push({ ink: 'contact', style: 'dot', points: [from] });
      if (impulse < 0.5) continue;
      const tip = moved(from, heading, arrowLengthOf(impulse));
      const points = [from, tip, moved(tip, heading + 2.6, BARB), tip, moved(tip, heading - 2.6, BARB)];
      marks.push({ ink: 'contact', style: 'line', points });
      labels.push(labelAt(tip, 'contact', String(Math.round(impulse))));
    }

  const screen = { x: 0, y: 0, width: size[0], height: size[1] };
  return { marks: marks.filter(({ points }) => overlap(boxAround(points), screen)), labels: thinned(labels, size) };
}
