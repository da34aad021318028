// Hairstyles, around the origin of a head whose radii are 86 and 78.
import type { Pen, Step } from '../pen.js';
import { INK, LINE_WIDTH } from './palette.js';

export interface Hairstyle {
  /** What hangs behind the head. */
  readonly back?: (pen: Pen, colour: string, ribbon: string) => void;
  /** The hairline, from the right temple to the left one. */
  readonly fringe: readonly Step[];
  /** The top of the head, from the left temple to the right one. */
  readonly crown?: readonly Step[];
}

const ink = (pen: Pen, colour: string): Pen => pen.fill(colour).stroke(INK, LINE_WIDTH);

const DOME: readonly Step[] = [
  [-98, -88, 0, -88],
  [98, -88, 88, 8],
];
// prettier-ignore
const SPIKES: readonly Step[] = [
  [-98, -20, -92, -44], [-104, -58], [-76, -66], [-74, -94], [-42, -86], [-22, -110], [4, -90], [38, -106], [50, -80],
  [84, -84], [82, -56], [98, -30, 88, 8],
];
// prettier-ignore
const CURLS: readonly Step[] = [
  [-116, -12, -94, -40], [-106, -80, -64, -78], [-50, -114, -16, -94], [16, -118, 40, -88], [82, -100, 82, -58],
  [120, -44, 96, -14], [102, 0, 88, 8],
];
// prettier-ignore
const FRINGES = {
  straight: [[76, 0, 70, -26], [30, -25], [24, -42], [17, -25], [-70, -26], [-76, 0, -88, 8]],
  parted: [[34, -8, 0, -54], [-34, -8, -88, 8]],
  swept: [[62, -12, 46, -50], [4, -16, -66, -20], [-74, 0, -88, 8]],
  jagged: [[68, -30], [50, -22], [34, -44], [12, -24], [-8, -46], [-32, -25], [-50, -42], [-72, -18], [-88, 8]],
  wavy: [[68, -2, 64, -32], [40, -16, 22, -40], [0, -18, -22, -40], [-40, -16, -64, -32], [-68, -2, -88, 8]],
} as const satisfies Record<string, readonly Step[]>;

export const HAIRSTYLES: readonly Hairstyle[] = [
  { fringe: FRINGES.jagged, crown: SPIKES },
  { fringe: FRINGES.wavy, crown: CURLS },
  { fringe: FRINGES.straight, back: (pen, colour) => ink(pen.rounded(-100, -76, 200, 150, [84, 84, 34, 34]), colour) },
  {
    fringe: FRINGES.swept,
    back: (pen, colour) => ink(pen.shape([-8, -82], [-10, -122, 32, -116], [8, -106, 14, -82]), colour),
  },
  {
    fringe: FRINGES.parted,
    back: (pen, colour) => [-68, 68].forEach((x) => ink(pen.oval(x, -76, 30), colour)),
  },
  {
    fringe: FRINGES.swept,
    back(pen, colour, ribbon): void {
      for (const side of [-1, 1]) {
        ink(pen.shape([side * 84, -44], [side * 146, -40, side * 120, 62], [side * 84, 30, side * 84, -44]), colour);
        ink(pen.oval(side * 93, -38, 12), ribbon);
      }
    },
  },
  {
    fringe: FRINGES.parted,
    back(pen, colour, ribbon): void {
      ink(pen.oval(0, -100, 27, 23), colour);
      ink(pen.rounded(-20, -96, 40, 16, 7), ribbon);
    },
  },
];

export function paintFrontHair(pen: Pen, { fringe, crown = DOME }: Hairstyle, colour: string): void {
  ink(pen.shape([-88, 8], ...crown, ...fringe), colour);
  pen.line([-60, -54], [-50, -68, -32, -72]).stroke('#FFFFFF55', 7);
}
