// The hiker's cycles: standing, walking and running. Both gaits stay in place and start as the right foot lands.
import { ANKLE_HEIGHT, ANKLE_X, SCARF, type Side, TAIL } from './bones.js';
import { type Clip, FPS, hermite, swing, through, type Track, type Tracks } from './tracks.js';

/** A wave that travels down a chain of bones, `lag` frames to each. */
export const ripple = (names: readonly string[], lag: number, track: (link: number) => Track): Record<string, Tracks> =>
  Object.fromEntries(
    names.map((name, link): [string, Tracks] => [
      name,
      { rotate: (frame: number): number => track(link)(frame - link * lag) },
    ]),
  );

export const blinkAt = (frame: number): Record<number, string> => ({
  [frame]: 'eyes-half',
  [frame + 1]: 'eyes-shut',
  [frame + 3]: 'eyes-half',
  [frame + 4]: 'eyes-open',
});

/** How far the ankle must rise for a boot at this angle to keep its toe and its heel out of the ground. */
export function clearance(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  return (
    Math.max(-42 * Math.sin(radians), 16 * Math.sin(radians)) + ANKLE_HEIGHT * (Math.max(0, Math.cos(radians)) - 1)
  );
}

/** On the move the legs come nearer to one line than they stand, so that both steps look equally long. */
const NARROWING = 0.625;

interface Stride {
  readonly frames: number;
  /** The frames for which a foot is flat on the ground. */
  readonly planted: number;
  /** The ground's speed in pixels a second. */
  readonly speed: number;
  /** Where the ankle lands, ahead of its hip. */
  readonly landing: number;
  /** These two go by the frames since the foot left the ground. */
  readonly lift: Track;
  readonly pitch: Track;
}

function foot({ frames, planted, speed, landing, lift, pitch }: Stride, side: Side): Tracks {
  const [pace, swung] = [speed / FPS, frames - planted];
  const aloft = (frame: number): number => ((frame + frames * (side === 'r' ? 1 : 1.5)) % frames) - planted;
  return {
    translatex(frame): number {
      const [since, behind] = [aloft(frame), landing - pace * planted];
      // The foot leaves and lands moving with the ground, so it does not skid.
      const x =
        since <= 0
          ? behind - pace * since
          : hermite(behind, -pace * swung, landing, -pace * swung * 0.5, since / swung);
      return x - ANKLE_X[side] * NARROWING;
    },
    translatey: (frame) => lift(aloft(frame)) + clearance(pitch(aloft(frame))),
    rotate: (frame) => pitch(aloft(frame)),
  };
}

/** The hip points up, so its y axis points backwards. */
const thigh = (side: Side): Tracks => ({ translatey: () => ANKLE_X[side] * NARROWING });

function gait(stride: Stride, bones: Clip['bones'], shows: Clip['shows']): Clip {
  return {
    frames: stride.frames,
    bones: {
      ...bones,
      'thigh-r': thigh('r'),
      'thigh-l': thigh('l'),
      'foot-target-r': foot(stride, 'r'),
      'foot-target-l': foot(stride, 'l'),
    },
    shows,
    events: [
      [0, 'footstep', 'right'],
      [stride.frames / 2, 'footstep', 'left'],
    ],
  };
}

export const idle: Clip = {
  frames: 72,
  bones: {
    hip: { translatey: swing(72, 36, 1.2, 1.2) },
    torso: { rotate: swing(72, 40, 1.2), scalex: swing(72, 38, 0.008, 1.008) },
    head: { rotate: swing(72, 48, 2.2) },
    face: { translatey: through({ 14: 0, 22: -3, 44: -3, 52: 0 }) },
    'ear-r': { rotate: through({ 20: 0, 22: 16, 25: -5, 27: 9, 31: 0 }) },
    'ear-l': { rotate: swing(72, 54, 3) },
    'upper-arm-r': { rotate: swing(72, 8, 3, -3) },
    'forearm-r': { rotate: swing(72, 14, 4, 6) },
    'upper-arm-l': { rotate: swing(72, 44, 3, 9) },
    'forearm-l': { rotate: swing(72, 50, 4, 10) },
    ...ripple(TAIL, 8, () => swing(72, 20, 6)),
    ...ripple(SCARF, 5, (link) => swing(36, 0, 3 + link * 3, 9)),
  },
  shows: { eyes: blinkAt(50) },
};

export const walk = gait(
  {
    frames: 24,
    planted: 13,
    speed: 210,
    landing: 44,
    lift: through({ 0: 0, 5: 12, 11: 0 }),
    pitch: through({ 0: 0, 3: -34, 9: 18, 11: 0 }),
  },
  {
    hip: { translatey: swing(12, 7, 5, -3.5), rotate: swing(12, 8, 1, -2) },
    torso: { rotate: swing(12, 9, 1.4, -2) },
    head: { rotate: swing(12, 11, 2, 3) },
    'ear-r': { rotate: swing(12, 5, 5, 2) },
    'ear-l': { rotate: swing(12, 6, -4, 2) },
    pack: { rotate: swing(12, 11, -3, -2) },
    'upper-arm-r': { rotate: swing(24, 13, 27, 0) },
    'forearm-r': { rotate: swing(24, 15, 15, 20) },
    'hand-r': { rotate: swing(24, 18, 10) },
    'upper-arm-l': { rotate: swing(24, 1, 27, 2) },
    'forearm-l': { rotate: swing(24, 3, 15, 20) },
    'hand-l': { rotate: swing(24, 6, 10) },
    ...ripple(TAIL, 3, () => swing(24, 4, 6, 3)),
    ...ripple(SCARF, 2, (link) => swing(12, 8, 5 + link * 4, 2)),
  },
  {},
);

export const run = gait(
  {
    frames: 18,
    planted: 5,
    speed: 480,
    landing: 34,
    lift: through({ 0: 0, 4: 40, 9: 42, 13: 0 }),
    pitch: through({ 0: 0, 4: -78, 8: -24, 11: 16, 13: 0 }),
  },
  {
    hip: { translatey: swing(9, 7, 9, -9), rotate: swing(9, 7, 1.5, -9) },
    torso: { rotate: swing(9, 8, 2, -7) },
    head: { rotate: swing(9, 1, 2.5, 11) },
    'ear-r': { rotate: swing(9, 5, 7, 14) },
    'ear-l': { rotate: swing(9, 6, 7, 16) },
    pack: { rotate: swing(9, 1, -6, -7) },
    'upper-arm-r': { rotate: swing(18, 8, 48, -2) },
    'forearm-r': { rotate: swing(18, 10, 14, 72) },
    'hand-r': { rotate: swing(18, 12, 10) },
    'upper-arm-l': { rotate: swing(18, 17, 48, 6) },
    'forearm-l': { rotate: swing(18, 1, 14, 72) },
    'hand-l': { rotate: swing(18, 3, 10) },
    ...ripple(TAIL, 2, (link) => swing(9, 7, 5, link === 0 ? -6 : 20)),
    ...ripple(SCARF, 2, (link) => swing(9, 7, 7 + link * 5, link === 0 ? 2 : -3)),
  },
  { mouth: { 0: 'mouth-open' } },
);
