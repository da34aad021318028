// Hangs the cutouts on the bones: slots from back to front, and each skin's regions and weighted meshes.
import type { Cutout } from './atlas.js';
import {
  angleOf,
  type Bone,
  boneOf,
  BONES,
  inBone,
  lengthOf,
  type Point,
  rounded,
  SCARF,
  type Side,
  TAIL,
} from './bones.js';

interface Slot {
  readonly name: string;
  readonly bone: string;
  /** The first one shows in the set-up pose. */
  readonly drawings: readonly string[];
  /** The bone that the drawing was made around, where a left limb borrows the right one's. */
  readonly drawnOn?: string;
  /** The bones that bend it, which make it a mesh. */
  readonly bentBy?: readonly string[];
  readonly color?: string;
}

const FAR_SHADE = 'e2dadcff';
const MESH_CELL = 20;

const slot = (name: string, bone: string, drawings = [name]): Slot => ({ name, bone, drawings });
const limb = (side: Side, bone: string, drawings = [bone]): Slot => ({
  ...slot(`${bone}-${side}`, `${bone}-${side}`, drawings),
  drawnOn: `${bone}-r`,
  ...(side === 'l' && { color: FAR_SHADE }),
});
const arm = (side: Side): Slot[] => [
  limb(side, 'upper-arm'),
  limb(side, 'hand', ['paw', 'paw-open']),
  limb(side, 'forearm'),
];
const leg = (side: Side): Slot[] => [limb(side, 'thigh'), limb(side, 'shin'), limb(side, 'foot', ['boot'])];

const SLOTS: readonly Slot[] = [
  ...arm('l'),
  { ...slot('tail', 'tail-1'), bentBy: TAIL },
  ...leg('l'),
  ...leg('r'),
  slot('pack', 'pack'),
  { ...slot('scarf', 'scarf-1'), bentBy: SCARF },
  { ...slot('coat', 'torso'), bentBy: ['hip', 'torso'] },
  slot('collar', 'torso'),
  slot('ear-l', 'ear-l'),
  slot('ear-r', 'ear-r'),
  slot('head', 'head'),
  slot('muzzle', 'face'),
  slot('eyes', 'face', ['eyes-open', 'eyes-half', 'eyes-shut', 'eyes-glad', 'eyes-wince', 'eyes-dazed']),
  slot('mouth', 'face', ['mouth-smile', 'mouth-open', 'mouth-oh']),
  slot('hat', 'head'),
  ...arm('r'),
];

function region({ x, y, width, height }: Cutout, owner: Bone): object {
  const centre = inBone(owner, [x + width / 2, y + height / 2]);
  return { x: centre[0], y: centre[1], rotation: rounded(-angleOf(owner)), width, height };
}

/** A vertex follows the two nearest bones, the nearer one far more. */
function influencesOn(point: Point, names: readonly string[]): number[] {
  const pulls = names
    .map(boneOf)
    .map((owner) => {
      const [x, y] = inBone(owner, point);
      const beyond = Math.max(0, -x, x - lengthOf(owner));
      return { index: BONES.indexOf(owner), x, y, pull: (beyond ** 2 + y ** 2 / 8 + 700) ** -2.5 };
    })
    .sort((one, other) => other.pull - one.pull)
    .slice(0, 2);
  const total = pulls.reduce((sum, { pull }) => sum + pull, 0);
  const kept = pulls.filter(({ pull }) => rounded(pull / total, 2) > 0);
  return [kept.length, ...kept.flatMap(({ index, x, y, pull }) => [index, x, y, rounded(pull / total, 2)])];
}

/** A grid over the cutout. Spine wants the outline's vertices first, in order. */
function mesh({ x, y, width, height }: Cutout, bentBy: readonly string[]): object {
  const [columns, rows] = [Math.ceil(width / MESH_CELL), Math.ceil(height / MESH_CELL)];
  const count = (length: number): number[] => Array.from({ length }, (_, i) => i);
  const cells = count(rows).flatMap((row) => count(columns).map((column): Point => [column, row]));
  const hull = [
    ...count(columns).map((i): Point => [i, 0]),
    ...count(rows).map((i): Point => [columns, i]),
    ...count(columns).map((i): Point => [columns - i, rows]),
    ...count(rows).map((i): Point => [0, rows - i]),
  ];
  const nodes = [...hull, ...cells.filter(([column, row]) => column > 0 && row > 0)];
  const at = (column: number, row: number): number => nodes.findIndex((node) => node[0] === column && node[1] === row);
  return {
    type: 'mesh',
    uvs: nodes.flatMap(([column, row]) => [rounded(column / columns, 5), rounded(row / rows, 5)]),
    triangles: cells.flatMap(([i, j]) => [
      at(i, j),
      at(i, j + 1),
      at(i + 1, j),
      at(i + 1, j),
      at(i, j + 1),
      at(i + 1, j + 1),
    ]),
    vertices: nodes.flatMap(([i, j]) => influencesOn([x + (width * i) / columns, y + (height * j) / rows], bentBy)),
    hull: hull.length,
    width,
    height,
  };
}

/** Cutouts are named `skin/drawing`. What another skin lacks comes from the default one. */
export function skinSections(skins: readonly string[], cutouts: readonly Cutout[]): object {
  const attachmentsOf = (skin: string, { bone, drawings, drawnOn = bone, bentBy }: Slot): [string, object][] =>
    drawings.flatMap((drawing): [string, object][] => {
      const cutout = cutouts.find(({ name }) => name === `${skin}/${drawing}`);
      if (!cutout) return [];
      return [[drawing, { path: cutout.name, ...(bentBy ? mesh(cutout, bentBy) : region(cutout, boneOf(drawnOn))) }]];
    });
  return {
    slots: SLOTS.map(({ name, bone, color, drawings }) => ({ name, bone, color, attachment: drawings[0] })),
    skins: skins.map((name) => ({
      name,
      attachments: Object.fromEntries(
        SLOTS.flatMap((each): [string, object][] => {
          const found = attachmentsOf(name, each);
          return found.length > 0 ? [[each.name, Object.fromEntries(found)]] : [];
        }),
      ),
    })),
  };
}
