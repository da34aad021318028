// The sizes of stand-ins and the places of their parts, which the build and the drawing must agree on.
// They are given for a frame whose shorter side is 1080, and scale with it.
import type { Box, Vector } from '../project/catalogue.js';
import type { KindName } from '../vocabulary/kinds.js';
import type { Look } from './film.js';

export type Limb = 'head' | 'face' | 'body' | 'leftHand' | 'rightHand' | 'leftFoot' | 'rightFoot';

/** A figure faces the viewer, so its left hand is on the right of the picture. */
export const LIMB_PLACES: Readonly<Record<Limb, Vector>> = {
  head: [0, -140],
  face: [0, -135],
  body: [0, 40],
  leftHand: [115, 70],
  rightHand: [-115, 70],
  leftFoot: [40, 215],
  rightFoot: [-40, 215],
};

export const SIZES: Readonly<Record<Exclude<Look, 'scene'>, Vector>> = {
  figure: [260, 460],
  prop: [170, 130],
  face: [110, 110],
  sound: [0, 0],
};

export const unitOf = (frame: Vector): number => Math.min(...frame) / 1080;

export const centredBox = (width: number, height: number): Box => ({ x: -width / 2, y: -height / 2, width, height });

export function standInBox(look: Look, frame: Vector): Box {
  if (look === 'scene') return centredBox(...frame);
  const [width, height] = SIZES[look];
  return centredBox(width * unitOf(frame), height * unitOf(frame));
}

const LOOKS: Partial<Record<KindName, Look>> = { 场景: 'scene', 角色: 'figure', 表情: 'face', 音频: 'sound' };

/** How an asset is drawn when it has no art that can be used. */
export const lookOfKind = (kind: KindName): Look => LOOKS[kind] ?? 'prop';

export function limbNamed(name: string): Limb | undefined {
  if (/脸|面|嘴|眼|鼻|face/i.test(name)) return 'face';
  if (/头|脑|head/i.test(name)) return 'head';
  const left = /左|left/i.test(name);
  if (/手|臂|胳膊|爪|hand|arm/i.test(name)) return left ? 'leftHand' : 'rightHand';
  if (/脚|腿|足|foot|leg/i.test(name)) return left ? 'leftFoot' : 'rightFoot';
  return /身|躯|胸|腰|肚|body|torso/i.test(name) ? 'body' : undefined;
}
