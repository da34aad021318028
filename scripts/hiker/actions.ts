// The hiker's clips that play once. Each starts from the set-up pose, and all but `die` return to it.
import { SCARF, TAIL } from './bones.js';
import { blinkAt, clearance, ripple } from './gaits.js';
import { type Clip, swing, through, type Track, type Tracks } from './tracks.js';

type Values = Readonly<Record<number, number>>;

const turn = (values: Values): Tracks => ({ rotate: through(values) });

/** A track that holds `strength`'s share of another. */
const faded =
  (strength: Track, track: Track): Track =>
  (frame) =>
    strength(frame) * track(frame);

/** A foot's target, raised as far as its angle needs. */
function step(x: Track, y: Track, pitch: Track): Tracks {
  return { translatex: x, translatey: (frame) => y(frame) + clearance(pitch(frame)), rotate: pitch };
}

/** A thrown body's height between two frames. */
const arc =
  (from: number, to: number, height: number): Track =>
  (frame) =>
    Math.max(0, (4 * height * (frame - from) * (to - frame)) / (to - from) ** 2);

const sum =
  (one: Track, other: Track): Track =>
  (frame) =>
    one(frame) + other(frame);

const raised = through({ 2: 0, 11: 1, 37: 1, 47: 0 });

/** All that matters is above the hip, so it can be laid over a walk. */
export const wave: Clip = {
  frames: 48,
  bones: {
    hip: { translatey: through({ 0: 0, 4: -5, 10: 0, 38: 0, 43: -3, 48: 0 }) },
    torso: turn({ 0: 0, 4: -3, 11: 6, 36: 5, 44: -1, 48: 0 }),
    head: { rotate: faded(raised, swing(20, 18, 2, 9)) },
    'ear-r': turn({ 4: 0, 9: -8, 14: 8, 20: 0 }),
    'ear-l': { rotate: faded(raised, swing(10, 18, 4)) },
    'upper-arm-l': { rotate: sum(through({ 0: 0, 3: -8, 6: 0 }), faded(raised, swing(10, 13, 4, 84))) },
    'forearm-l': {
      rotate: sum(through({ 2: 0, 6: 30, 11: 0, 37: 0, 42: 22, 48: 0 }), faded(raised, swing(10, 14, 17, 39))),
    },
    'hand-l': { rotate: faded(raised, swing(10, 16, 24, 6)) },
    'upper-arm-r': { rotate: faded(raised, () => -22) },
    'forearm-r': { rotate: faded(raised, () => 24) },
    ...ripple(TAIL, 2, () => faded(through({ 2: 0, 10: 1, 34: 1, 44: 0 }), swing(20, 12, 9))),
    ...ripple(SCARF, 2, () => faded(through({ 0: 0, 10: 1, 34: 1, 44: 0 }), swing(20, 6, 6, 3))),
  },
  shows: {
    eyes: { 6: 'eyes-half', 7: 'eyes-glad', 39: 'eyes-half', 40: 'eyes-open' },
    mouth: { 7: 'mouth-open', 40: 'mouth-smile' },
    'hand-l': { 6: 'paw-open', 43: 'paw' },
  },
};

export const hurt: Clip = {
  frames: 18,
  bones: {
    hip: {
      translatex: through({ 0: 0, 3: -24, 7: -20, 14: 2, 18: 0 }),
      translatey: through({ 0: 0, 2: -3, 7: -14, 14: -2, 18: 0 }),
      rotate: through({ 0: 0, 3: 9, 8: 2, 13: -2, 18: 0 }),
    },
    torso: turn({ 0: 0, 3: 13, 6: 9, 12: -6, 18: 0 }),
    head: turn({ 0: 0, 1: -8, 5: 14, 8: 8, 13: -6, 18: 0 }),
    'ear-r': turn({ 0: 0, 2: -14, 6: 30, 12: 20, 18: 0 }),
    'ear-l': turn({ 0: 0, 2: -18, 6: 12, 12: -20, 18: 0 }),
    pack: turn({ 0: 0, 3: 5, 7: -12, 12: 3, 18: 0 }),
    'upper-arm-r': turn({ 0: 0, 4: 34, 8: 26, 14: -6, 18: 0 }),
    'forearm-r': turn({ 0: 0, 5: 58, 10: 44, 18: 0 }),
    'upper-arm-l': turn({ 0: 0, 4: 58, 8: 44, 15: -3, 18: 0 }),
    'forearm-l': turn({ 0: 0, 5: 40, 10: 36, 18: 0 }),
    'foot-target-l': step(() => 0, through({ 0: 0, 4: 12, 9: 0 }), through({ 0: 0, 4: 28, 11: 0 })),
    ...ripple(TAIL, 1, () => through({ 0: 0, 4: -13, 10: 5, 16: 0 })),
  },
  shows: {
    eyes: { 0: 'eyes-wince', 13: 'eyes-half', 15: 'eyes-open' },
    mouth: { 0: 'mouth-oh', 14: 'mouth-smile' },
    'hand-l': { 1: 'paw-open', 13: 'paw' },
  },
};

/** Reels back, sinks to the knees, and flops on the belly with the chin on the ground. */
export const die: Clip = {
  frames: 48,
  bones: {
    hip: {
      translatex: through({ 0: 0, 4: -18, 11: -8, 18: 10, 27: 34, 33: 40 }),
      translatey: through({ 0: 0, 4: -3, 11: -8, 18: -42, 22: -56, 27: -96, 30: -87, 34: -94 }),
      rotate: through({ 0: 0, 4: 9, 11: 3, 18: -8, 22: -32, 27: -86, 30: -80, 34: -84 }),
    },
    torso: turn({ 0: 0, 4: 12, 11: 4, 17: -8, 23: 8, 27: 0, 31: 7, 36: 2 }),
    head: turn({ 0: 0, 2: -6, 6: 14, 12: -4, 17: -12, 24: 30, 28: 48, 32: 60, 38: 50 }),
    'ear-r': turn({ 0: 0, 5: 24, 20: 28, 27: 34, 30: -12, 35: 30, 42: 24 }),
    'ear-l': turn({ 0: 0, 5: 10, 16: -24, 26: 16, 30: -34, 35: -12, 42: -26 }),
    pack: turn({ 0: 0, 6: -10, 14: 0, 26: 4, 30: -18, 35: 2, 39: 0 }),
    'upper-arm-r': turn({ 0: 0, 5: 44, 13: 4, 19: 10, 25: -10, 29: 20, 32: 10, 37: 24 }),
    'forearm-r': turn({ 0: 0, 6: 50, 14: 8, 24: 20, 30: -10, 34: -24, 39: -20 }),
    'upper-arm-l': turn({ 0: 0, 5: 66, 13: 12, 19: 36, 24: 120, 27: 166, 31: 172, 35: 164 }),
    'forearm-l': turn({ 0: 0, 6: 40, 14: 10, 24: 30, 28: 2, 32: 14, 36: 0 }),
    'foot-target-r': step(
      through({ 12: 0, 19: -22, 27: -70, 32: -42, 40: -64 }),
      through({ 24: 0, 32: 66, 40: 0, 43: 6, 46: 0 }),
      through({ 12: 0, 20: -60, 27: -100, 32: -150, 40: -104 }),
    ),
    'foot-target-l': step(
      through({ 13: 0, 20: -50, 26: -106, 34: -72, 43: -97 }),
      through({ 24: 0, 34: 64, 43: 0 }),
      through({ 13: 0, 21: -60, 28: -100, 34: -150, 43: -104 }),
    ),
    ...ripple(TAIL, 2, (link) =>
      through(
        link === 0
          ? { 0: 0, 5: -14, 18: 0, 28: 24, 33: 20, 41: 66, 46: 62 }
          : { 0: 0, 5: -10, 18: 4, 26: 12, 31: -8, 39: 32, 43: 24 },
      ),
    ),
    ...ripple(SCARF, 2, (link) => through({ 18: 0, 28: -6, 40: link === 0 ? 22 : 32 })),
  },
  shows: {
    eyes: { 0: 'eyes-wince', 10: 'eyes-half', 16: 'eyes-shut', 27: 'eyes-dazed' },
    mouth: { 0: 'mouth-oh' },
    'hand-l': { 2: 'paw-open' },
  },
  events: [[27, 'land']],
};

const LEAP = { from: 10, to: 26, distance: 360 };
const flight = arc(LEAP.from, LEAP.to, 130);

/** The root carries the hiker forward, and only while both feet are off the ground. */
export const leap: Clip = {
  frames: 39,
  bones: {
    root: {
      translatex: (frame) => LEAP.distance * Math.min(1, Math.max(0, (frame - LEAP.from) / (LEAP.to - LEAP.from))),
    },
    hip: {
      translatex: through({ 0: 0, 7: -14, 10: 24, 17: 0, 26: -24, 30: 0, 39: 0 }),
      translatey: sum(flight, through({ 0: 0, 7: -42, 10: -2, 18: 0, 26: -6, 29: -42, 36: 1, 39: 0 })),
      rotate: through({ 0: 0, 7: -16, 11: -16, 19: -4, 25: 4, 30: -14, 39: 0 }),
    },
    torso: turn({ 0: 0, 7: -16, 11: 2, 20: -6, 26: -4, 30: -14, 36: 2, 39: 0 }),
    head: turn({ 0: 0, 7: 20, 12: 12, 22: 2, 27: 0, 31: 8, 36: -2, 39: 0 }),
    'ear-r': turn({ 0: 0, 8: 0, 13: 28, 21: 4, 27: -10, 31: 22, 36: -4, 39: 0 }),
    'ear-l': turn({ 0: 0, 8: 0, 13: 18, 21: 14, 27: 12, 31: -20, 36: 4, 39: 0 }),
    pack: turn({ 0: 0, 12: 4, 22: -18, 27: -16, 30: 5, 35: -4, 39: 0 }),
    'upper-arm-r': turn({ 0: 0, 7: -52, 13: 64, 19: 20, 25: -60, 31: 36, 39: 0 }),
    'forearm-r': turn({ 0: 0, 7: 10, 14: 40, 25: 18, 32: 36, 39: 0 }),
    'upper-arm-l': turn({ 0: 0, 7: -44, 13: 104, 20: 96, 26: 78, 31: 56, 39: 0 }),
    'forearm-l': turn({ 0: 0, 7: 10, 14: 26, 25: 18, 32: 30, 39: 0 }),
    'foot-target-r': step(
      through({ 10: 0, 13: -42, 19: 6, 23: 26, 26: 0 }),
      sum(flight, through({ 10: 0, 13: 2, 19: 42, 26: 0 })),
      through({ 8: 0, 13: -64, 19: -14, 24: 22, 26: 0 }),
    ),
    'foot-target-l': step(
      through({ 10: 0, 12: -16, 18: 24, 23: 24, 26: 0 }),
      sum(flight, through({ 10: 0, 18: 50, 26: 0 })),
      through({ 8: 0, 12: -50, 18: 0, 24: 24, 26: 0 }),
    ),
    ...ripple(TAIL, 1, () => through({ 0: 0, 7: -4, 13: 18, 20: 8, 26: -6, 31: 10, 37: 0 })),
  },
  shows: {
    eyes: blinkAt(28),
    mouth: { 10: 'mouth-open', 27: 'mouth-smile' },
    'hand-l': { 11: 'paw-open', 33: 'paw' },
  },
  events: [
    [LEAP.from, 'takeoff'],
    [LEAP.to, 'land'],
  ],
};

const HOP = { from: 9, to: 24 };

/** Rises to `crouched` in the wind-up, is there again after the hop, and is at rest at both joins so that they are smooth. */
const hopping = (crouched: number, between: Values, after: Values = {}): Track =>
  through({ 0: 0, [HOP.from]: crouched, ...between, [HOP.to]: crouched, ...after, 36: 0 });
const hop = arc(12, 21, 46);

/** A wind-up, one hop that can loop, and a finish. Events mark the joins. */
export const cheer: Clip = {
  frames: 36,
  bones: {
    hip: { translatey: sum(hop, hopping(-32, { 12: -2, 21: -4 }, { 31: 1 })), rotate: hopping(-7, { 16: 3 }) },
    torso: { rotate: hopping(-7, { 15: 6 }, { 31: 2 }) },
    head: { rotate: hopping(2, { 17: 9 }, { 30: 5 }) },
    'ear-r': { rotate: hopping(18, { 19: -8 }, { 31: -5 }) },
    'ear-l': { rotate: hopping(-16, { 19: 8 }, { 31: 5 }) },
    pack: { rotate: hopping(4, { 19: -16 }) },
    'upper-arm-r': { rotate: hopping(-36, { 16: -104 }) },
    'forearm-r': { rotate: hopping(70, { 16: -30 }) },
    'upper-arm-l': { rotate: hopping(44, { 16: 106 }) },
    'forearm-l': { rotate: hopping(70, { 16: 14 }) },
    'foot-target-r': step(
      through({ 12: 0, 17: -22, 21: 0 }),
      sum(hop, arc(12, 21, 12)),
      through({ 10: 0, 16: -46, 22: 0 }),
    ),
    'foot-target-l': step(
      through({ 12: 0, 17: -8, 21: 0 }),
      sum(hop, arc(12, 21, 6)),
      through({ 10: 0, 16: -36, 22: 0 }),
    ),
    ...ripple(TAIL, 0, (link) => hopping(-4, { [14 + link]: 14 })),
  },
  shows: {
    eyes: { 5: 'eyes-half', 6: 'eyes-glad', 31: 'eyes-half', 32: 'eyes-open' },
    mouth: { 7: 'mouth-open', 31: 'mouth-smile' },
    'hand-r': { 7: 'paw-open', 30: 'paw' },
    'hand-l': { 7: 'paw-open', 30: 'paw' },
  },
  events: [
    [HOP.from, 'loop-start'],
    [21, 'land'],
    [HOP.to, 'loop-end'],
  ],
};
