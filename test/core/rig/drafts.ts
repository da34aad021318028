// Small rigs for tests, written with only what differs from the usual.
import type {
  AttachmentData,
  BoneData,
  Channel,
  ClipData,
  ConstraintData,
  Cutting,
  Easing,
  RigData,
  SlotData,
} from '../../../core/rig/data.js';
import { Rig } from '../../../core/rig/rig.js';
import { Skeleton } from '../../../core/rig/skeleton.js';

type Of<Is extends AttachmentData['is']> = Extract<AttachmentData, { is: Is }>;

export const WHOLE: Cutting = { page: 0, map: [1, 0, 0, 1, 0, 0], kept: [0, 0, 1, 1] };
const PICTURED = { name: 'picture', follows: -1, colour: [1, 1, 1, 1], images: [WHOLE], setupImage: 0 } as const;
const PLACED = { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1 };

export const region = (given: Partial<Of<'region'>> = {}): AttachmentData => ({
  is: 'region',
  ...PICTURED,
  ...PLACED,
  width: 20,
  height: 10,
  ...given,
});

export const mesh = (given: Partial<Of<'mesh'>> = {}): AttachmentData => ({
  is: 'mesh',
  ...PICTURED,
  vertices: { count: 3, points: [0, 0, 10, 0, 0, 10] },
  uvs: [0, 1, 1, 1, 0, 0],
  triangles: [0, 1, 2],
  hull: 3,
  ...given,
});

export const clipping = (points: number[], endSlot: number): AttachmentData => ({
  is: 'clipping',
  name: 'clip',
  follows: -1,
  vertices: { count: points.length / 2, points },
  endSlot,
});

export const ik = (bones: number[], target: number, mix = 1): ConstraintData => ({
  is: 'ik',
  name: `ik${target}`,
  skinOnly: false,
  bones,
  target,
  mix,
  softness: 0,
  bend: 1,
  compress: 0,
  stretch: 0,
  uniform: false,
});

export const channel = (
  [of, index, field]: [Channel['of'], number, number],
  times: number[],
  values: number[],
  easing: Easing = 'linear',
): Channel => ({ of, index, field, times, values, easings: times.map(() => easing) });

export interface Draft extends Partial<Pick<RigData, 'constraints' | 'curves' | 'skins' | 'pages'>> {
  /** Each hangs on the one before, unless it says otherwise. */
  bones?: Partial<BoneData>[];
  /** Each shows the first of its attachments, which are numbered through all the slots. */
  slots?: (Partial<SlotData> & { holds: AttachmentData[] })[];
  clips?: Partial<ClipData>[];
}

export function rigFrom({ bones = [{}], slots = [], clips = [], skins = [], ...rest }: Draft) {
  const held = slots.flatMap(({ holds }, slot) => holds.map((attachment, key) => ({ slot, key, attachment })));
  const bone = { ...PLACED, shearX: 0, shearY: 0, length: 0, inherit: 0, skinOnly: false };
  const colours = { red: 1, green: 1, blue: 1, alpha: 1, darkRed: 0, darkGreen: 0, darkBlue: 0 };
  const clip = { duration: 1, channels: [], choices: [], deforms: [], sequences: [], resets: [], events: [] };
  return new Rig({
    key: 'draft',
    bones: bones.map((given, i) => ({ name: `bone${i}`, parent: i - 1, ...bone, ...given })),
    slots: slots.map(({ holds, ...given }, i) => ({
      name: `slot${i}`,
      bone: 0,
      blend: 'normal',
      keys: holds.map((_, key) => `key${key}`),
      attachment: holds.length > 0 ? 0 : -1,
      ...colours,
      ...given,
    })),
    attachments: held.map(({ attachment }, i) => (attachment.follows < 0 ? { ...attachment, follows: i } : attachment)),
    skins: [
      { name: 'default', entries: held.map(({ slot, key }, i) => [slot, key, i]), bones: [], constraints: [] },
      ...skins,
    ],
    defaultSkin: 0,
    clips: clips.map((given, i) => ({ name: `clip${i}`, ...clip, ...given })),
    constraints: [],
    curves: [],
    pages: [{ file: { path: 'page.png', stamp: '1' }, premultiplied: false }],
    referenceScale: 100,
    ...rest,
  });
}

export function solved(rig: Rig, pose = rig.setup) {
  const skeleton = new Skeleton(rig);
  skeleton.solve(pose);
  return skeleton;
}

export const rounded = (numbers: ArrayLike<number>) =>
  Array.from(numbers, (value) => Math.round(value * 1e4) / 1e4 + 0);
