import type { ConstraintData, IkData, PathData, PhysicsData, TransformData } from '../rig/data.js';
import type { Bones } from './bones.js';
import { Names } from './names.js';
import { Place } from './place.js';
import type { Slots } from './slots.js';

export const CONSTRAINT_KINDS = ['ik', 'transform', 'path', 'physics'] as const;
type Kind = (typeof CONSTRAINT_KINDS)[number];

export interface Constraints {
  readonly list: readonly ConstraintData[];
  readonly names: Readonly<Record<Kind, Names>>;
  /** The physics constraints that follow an animation's keys for all of them, for one field or for `reset`. */
  following(field: string): number[];
}

/** Finer steps change nothing that shows, and cost time in every frame. */
const MOST_PHYSICS_FPS = 1000;

type Switches = Pick<IkData, 'bend' | 'compress' | 'stretch'>;
type Mixes = Omit<TransformData, 'is' | 'target' | 'offset' | 'local' | 'relative'>;

// A constraint and its keys spell these alike, and their order is that of the rig's FIELDS and CHOICES.
export const ikMixesAt = (place: Place): Pick<IkData, 'mix' | 'softness'> => place.fields({ mix: 1, softness: 0 });

export const ikSwitchesAt = (place: Place): Switches => ({
  bend: place.at('bendPositive').flag(true) ? 1 : -1,
  compress: Number(place.at('compress').flag()),
  stretch: Number(place.at('stretch').flag()),
});

export function pathMixesAt(place: Place): Pick<PathData, 'mixRotate' | 'mixX' | 'mixY'> {
  const { mixRotate, mixX } = place.fields({ mixRotate: 1, mixX: 1 });
  return { mixRotate, mixX, mixY: place.at('mixY').number(mixX) };
}

export function transformMixesAt(place: Place): Mixes {
  const mixScaleX = place.at('mixScaleX').number(1);
  return { ...pathMixesAt(place), mixScaleX, ...place.fields({ mixScaleY: mixScaleX, mixShearY: 1 }) };
}

function ikAt(place: Place, moved: readonly number[], bones: Bones): IkData {
  const [upper, lower] = moved;
  if (upper === undefined || moved.length > 2) place.at('bones').fail('IK 约束只能带动一根或两根骨骼');
  if (lower !== undefined && !isBelow(bones, lower, upper)) {
    place.at('bones').item(1).fail('IK 约束的第二根骨骼应该是第一根的下级');
  }
  const target = bones.names.named(place.at('target'));
  return { is: 'ik', target, uniform: place.at('uniform').flag(), ...ikMixesAt(place), ...ikSwitchesAt(place) };
}

function isBelow({ list }: Bones, bone: number, ancestor: number | undefined): boolean {
  for (let above = list[bone]?.parent; above !== undefined; above = list[above]?.parent) {
    if (above === ancestor) return true;
  }
  return false;
}

const transformAt = (place: Place, bones: Bones): TransformData => ({
  is: 'transform',
  target: bones.names.named(place.at('target')),
  offset: place.fields({ rotation: 0, x: 0, y: 0, scaleX: 0, scaleY: 0, shearY: 0 }),
  local: place.at('local').flag(),
  relative: place.at('relative').flag(),
  ...transformMixesAt(place),
});

const pathAt = (place: Place, slots: Slots): PathData => ({
  is: 'path',
  slot: slots.names.named(place.at('target')),
  positionMode: place.at('positionMode').oneOf(['percent', 'fixed']),
  spacingMode: place.at('spacingMode').oneOf(['length', 'fixed', 'percent', 'proportional']),
  rotateMode: place.at('rotateMode').oneOf(['tangent', 'chain', 'chainScale']),
  ...place.fields({ rotation: 0, position: 0, spacing: 0 }),
  ...pathMixesAt(place),
});

const physicsAt = (place: Place): PhysicsData => ({
  is: 'physics',
  affects: place.fields({ x: 0, y: 0, rotate: 0, scaleX: 0, shearX: 0 }),
  fps: place.at('fps').whole(1, MOST_PHYSICS_FPS, 60),
  mass: place.at('mass').positive(1),
  ...place.fields({ limit: 5000, inertia: 1, strength: 100, damping: 1, wind: 0, gravity: 0, mix: 1 }),
});

function constraintAt(place: Place, kind: Kind, bones: Bones, slots: Slots): ConstraintData {
  const listed = kind === 'physics' ? [place.at('bone')] : place.at('bones').items();
  const moved = listed.map((bone) => bones.names.named(bone));
  const common = { name: place.at('name').text(), bones: moved, skinOnly: place.at('skin').flag() };
  if (kind === 'ik') return { ...common, ...ikAt(place, moved, bones) };
  if (kind === 'transform') return { ...common, ...transformAt(place, bones) };
  return { ...common, ...(kind === 'path' ? pathAt(place, slots) : physicsAt(place)) };
}

export function readConstraints(root: Place, bones: Bones, slots: Slots): Constraints {
  const names = {
    ik: new Names('IK 约束'),
    transform: new Names('变换约束'),
    path: new Names('路径约束'),
    physics: new Names('物理约束'),
  };
  const lists = CONSTRAINT_KINDS.map((kind) => root.at(kind));
  const read = Place.each(lists, (list) =>
    Place.each(list.items(), (place) => ({
      place,
      order: place.at('order').number(0),
      data: constraintAt(place, list.key as Kind, bones, slots),
    })),
  )
    .flat()
    .sort((a, b) => a.order - b.order);
  read.forEach(({ place, data }, index) => names[data.is].declare(place.at('name'), index));
  return {
    list: read.map(({ data }) => data),
    names,
    following: (field) =>
      read.flatMap(({ place, data }, index) =>
        data.is === 'physics' && (field === 'reset' || place.at(`${field}Global`).flag()) ? [index] : [],
      ),
  };
}
