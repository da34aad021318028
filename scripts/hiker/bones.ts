// The hiker's bones and constraints. Joints are placed as in the drawings: from the ground between the feet, y down.
export type Point = readonly [x: number, y: number];

export interface Bone {
  readonly name: string;
  readonly parent?: string;
  readonly from: Point;
  readonly to: Point;
}

export const rounded = (value: number, digits = 3): number => Number(value.toFixed(digits));

/** A bone with no tip has no length, and the axes of the skeleton. */
const bone = (name: string, parent: string, from: Point, to = from): Bone => ({ name, parent, from, to });

/** Bones from each joint to the next. */
function chain(parent: string, names: readonly string[], joints: readonly Point[], shift = 0): Bone[] {
  const joint = (i: number): Point => [(joints[i]?.[0] ?? 0) + shift, joints[i]?.[1] ?? 0];
  return names.map((name, i) => bone(name, names[i - 1] ?? parent, joint(i), joint(i + 1)));
}

/** The hiker faces right, so the right side is the near one. The left limbs are the right ones, shifted. */
export const SIDES = ['r', 'l'] as const;
export type Side = (typeof SIDES)[number];
export const ANKLE_X = { r: -16, l: 16 };
export const ANKLE_HEIGHT = 24;
export const TAIL = ['tail-1', 'tail-2', 'tail-3'];
export const SCARF = ['scarf-1', 'scarf-2', 'scarf-3'];

// prettier-ignore
const JOINTS = {
  arm: [[-16, -234], [-20, -186], [-14, -142], [-11, -120]],
  leg: [[0, -144], [14, -83], [0, -ANKLE_HEIGHT], [38, -ANKLE_HEIGHT]],
  tail: [[-30, -146], [-84, -134], [-134, -158], [-160, -226]],
  scarf: [[-30, -258], [-62, -256], [-94, -250], [-126, -242]],
} satisfies Record<string, Point[]>;

const arm = (side: Side): Bone[] =>
  chain('torso', [`upper-arm-${side}`, `forearm-${side}`, `hand-${side}`], JOINTS.arm, side === 'l' ? 40 : 0);
const leg = (side: Side): Bone[] =>
  chain('hip', [`thigh-${side}`, `shin-${side}`, `foot-${side}`], JOINTS.leg, ANKLE_X[side]);
const targets = (side: Side): Bone[] => [
  bone(`foot-target-${side}`, 'root', [ANKLE_X[side], -ANKLE_HEIGHT]),
  bone(`toe-target-${side}`, `foot-target-${side}`, [ANKLE_X[side] + 60, -ANKLE_HEIGHT]),
];

export const BONES: readonly Bone[] = [
  { name: 'root', from: [0, 0], to: [0, 0] },
  bone('hip', 'root', [0, -144], [0, -176]),
  bone('torso', 'hip', [0, -176], [0, -262]),
  bone('head', 'torso', [4, -262], [4, -388]),
  bone('face', 'head', [30, -324]),
  bone('ear-r', 'head', [-32, -366], [-60, -420]),
  bone('ear-l', 'head', [50, -370], [72, -420]),
  ...SIDES.flatMap(arm),
  bone('pack', 'torso', [-40, -240], [-58, -170]),
  ...chain('torso', SCARF, JOINTS.scarf),
  ...SIDES.flatMap(leg),
  ...chain('hip', TAIL, JOINTS.tail),
  ...SIDES.flatMap(targets),
];

export function boneOf(name: string): Bone {
  const found = BONES.find((each) => each.name === name);
  if (!found) throw new Error(`There is no bone called ${name}.`);
  return found;
}

/** In Spine's terms: degrees anticlockwise. */
export const angleOf = ({ from, to }: Bone): number => (Math.atan2(from[1] - to[1], to[0] - from[0]) * 180) / Math.PI;
export const lengthOf = ({ from, to }: Bone): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** A point of the drawings in a bone's own axes, with y up. */
export function inBone(owner: Bone, [x, y]: Point): Point {
  const radians = (angleOf(owner) * Math.PI) / 180;
  const [right, up] = [x - owner.from[0], owner.from[1] - y];
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [rounded(right * cos + up * sin), rounded(up * cos - right * sin)];
}

function boneEntry(each: Bone): object {
  if (each.parent === undefined) return { name: each.name };
  const parent = boneOf(each.parent);
  const [x, y] = inBone(parent, each.from);
  const rotation = rounded(((angleOf(each) - angleOf(parent) + 540) % 360) - 180);
  return { name: each.name, parent: each.parent, length: rounded(lengthOf(each)), rotation, x, y };
}

export function boneSections(): object {
  const ik = SIDES.flatMap((side) => [
    {
      name: `leg-${side}`,
      bones: [`thigh-${side}`, `shin-${side}`],
      target: `foot-target-${side}`,
      bendPositive: false,
    },
    { name: `foot-${side}`, bones: [`foot-${side}`], target: `toe-target-${side}` },
  ]);
  const physics = [
    ...TAIL.map((name) => ({ name, bone: name, rotate: 1, inertia: 0.25, strength: 140, damping: 0.82, limit: 900 })),
    ...SCARF.map((name) => ({ name, bone: name, rotate: 1, inertia: 0.3, strength: 90, damping: 0.82, limit: 900 })),
  ];
  return {
    bones: BONES.map(boneEntry),
    ik: ik.map((each, order) => ({ ...each, order })),
    physics: physics.map((each, i) => ({ ...each, order: ik.length + i })),
  };
}
