// What can be dragged in the picture of an effect, and what a drag writes.
import type { JSONPath } from 'jsonc-parser';
import { shortDegrees } from '../../math/portable.js';
import type { Collider, Emitter, ParticleFile, ParticleSystem, Point, Travel } from '../../particles/data.js';
import { compose, invert, radians, transformPoint, type Matrix } from '../../scene/matrix.js';

export interface Selection {
  readonly list: 'systems' | 'colliders' | 'paths';
  readonly index: number;
}

export type Setting = [path: JSONPath, value: number | Point];

export interface Handle {
  /** Left out for the background and the reference character. */
  readonly owner?: Selection;
  readonly role: 'move' | 'shape';
  readonly at: Point;
  /** The value that it chiefly stands for. */
  readonly path: JSONPath;
  /** What to write when it is brought to a point. `coarse` asks for round steps. */
  readonly dragTo: (point: Point, coarse: boolean) => Setting[];
}

/** In pixels of the screen, from an object's centre. */
export const [AIM_REACH, SPREAD_REACH, TURN_REACH] = [72, 52, 96];
const [LENGTH_STEP, ANGLE_STEP] = [10, 15];

export const isSame = (one?: Selection, other?: Selection): boolean =>
  one !== undefined && one.list === other?.list && one.index === other.index;

const rounded = (value: number, step: number): number => Math.round(value / step) * step + 0;
const lengthOf = (value: number, coarse: boolean): number => rounded(value, coarse ? LENGTH_STEP : 1);
const angleOf = (degrees: number, coarse: boolean): number => rounded(shortDegrees(degrees), coarse ? ANGLE_STEP : 1);
const headingOf = ([x, y]: Point): number => (Math.atan2(y, x) * 180) / Math.PI;

export const polar = (reach: number, degrees: number): Point => [
  reach * Math.cos(radians(degrees)),
  reach * Math.sin(radians(degrees)),
];

/** Handles stay where a traveller sets out, since a moving one could not be caught. */
export function startOf(file: ParticleFile, { position, follow }: { position: Point; follow: Travel }): Point {
  const [x, y] = file.paths.find(({ name }) => name === follow.path)?.points[0] ?? [0, 0];
  return [position[0] + x, position[1] + y];
}

function mover(path: JSONPath, value: Point, at = value, role: Handle['role'] = 'move'): Handle {
  const along = (point: Point, axis: 0 | 1, coarse: boolean): number =>
    lengthOf(value[axis] + point[axis] - at[axis], coarse);
  return { role, at, path, dragTo: (point, coarse) => [[path, [along(point, 0, coarse), along(point, 1, coarse)]]] };
}

type Shaping = [at: Point, key: string, valuesAt: (local: Point, coarse: boolean) => Record<string, number>];

function shapings(body: Emitter | Collider, zoom: number): Shaping[] {
  const { shape, width, height, radius, rotation } = body;
  const across = (half: number, coarse: boolean): number => Math.max(1, lengthOf(2 * Math.abs(half), coarse));
  const reach = (local: Point, coarse: boolean): number => lengthOf(Math.hypot(...local), coarse);
  const inner = 'innerRadius' in body && shape === 'ring' ? body.innerRadius : 0;
  const turn: Shaping = [
    [(shape === 'plane' ? 0 : width / 2) + TURN_REACH / zoom, 0],
    'rotation',
    (local, coarse): Record<string, number> => ({ rotation: angleOf(rotation + headingOf(local), coarse) }),
  ];
  const outer: Shaping = [
    polar(radius, 45),
    'radius',
    (local, coarse): Record<string, number> => ({ radius: Math.max(1, inner, reach(local, coarse)) }),
  ];
  switch (shape) {
    case 'point':
      return [];
    case 'plane':
      return [turn];
    case 'line':
      return [turn, [[width / 2, 0], 'width', ([x], coarse): Record<string, number> => ({ width: across(x, coarse) })]];
    case 'rectangle': {
      const corner: Shaping[2] = ([x, y], coarse) => ({ width: across(x, coarse), height: across(y, coarse) });
      return [turn, [[width / 2, height / 2], 'width', corner]];
    }
    case 'circle':
      return [outer];
    case 'ring': {
      const hole: Shaping[2] = (local, coarse) => ({ innerRadius: Math.min(radius, reach(local, coarse)) });
      return [outer, [polar(inner, 135), 'innerRadius', hole]];
    }
  }
}

function aimings({ direction, spread, outward }: Emitter, zoom: number): Shaping[] {
  const aim: Shaping[2] = (local, coarse) => ({ direction: angleOf(headingOf(local), coarse) });
  const fan: Shaping[2] = (local, coarse) => ({ spread: 2 * Math.abs(angleOf(headingOf(local) - direction, coarse)) });
  if (outward) return [];
  return [
    [polar(AIM_REACH / zoom, direction), 'direction', aim],
    [polar(SPREAD_REACH / zoom, direction + spread / 2), 'spread', fan],
  ];
}

function shapers(base: JSONPath, placing: Matrix, all: readonly Shaping[]): Handle[] {
  return all.map(([at, key, valuesAt]) => ({
    role: 'shape',
    at: transformPoint(placing, at),
    path: [...base, key],
    dragTo: (point, coarse) =>
      Object.entries(valuesAt(transformPoint(invert(placing), point), coarse)).map(([name, value]) => [
        [...base, name],
        value,
      ]),
  }));
}

function bodyHandles(file: ParticleFile, base: JSONPath, body: Emitter | Collider, zoom: number): Handle[] {
  const centre = startOf(file, body);
  const all = [...shapings(body, zoom), ...('direction' in body ? aimings(body, zoom) : [])];
  return [
    mover([...base, 'position'], body.position, centre),
    ...shapers(base, compose(centre, body.rotation, [1, 1]), all),
  ];
}

export const attracts = ({ forces: { attraction } }: ParticleSystem): boolean =>
  attraction.strength !== 0 || attraction.swirl !== 0;

function pathHandles(base: JSONPath, points: readonly Point[]): Handle[] {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const at: Point = [mean(0), mean(1)];
  const path = [...base, 'points'];
  const dragTo: Handle['dragTo'] = (point, coarse) => {
    const [dx, dy] = [lengthOf(point[0] - at[0], coarse), lengthOf(point[1] - at[1], coarse)];
    return points.map(([x, y], index) => [
      [...path, index],
      [x + dx, y + dy],
    ]);
  };
  return [
    { role: 'move', at, path, dragTo },
    ...points.map((point, index) => mover([...path, index], point, point, 'shape')),
  ];
}

/** The one that moves the whole object is first. */
export function handlesOfObject(file: ParticleFile, owner: Selection, zoom: number): Handle[] {
  const { list, index } = owner;
  const [system, collider, path] = [file.systems[index], file.colliders[index], file.paths[index]];
  const handles: Handle[] = [];
  if (list === 'systems' && system) {
    handles.push(...bodyHandles(file, [list, index, 'emitter'], system.emitter, zoom));
    const { position } = system.forces.attraction;
    if (attracts(system))
      handles.push(mover([list, index, 'forces', 'attraction', 'position'], position, position, 'shape'));
  } else if (list === 'colliders' && collider) handles.push(...bodyHandles(file, [list, index], collider, zoom));
  else if (list === 'paths' && path) handles.push(...pathHandles([list, index], path.points));
  return handles.map((handle) => ({ ...handle, owner }));
}

/** What is hidden or switched off shows only while it is chosen. */
export function shownObjects(file: ParticleFile, selected: Selection | undefined): Selection[] {
  const shown = {
    paths: file.paths.map(() => true),
    colliders: file.colliders.map(({ enabled }) => enabled),
    systems: file.systems.map(({ visible }) => visible),
  };
  return (['paths', 'colliders', 'systems'] as const).flatMap((list) =>
    shown[list].flatMap((isOn, index) => (isOn || isSame(selected, { list, index }) ? [{ list, index }] : [])),
  );
}

/** From back to front: one for each object, and all of the chosen one's. */
export function handlesOf(file: ParticleFile, selected: Selection | undefined, zoom: number): Handle[] {
  const { background, reference } = file.editor;
  const others = shownObjects(file, selected).filter((owner) => !isSame(owner, selected));
  const [own, ...shaping] = selected ? handlesOfObject(file, selected, zoom) : [];
  return [
    ...(background.picture?.file ? [mover(['editor', 'background', 'position'], background.position)] : []),
    ...(reference.character === '' ? [] : [mover(['editor', 'reference', 'position'], reference.position)]),
    ...others.flatMap((owner) => handlesOfObject(file, owner, zoom).slice(0, 1)),
    ...shaping,
    ...(own ? [own] : []),
  ];
}

/** The nearest within reach, and of those that share a point the front one. */
export function handleAt(handles: readonly Handle[], [x, y]: Point, reach: number): Handle | undefined {
  const distance = ({ at }: Handle): number => Math.hypot(at[0] - x, at[1] - y);
  return handles
    .filter((handle) => distance(handle) <= reach)
    .sort((a, b) => distance(b) - distance(a))
    .at(-1);
}
