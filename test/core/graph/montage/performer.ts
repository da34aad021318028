// An animator on a rig whose pose tells what is playing: each clip moves both limbs from its own hundred, by 10 a second.
import { Animator } from '../../../../core/graph/animator.js';
import { SUPPLIED, WHOLE_BODY } from '../../../../core/graph/data.js';
import type { AnimationData, ClipNotes, MontageData, Notify } from '../../../../core/graph/data.js';
import { BONE_SIZE } from '../../../../core/rig/rig.js';
import { Skeleton } from '../../../../core/rig/skeleton.js';
import { channel, rigFrom } from '../../rig/drafts.js';

const NAMES = ['rest', 'bow', 'clap', 'hop'];
export const [REST, BOW, CLAP, HOP] = [0, 1, 2, 3];
const origin = { path: '', start: 0, end: 0 };

const rig = rigFrom({
  bones: [{ name: 'root' }, { name: 'leg' }, { name: 'arm', parent: 0 }],
  clips: NAMES.map((name, i) => ({
    name,
    channels: [
      ...[1, 2].map((bone) => channel(['bone', bone, 0], [0, 1], [100 * i, i === REST ? 0 : 100 * i + 10])),
      ...(i === HOP ? [channel(['bone', 0, 0], [0, 1], [0, 60])] : []),
    ],
  })),
});

export const segment = (clip: number, from = 0, to = 1, rate = 1) => ({ clip, from, to, rate });

export const sections = (...all: [name: string, start: number, end: number, next: number][]) =>
  all.map(([name, start, end, next]) => ({ name, start, end, next, origin }));

export const montage = (given: Partial<MontageData> = {}): MontageData => ({
  name: 'show',
  slot: WHOLE_BODY,
  segments: [segment(BOW)],
  sections: [],
  rate: 1,
  blendIn: 0,
  blendOut: 0,
  holds: false,
  notifies: [],
  origin,
  ...given,
});

interface Given {
  montages?: MontageData[];
  notifies?: Record<string, Notify[]>;
  /** The first is the output. They can read the parameter `knob`. */
  nodes?: Record<string, { type: string } & Record<string, unknown>>;
  fadeSeconds?: number;
}

export function performer({ montages = [], notifies = {}, nodes = {}, fadeSeconds = 0.2 }: Given) {
  const listed = Object.entries(nodes).map(([name, json]) => ({ name, json, origin }));
  const clips = NAMES.map((name): ClipNotes => ({
    notifies: notifies[name] ?? [],
    ...(name === 'hop' && { rootMotion: { bone: 0, x: true, y: true } }),
  }));
  const animation: AnimationData = {
    graphs: listed[0] ? [{ name: 'graph', fps: 30, output: listed[0].name, nodes: listed }] : [],
    parameters: [{ name: 'knob', isSwitch: false, initial: 0, least: -100, most: 100, origin }],
    montages,
    clips,
    responses: [],
    clipNames: NAMES.map((name, i) => [name, i]),
    boneNames: rig.data.bones.map(({ name }, i) => [name, i]),
  };
  const animator = new Animator(rig, animation, { idle: REST, fadeSeconds });
  const [skeleton, pose, values] = [new Skeleton(rig), rig.newPose(), new Float64Array(SUPPLIED.length + 1)];
  let clock = 0;
  const self = {
    animator,
    travelled: 0,
    turn: (knob: number) => (values[SUPPLIED.length] = knob),
    /** Gives the cues as "ms kind name". */
    play(duration: number, seconds = 1 / 60) {
      const heard: string[] = [];
      for (let left = Math.round(duration / seconds); left > 0; left--, clock += seconds) {
        const { cues, rootX } = animator.step({ values, travelX: 0, travelY: 0, facing: 1, seconds });
        self.travelled += rootX;
        for (const { is, name, share } of cues)
          heard.push(`${Math.round((clock + share * seconds) * 1000)} ${is} ${name}`);
      }
      return heard;
    },
    limbs(share = 1) {
      animator.poseAt(share, skeleton, pose);
      return [1, 2].map((bone) => Math.round(pose.numbers[bone * BONE_SIZE]! * 1000) / 1000);
    },
    arm: (share = 1): number => self.limbs(share)[1]!,
    armAfter(duration: number): number {
      self.play(duration);
      return self.arm();
    },
  };
  return self;
}

/** It has rested for a second, so that what it starts has something to fade from. */
export function rested(given: Given) {
  const self = performer(given);
  self.play(1);
  return self;
}
