// The operations that write a property.
import type { ActorId } from '../film/film.js';
import type { Place, Value } from '../film/operations.js';
import { isNumeric } from '../vocabulary/properties.js';
import { jumpToSection } from './characters/acting.js';
import { windClock } from './clock.js';
import { radians } from './matrix.js';
import { switchEmission } from './particles/spells.js';
import { conversionOf, storedFor, vectorOf } from './placement.js';
import { clamped, idsIn, readNumbers } from './reading.js';
import { putTrack, trackOf } from './stored.js';
import { addToTrack, setTrack, valueOf, type Timing } from './track.js';
import type { World } from './world.js';

const CLOCKED: ReadonlySet<string> = new Set(['帧率', '播放方向', '播放时间点']);

/** Readies an actor for a change, and names the property that stores it. */
function prepare(world: World, { actor, property }: Place, atMs: number): string {
  const stored = world.propertyOf(actor, property).storedAs ?? property;
  if (CLOCKED.has(stored)) windClock(world, actor, atMs);
  if (stored === '相对位置' && !world.live(actor).placed) world.change(actor, { placed: true });
  return stored;
}

/** A direction has no values in between. */
const paced = ({ property }: Place, timing: Timing): Timing =>
  property === '播放方向' ? { ...timing, durationMs: 0 } : timing;

function putValue(world: World, actor: ActorId, property: string, value: Value): void {
  world.change(actor, { values: { ...world.live(actor).values, [property]: value } });
}

export function set(world: World, place: Place, value: Value, timing: Timing): void {
  const { actor, item } = place;
  const property = world.propertyOf(actor, place.property);
  if (isNumeric(property.type)) setNumbers(world, place, value as readonly number[], timing);
  else if (property.name === '片段' && world.assetOf(actor)?.rigging?.animation)
    jumpToSection(world, actor, value as string, timing.startMs);
  else if (item === undefined) {
    if (property.name === '发射' && world.actor(actor).kind === '粒子特效')
      switchEmission(world, actor, value === true, timing.startMs);
    putValue(world, actor, property.name, value);
    if (property.name === '内容' || property.name === '文本') world.change(actor, { typing: timing });
  } else {
    const list = idsIn(world, actor, property.name);
    const written = value as readonly ActorId[];
    putValue(world, actor, property.name, [...list.slice(0, item), ...written, ...list.slice(item + written.length)]);
  }
}

function setNumbers(world: World, place: Place, value: readonly number[], timing: Timing): void {
  const { actor, component } = place;
  const property = world.propertyOf(actor, place.property);
  const stored = prepare(world, place, timing.startMs);
  const track = trackOf(world, actor, stored);
  const now = valueOf(track, timing.startMs);
  const conversion = property.storedAs ? conversionOf(world, actor, stored, timing.startMs) : undefined;
  const shown = (): readonly number[] => (conversion ? readNumbers(world, actor, property.name, timing.startMs) : now);
  const whole = component === undefined ? value : shown().with(component, value[0] ?? 0);
  const target = conversion
    ? storedFor(world, actor, stored, conversion.fromStage(whole), timing.startMs)
    : clamped(property, whole);
  // Under a turned parent, one component on the stage is both of those that are stored.
  const changed = target.map((part, i) =>
    component === undefined || i === component || Math.abs(part - (now[i] ?? 0)) > 1e-9 ? part : undefined,
  );
  putTrack(world, actor, stored, setTrack(track, clamped(property, now), changed, paced(place, timing)));
}

export function add(world: World, place: Place, value: readonly number[], timing: Timing): void {
  const { actor, component } = place;
  const stored = prepare(world, place, timing.startMs);
  const whole = component === undefined ? value : [0, 0].with(component, value[0] ?? 0);
  const amount =
    stored === place.property ? whole : conversionOf(world, actor, stored, timing.startMs, true).fromStage(whole);
  putTrack(world, actor, stored, addToTrack(trackOf(world, actor, stored), amount, paced(place, timing)));
}

export function orbit(world: World, actor: ActorId, around: ActorId, degrees: number, timing: Timing): void {
  const stored = prepare(world, { actor, property: '位置' }, timing.startMs);
  const [x, y] = vectorOf(readNumbers(world, actor, '位置', timing.startMs));
  const [centreX, centreY] = vectorOf(readNumbers(world, around, '位置', timing.startMs));
  const conversion = conversionOf(world, actor, stored, timing.startMs, true);
  const [arm, across] = [
    conversion.fromStage([x - centreX, y - centreY]),
    conversion.fromStage([centreY - y, x - centreX]),
  ];
  putTrack(
    world,
    actor,
    stored,
    addToTrack(trackOf(world, actor, stored), arm, timing, { across, radians: radians(degrees) }),
  );
}

export function removeItem(world: World, { actor, property, item }: Place, member: ActorId | undefined): void {
  putValue(
    world,
    actor,
    property,
    idsIn(world, actor, property).filter((id, i) => i !== item && id !== member),
  );
}
