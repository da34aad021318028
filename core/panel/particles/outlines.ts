// The lines that show where emitters, colliders and paths are.
import { centredBox } from '../../film/stand-in-layout.js';
import type { Collider, Emitter, ParticleFile, ParticlePath, ParticleSystem, Point } from '../../particles/data.js';
import { Journey } from '../../particles/simulation/journey.js';
import { Route } from '../../particles/simulation/route.js';
import { cornersOf } from '../../scene/bounds.js';
import { compose, transformPoint } from '../../scene/matrix.js';
import {
  AIM_REACH,
  attracts,
  polar,
  shownObjects,
  SPREAD_REACH,
  startOf,
  TURN_REACH,
  type Selection,
} from './handles.js';

export interface Outline {
  readonly points: readonly Point[];
  /** It only explains a handle, and shows while its object is chosen. */
  readonly isAid?: boolean;
}

const ARC_PIECES = 64;
/** In pixels of the screen. */
const [ENDLESS, HATCH] = [8000, 10];
const HATCHES = 12;
const CENTRE: Point = [0, 0];

const arc = (radius: number, from = 0, sweep = 360): Point[] =>
  Array.from({ length: ARC_PIECES + 1 }, (_, i) => polar(radius, from + (sweep * i) / ARC_PIECES));

const level = (half: number): Point[] => [
  [-half, 0],
  [half, 0],
];

/** Strokes under a plane's middle show which side is solid. */
const hatching = (size: number): Point[][] =>
  Array.from({ length: HATCHES }, (_, i) => (i - HATCHES / 2 + 1) * size).map((x) => [
    [x, 0],
    [x - size, size],
  ]);

function shapeOf(body: Emitter | Collider, zoom: number): Point[][] {
  switch (body.shape) {
    case 'point':
      return [];
    case 'plane':
      return [level(ENDLESS / zoom), ...hatching(HATCH / zoom)];
    case 'line':
      return [level(body.width / 2)];
    case 'rectangle': {
      const corners = cornersOf(centredBox(body.width, body.height));
      return [[...corners, ...corners.slice(0, 1)]];
    }
    case 'circle':
      return [arc(body.radius)];
    case 'ring':
      return [arc(body.radius), arc(body.innerRadius)];
  }
}

function aidsOf(body: Emitter | Collider, zoom: number): Point[][] {
  const aids: Point[][] = [];
  if (body.shape === 'line' || body.shape === 'rectangle')
    aids.push([polar(body.width / 2, 0), polar(body.width / 2 + TURN_REACH / zoom, 0)]);
  if ('direction' in body && !body.outward) {
    const { direction, spread } = body;
    aids.push([CENTRE, polar(AIM_REACH / zoom, direction)]);
    aids.push([CENTRE, ...arc(SPREAD_REACH / zoom, direction - spread / 2, spread), CENTRE]);
  }
  return aids;
}

const placed = (lines: readonly Point[][], at: Point, rotation: number, isAid: boolean): Outline[] =>
  lines.map((line) => ({ isAid, points: line.map((point) => transformPoint(compose(at, rotation, [1, 1]), point)) }));

/** A traveller is drawn where it is now, and as an aid under its handles, where it sets out. */
function bodyOutlines(
  file: ParticleFile,
  body: Emitter | Collider,
  journey: Journey,
  zoom: number,
  seconds: number,
): Outline[] {
  const [shape, start] = [shapeOf(body, zoom), startOf(file, body)];
  journey.seek(seconds);
  return [
    ...placed(shape, [journey.x, journey.y], body.rotation, false),
    ...placed([...(body.follow.path === '' ? [] : shape), ...aidsOf(body, zoom)], start, body.rotation, true),
  ];
}

function attractionOutlines(system: ParticleSystem): Outline[] {
  const { position, radius } = system.forces.attraction;
  return attracts(system) && radius > 0 ? placed([arc(radius)], position, 0, true) : [];
}

/** `seconds` are on the effect's own clock. */
export function outlinesOf(file: ParticleFile, { list, index }: Selection, zoom: number, seconds: number): Outline[] {
  const [system, collider, path] = [file.systems[index], file.colliders[index], file.paths[index]];
  if (list === 'systems' && system)
    return [
      ...bodyOutlines(file, system.emitter, Journey.ofEmitter(file, system), zoom, seconds),
      ...attractionOutlines(system),
    ];
  if (list === 'colliders' && collider)
    return bodyOutlines(file, collider, Journey.ofCollider(file, collider), zoom, seconds);
  return list === 'paths' && path ? [{ points: new Route(path).outline() }] : [];
}

/** The index of the end of the first piece of a line that passes within reach, or -1. */
function pieceNear(line: readonly Point[], [x, y]: Point, reach: number): number {
  return line.findIndex(([toX, toY], index) => {
    if (index === 0) return false;
    const [fromX, fromY] = line[index - 1] as Point;
    const [dx, dy] = [toX - fromX, toY - fromY];
    const share = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(fromX + share * dx - x, fromY + share * dy - y) <= reach;
  });
}

/** The front object whose outline passes near a point. */
export function objectAt(
  file: ParticleFile,
  selected: Selection | undefined,
  point: Point,
  reach: number,
  seconds = 0,
): Selection | undefined {
  return shownObjects(file, selected).findLast((owner) =>
    outlinesOf(file, owner, 1, seconds).some(({ points, isAid }) => !isAid && pieceNear(points, point, reach) >= 0),
  );
}

/** The index that a new point takes, if it lies on the path. */
export function placeOnPath(path: ParticlePath, point: Point, reach: number): number | undefined {
  const line = new Route(path).outline();
  const piece = pieceNear(line, point, reach);
  if (piece < 0) return undefined;
  let passed = 0;
  for (const [x, y] of line.slice(0, piece)) {
    const isReached = (next?: Point): boolean => !!next && Math.hypot(next[0] - x, next[1] - y) < 1e-6;
    while (isReached(path.points[passed])) passed++;
  }
  return passed;
}
