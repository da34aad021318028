// The timelines that key numbers: which fields each sets, and how a key spells them.
import type { FIELDS } from '../rig/data.js';
import { ikMixesAt, pathMixesAt, transformMixesAt } from './constraints.js';
import type { Place } from './place.js';

type Thing = keyof typeof FIELDS;

/** A key's values by field, in the order of its curve's handles. */
export type KeyReader<Of extends Thing = Thing> = (key: Place) => Partial<Record<(typeof FIELDS)[Of][number], number>>;

const value = (key: Place, fallback = 0): number => key.at('value').number(fallback);

function light(place: Place, withAlpha: boolean): ReturnType<KeyReader<'slot'>> {
  const [red, green, blue, alpha] = place.colour();
  return withAlpha ? { red, green, blue, alpha } : { red, green, blue };
}

function dark(key: Place): ReturnType<KeyReader<'slot'>> {
  const [darkRed, darkGreen, darkBlue] = key.at('dark').colour();
  return { darkRed, darkGreen, darkBlue };
}

const kinds = <Of extends Thing>(readers: Record<string, KeyReader<Of>>): ReadonlyMap<string, KeyReader<Of>> =>
  new Map(Object.entries(readers));

export const BONE_TIMELINES = kinds<'bone'>({
  rotate: (key) => {
    key.refuseOld('angle');
    return { rotation: value(key) };
  },
  translate: (key) => ({ x: key.at('x').number(0), y: key.at('y').number(0) }),
  translatex: (key) => ({ x: value(key) }),
  translatey: (key) => ({ y: value(key) }),
  scale: (key) => ({ scaleX: key.at('x').number(1), scaleY: key.at('y').number(1) }),
  scalex: (key) => ({ scaleX: value(key, 1) }),
  scaley: (key) => ({ scaleY: value(key, 1) }),
  shear: (key) => ({ shearX: key.at('x').number(0), shearY: key.at('y').number(0) }),
  shearx: (key) => ({ shearX: value(key) }),
  sheary: (key) => ({ shearY: value(key) }),
});

export const SLOT_TIMELINES = kinds<'slot'>({
  rgba: (key) => light(key.at('color'), true),
  rgb: (key) => light(key.at('color'), false),
  alpha: (key) => ({ alpha: value(key) }),
  rgba2: (key) => ({ ...light(key.at('light'), true), ...dark(key) }),
  rgb2: (key) => ({ ...light(key.at('light'), false), ...dark(key) }),
});

export const IK_KEY: KeyReader<'ik'> = ikMixesAt;
export const TRANSFORM_KEY: KeyReader<'transform'> = transformMixesAt;

export const PATH_TIMELINES = kinds<'path'>({
  position: (key) => ({ position: value(key) }),
  spacing: (key) => ({ spacing: value(key) }),
  mix: pathMixesAt,
});

export const PHYSICS_TIMELINES = kinds<'physics'>({
  inertia: (key) => ({ inertia: value(key) }),
  strength: (key) => ({ strength: value(key) }),
  damping: (key) => ({ damping: value(key) }),
  mass: (key) => ({ mass: key.at('value').positive() }),
  wind: (key) => ({ wind: value(key) }),
  gravity: (key) => ({ gravity: value(key) }),
  mix: (key) => ({ mix: value(key) }),
});
