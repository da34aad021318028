// The picture on a backdrop. It goes on in every direction, so that a camera can wander without finding its edge.
import type { Box } from '../../project/catalogue.js';
import type { DrawContext } from '../context.js';
import { Pen, type Step } from '../pen.js';
import { hashOf, pick } from './palette.js';

/** Above the feet of a figure that stands at the centre. */
const HORIZON = 110;
/** When more repeats than this are in view, they are too small to see. */
const MOST_REPEATS = 80;

interface Colours {
  readonly above: string;
  readonly horizon: string;
  /** Hills, or the panelling of a wall. */
  readonly middle: string;
  readonly floor: string;
  readonly nearFloor: string;
}

// All are dark enough at the bottom to carry a white subtitle, and pale enough to let the actors stand out.
const ROOMS: readonly Colours[] = [
  { above: '#EBDCC5', horizon: '#F6EBD9', middle: '#C9D6BD', floor: '#D3B08A', nearFloor: '#B8916C' },
  { above: '#CFE0DE', horizon: '#E6F0EA', middle: '#AFCBC8', floor: '#D6BB98', nearFloor: '#B89A78' },
  { above: '#D8D9EC', horizon: '#ECEBF5', middle: '#BDBFDD', floor: '#CDB49E', nearFloor: '#AE937F' },
  { above: '#EDD7D2', horizon: '#F8EBE5', middle: '#DFBDB4', floor: '#C4AC9A', nearFloor: '#A58C7C' },
];
const DAY: Colours = {
  above: '#A5D2EE',
  horizon: '#EAF5F0',
  middle: '#B4D6BC',
  floor: '#B1D195',
  nearFloor: '#86B277',
};
const DUSK: Colours = {
  above: '#A9A2D6',
  horizon: '#FFD9B3',
  middle: '#C7A5AE',
  floor: '#B5B283',
  nearFloor: '#878F6C',
};
const NIGHT: Colours = {
  above: '#252E5E',
  horizon: '#7B86C4',
  middle: '#3D4F82',
  floor: '#5B8590',
  nearFloor: '#3B5C70',
};

const INDOORS = /[室房厅廳店馆館屋厨廚铺廊车]$|[里内裡]$|room|kitchen|office/i;
const OUTDOORS = /[山坡原海街园園林天顶頂场場路河湖田野塘岛島桥橋村草外院空滩星月]|park|street|forest|sky|beach|hill/i;
const DARK = /[夜晚星月]|宇宙|太空|night/i;
const TWILIGHT = /黄昏|黃昏|傍晚|夕|日落|日出|晨|dusk|dawn/i;

/** `area` is what must be covered. The form can change the time of day. */
export function paintScenery(context: DrawContext, name: string, form: string | undefined, area: Box): void {
  const pen = new Pen(context);
  const sky = skyNamed(form ?? '') ?? skyNamed(name) ?? DAY;
  const outdoors = !INDOORS.test(name) && OUTDOORS.test(name);
  const colours = outdoors ? sky : pick(ROOMS, name, 'room');
  const band = (top: number, from: string, bottom: number, to: string): object => {
    const gradient = context.createLinearGradient(0, top, 0, bottom);
    gradient.addColorStop(0, from);
    gradient.addColorStop(1, to);
    return gradient;
  };

  pen.box(area).fill(band(-540, colours.above, HORIZON, colours.horizon));
  if (outdoors) paintLandscape(pen, name, colours, area);
  else paintWall(pen, colours, sky, area);
  const floor = { ...area, y: HORIZON, height: Math.max(0, area.y + area.height - HORIZON) };
  pen.box(floor).fill(band(HORIZON, colours.floor, 540, colours.nearFloor));
  if (outdoors) paintGrass(pen, name, area);
  else
    for (const depth of [44, 104, 184, 288, 420, 590])
      pen.box({ ...area, y: HORIZON + depth, height: 3 }).fill('#5A3A2018');
}

function skyNamed(name: string): Colours | undefined {
  if (TWILIGHT.test(name)) return DUSK;
  if (DARK.test(name)) return NIGHT;
  return /白天|日间|中午|晴|day/i.test(name) ? DAY : undefined;
}

/** The numbers of the tiles, `period` wide and centred on its multiples, that touch a stretch. */
function tiles(from: number, length: number, period: number): number[] {
  const first = Math.floor(from / period);
  const count = Math.ceil((from + length) / period) - first + 1;
  return count > MOST_REPEATS ? [] : Array.from({ length: count }, (_, index) => first + index);
}

/** From -0.5 to 0.5. */
const scatter = (name: string, purpose: string): number => (hashOf(name, purpose) % 1000) / 1000 - 0.5;

function paintWall(pen: Pen, colours: Colours, sky: Colours, area: Box): void {
  pen.box({ ...area, y: HORIZON - 130, height: 132 }).fill(colours.middle);
  pen.box({ ...area, y: HORIZON - 138, height: 12 }).fill('#FFFFFF90');
  pen.box({ ...area, y: HORIZON - 18, height: 20 }).fill('#FFFFFF70');
  for (const tile of tiles(area.x, area.width, 1000)) {
    const x = tile * 1000;
    if (tile % 2 === 0) {
      pen
        .rounded(x - 170, -380, 340, 260, 16)
        .fill(`${sky.above}B0`)
        .stroke('#FFFDF8', 14);
      pen
        .line([x, -380], [x, -120])
        .stroke('#FFFDF8', 9)
        .line([x - 170, -250], [x + 170, -250])
        .stroke('#FFFDF8', 9);
      pen.rounded(x - 196, -122, 392, 20, 8).fill('#FFFDF8');
    } else {
      const left = x - 330;
      pen
        .rounded(left - 70, -310, 140, 110, 8)
        .fill('#FFFDF8')
        .stroke(colours.floor, 9);
      pen.shape([left - 52, -216], [left - 16, -274], [left + 8, -240], [left + 24, -258], [left + 52, -216]);
      pen.fill(colours.middle);
    }
  }
}

function paintLandscape(pen: Pen, name: string, colours: Colours, area: Box): void {
  if (colours === NIGHT) paintStars(pen, name, area);
  else {
    for (const tile of tiles(area.x, area.width, 640)) {
      const [x, y] = [(tile + scatter(name, `x${tile}`) * 0.5) * 640, -320 + scatter(name, `y${tile}`) * 200];
      pen.shape([x - 90, y], [x - 112, y - 48, x - 56, y - 48], [x - 30, y - 108, x + 26, y - 58], [x + 110, y - 66, x + 96, y]); // prettier-ignore
      pen.fill('#FFFFFFA0');
    }
  }
  for (const [period, height, colour] of [
    [760, 330, `${colours.middle}90`],
    [540, 170, colours.middle],
  ] as const) {
    const hills = tiles(area.x, area.width, period).flatMap((tile): Step[] => {
      const [x, foot] = [tile * period, HORIZON - height * 0.2];
      const peak = HORIZON - height * (1 + scatter(name, `hill${period}/${tile}`) * 0.7);
      return [
        [x - period / 2, foot],
        [x, peak, x + period / 2, foot],
      ];
    });
    pen.shape([area.x - period, HORIZON + 2], ...hills, [area.x + area.width + period, HORIZON + 2]).fill(colour);
  }
}

function paintStars(pen: Pen, name: string, area: Box): void {
  const rows = tiles(area.y, area.height, 210).filter((row) => row < 0);
  for (const column of tiles(area.x, area.width, 210)) {
    for (const row of rows) {
      const shift = (purpose: string): number => scatter(name, `${purpose}${column}/${row}`);
      const [x, y, size] = [(column + shift('x') * 0.8) * 210, (row + shift('y') * 0.8) * 210, 8 + shift('size') * 12];
      pen.shape([x, y - size], [x, y, x + size, y], [x, y, x, y + size], [x, y, x - size, y], [x, y, x, y - size]);
      pen.fill('#FFF3C4D0');
    }
  }
}

function paintGrass(pen: Pen, name: string, area: Box): void {
  for (const tile of tiles(area.x, area.width, 190)) {
    const [x, y] = [(tile + scatter(name, `tuft${tile}`)) * 190, HORIZON + 230 + scatter(name, `depth${tile}`) * 380];
    pen.line([x - 13, y - 13], [x - 4, y], [x, y - 20], [x + 4, y], [x + 13, y - 13]).stroke('#FFFFFF30', 4);
  }
}
