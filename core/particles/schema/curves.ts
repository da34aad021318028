// The values that change along the way: curves and gradients, and the colours in those.
import * as z from 'zod/mini';
import { parseColour } from '../../text/colour.js';
import type { Curve, CurveMode, CurvePoint, Gradient, Rgb } from '../data.js';
import { type Extras, type Field, field, list, membersIn, object, type Told } from './field.js';
import { amount, bounded, type Bounds, choice, clamped, isNumber, share } from './values.js';

export const MOST_CURVE_POINTS = 64;
const HANDLE_BOUNDS: Bounds = [-1000, 1000];
const HANDLES = ['inX', 'inY', 'outX', 'outY'] as const;

const MODE = choice<CurveMode>(
  [
    '曲线模式',
    'Curve mode',
    'followExport 用导出设置里的 interpolation。',
    'Follow export uses the export settings’ key interpolation.',
  ],
  {
    followExport: ['跟随导出', 'Follow export'],
    linear: ['线性', 'Linear'],
    bezier: ['贝塞尔', 'Bézier'],
  },
);

const handle = (title: string, english: string): Field<number> =>
  amount(
    [
      title,
      english,
      '从这个点量起，只在贝塞尔模式下有用。不写就在通往邻点的三分之一处。',
      'Measured from its point, in Bézier mode. It starts a third of the way to the next point.',
    ],
    0,
    HANDLE_BOUNDS,
    {
      hidden: true,
    },
  );

/** Where an item lies that does not say so. */
const evenly = (index: number, count: number): number => (count > 1 ? index / (count - 1) : 0);

function pointsIn(items: readonly unknown[], bounds: Bounds): CurvePoint[] {
  return items
    .map((item, index): CurvePoint => {
      const written = isNumber(item) ? { y: item } : membersIn(item);
      const handles = HANDLES.flatMap((key): [string, number][] => {
        const value = membersIn(item)[key];
        return isNumber(value) ? [[key, clamped(value, HANDLE_BOUNDS)]] : [];
      });
      return {
        x: isNumber(written.x) ? clamped(written.x, [0, 1]) : evenly(index, items.length),
        y: clamped(isNumber(written.y) ? written.y : 1, bounds),
        ...Object.fromEntries(handles),
      };
    })
    .sort((a, b) => a.x - b.x);
}

export function curve(told: Told, start: readonly number[], bounds: Bounds, extras: Extras = {}): Field<Curve> {
  const [least, most] = bounds;
  const point = object(
    ['曲线上的点', 'Point'],
    {
      x: amount(['进度', 'Progress', '0 是开头，1 是结尾。不写就均匀排开。'], 0, [0, 1], { hidden: true }),
      y: amount(['数值', 'Value'], 1, bounds),
      inX: handle('输入手柄的横向', 'In handle x'),
      inY: handle('输入手柄的竖向', 'In handle y'),
      outX: handle('输出手柄的横向', 'Out handle x'),
      outY: handle('输出手柄的竖向', 'Out handle y'),
    },
    { start: { x: 0.5, y: 1 } },
  );
  const spelt = { mode: MODE.form.default, points: pointsIn(start, bounds) };
  const points = list(['曲线上的点', 'Points'], point, { least: 1, most: MOST_CURVE_POINTS, start: spelt.points });
  return field(told, {
    slider: [Math.max(least, 0), Math.min(most, 2), 0.01],
    ...extras,
    control: 'curve',
    properties: { mode: MODE.form, points: points.form },
    default: start,
    least,
    most,
    wanted: `均匀排开的一列数（${least} 到 ${most}，最多 ${MOST_CURVE_POINTS} 个），如 [0, 1, 0]，或者带 points 的花括号`,
    examples: [[0, 1, 0], spelt],
    schema: () =>
      z.union([
        z.array(bounded(bounds)).check(z.minLength(1), z.maxLength(MOST_CURVE_POINTS)),
        z.strictObject({ mode: z.optional(MODE.schema()), points: z.optional(points.schema()) }),
      ]),
    read(json): Curve {
      const items: unknown = Array.isArray(json) ? json : membersIn(json).points;
      const sound = Array.isArray(items) && items.length > 0 ? items.slice(0, MOST_CURVE_POINTS) : start;
      return { mode: MODE.read(membersIn(json).mode), points: pointsIn(sound, bounds) };
    },
  });
}

const WHITE = '#FFFFFF';
const hex = (): z.ZodMiniString => z.string().check(z.regex(/^#[\dA-Fa-f]{6}$/));

export function colour(told: Told, start = WHITE, extras: Extras = {}): Field<Rgb> {
  const read = (json: unknown): Rgb => {
    const [red, green = 0, blue = 0] = (typeof json === 'string' && parseColour(json)) || [];
    return red === undefined ? read(start) : [red / 255, green / 255, blue / 255];
  };
  const wanted = '"#FF8800" 这样的颜色，井号后面是六位';
  return field(told, { ...extras, control: 'colour', default: start, wanted, schema: hex, read });
}

const COLOUR = colour(['颜色', 'Colour']);
const STOP = object(['色标', 'Stop'], {
  at: share(['位置', 'Place', '0 是开头，1 是结尾。', '0 is the start and 1 is the end.'], 0),
  color: COLOUR,
});

export const gradient = (told: Told): Field<Gradient> =>
  field(told, {
    control: 'gradient',
    default: WHITE,
    most: MOST_CURVE_POINTS,
    wanted: `"#FF8800" 这样的颜色，或者最多 ${MOST_CURVE_POINTS} 个的一列：每项是颜色，或带 at 和 color 的花括号`,
    examples: [
      ['#FFE680', '#FF4000'],
      [
        { at: 0.3, color: '#FFE680' },
        { at: 1, color: '#FF4000' },
      ],
    ],
    schema: () =>
      z.union([hex(), z.array(z.union([hex(), STOP.schema()])).check(z.minLength(1), z.maxLength(MOST_CURVE_POINTS))]),
    read(json): Gradient {
      const items: unknown[] = Array.isArray(json) && json.length > 0 ? json.slice(0, MOST_CURVE_POINTS) : [json];
      const stops = items.map((item, index) => {
        const { at, color = item } = membersIn(item);
        return { at: isNumber(at) ? clamped(at, [0, 1]) : evenly(index, items.length), color: COLOUR.read(color) };
      });
      return stops.sort((a, b) => a.at - b.at);
    },
  });
