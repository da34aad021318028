// Reads properties and evaluates operands, at one time.
import type { ActorId } from '../film/film.js';
import type { Expression, Place, Value } from '../film/operations.js';
import { cos, sin } from '../math/portable.js';
import { isNumeric, type Property } from '../vocabulary/properties.js';
import { directionOf, insetTimeOf } from './clock.js';
import { radians } from './matrix.js';
import { placementOf, shownValue, vectorOf } from './placement.js';
import { progressOf } from './track.js';
import type { World } from './world.js';

export function clamped({ range, type }: Property, value: readonly number[]): readonly number[] {
  const [least, most] = range ?? (type === 'colour' ? [0, 255] : [-Infinity, Infinity]);
  return value.map((part) => Math.min(most, Math.max(least, type === 'integer' ? Math.round(part) : part)));
}

export function readNumbers(world: World, id: ActorId, name: string, atMs: number): readonly number[] {
  const property = world.propertyOf(id, name);

  if (name === '旋转角度') return [placementOf(world, id, atMs).rotation];
  if (name === '缩放比例') return placementOf(world, id, atMs).scale;
  if (name === '倾斜角度') return [placementOf(world, id, atMs).skew];
  if (name === '位置') return placementOf(world, id, atMs).matrix.slice(4);
  if (property.readOnly) return [world.posing.animating.suppliedOf(id, name)];
  if (name === '播放时间点') return [insetTimeOf(world, id, atMs)];
  if (name === '播放方向') return [directionOf(world, id, atMs)];
  return clamped(property, shownValue(world, id, name, atMs));
}

export const readNumber = (world: World, id: ActorId, name: string, atMs: number): number =>
  readNumbers(world, id, name, atMs)[0] ?? 0;

/** A property that does not tween, as it was last written. An actor is a list of one id, or of none. */
export function writtenValue(world: World, id: ActorId, name: string): Value {
  return (world.live(id).values[name] ?? world.propertyOf(id, name).initial ?? []) as Value;
}

export const idsIn = (world: World, id: ActorId, name: string): readonly ActorId[] =>
  writtenValue(world, id, name) as readonly ActorId[];

let segmenter: Intl.Segmenter | undefined;

/** An actor's 内容 or 文本: what shows now, and what will once it is typed out. */
export function textOf(world: World, id: ActorId, name: string, atMs: number): { text: string; wholeText: string } {
  const { typing, speech } = world.live(id);
  const own = writtenValue(world, id, name) as string;
  const progress = typing ? progressOf(typing, atMs) : 1;
  let typed = own;
  if (progress < 1) {
    const graphemes = [...(segmenter ??= new Intl.Segmenter('zh')).segment(own)];
    // The margin keeps a product such as 10 × 0.3 from falling just short of a whole number.
    typed = own.slice(0, graphemes[Math.floor(graphemes.length * progress + 1e-9)]?.index);
  }
  const spoken = name === '内容' ? speech.filter(({ endMs }) => atMs < endMs).map(({ text }) => text) : [];
  const under = (text: string): string => (text ? [...spoken, text] : spoken).join('\n');
  return { text: under(typed), wholeText: under(own) };
}

/** The actors that are some effect's 遮罩形状. */
export function maskShapes(world: World): Set<ActorId> {
  let known = masks.get(world);
  if (known?.version !== world.version) {
    const effects = world.film.actors.flatMap(({ kind }, id) =>
      kind === '后期特效' ? idsIn(world, id, '遮罩形状') : [],
    );
    masks.set(world, (known = { version: world.version, shapes: new Set(effects) }));
  }
  return known.shapes;
}

const masks = new WeakMap<World, { version: number; shapes: Set<ActorId> }>();

export function readProperty(world: World, id: ActorId, name: string, atMs: number): Value {
  if (isNumeric(world.propertyOf(id, name).type)) return readNumbers(world, id, name, atMs);
  if (name === '内容' || name === '文本') return textOf(world, id, name, atMs).text;
  const animator = name === '片段' ? world.posing.animating.animatorOf(id) : undefined;
  if (animator) return world.live(id).orders?.findLast((order) => order.do === 'jump')?.section ?? animator.section;
  if (name === '渲染模式' && !world.live(id).values[name] && maskShapes(world).has(id)) return 'capture_only';
  return writtenValue(world, id, name);
}

function readPlace(world: World, { actor, property, item, component }: Place, atMs: number): Value {
  let value = readProperty(world, actor, property, atMs);
  if (item !== undefined) value = [(value as readonly (number | readonly number[])[])[item] ?? []].flat();
  return component === undefined ? value : [(value as readonly number[])[component] ?? 0];
}

export function evaluate(world: World, expression: Expression, atMs: number): Value {
  const numbers = (operand: Expression): readonly number[] => evaluate(world, operand, atMs) as readonly number[];
  switch (expression.is) {
    case 'literal':
      return expression.value;
    case 'read':
      return readPlace(world, expression.place, atMs);
    case 'pair':
      return [...numbers(expression.x), ...numbers(expression.y)];
    case 'offset': {
      const [x, y] = vectorOf(numbers(expression.from));
      const angle = radians(expression.angle);
      return [x + cos(angle) * expression.distance, y + sin(angle) * expression.distance];
    }
  }
}
