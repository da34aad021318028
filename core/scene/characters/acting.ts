// The operations that start a character's clips, and the flash of one that is hurt.
import type { ActorId } from '../../film/film.js';
import type { Flash } from '../scene.js';
import { endOf, type Timing } from '../track.js';
import type { World } from '../world.js';
import { started, waitingFrom } from './playback.js';

const FLASH_MS = 250;
const FLASH_STRENGTH = 0.85;

export function startIdle(world: World, id: ActorId, atMs: number): void {
  const rigging = world.assetOf(id)?.rigging;
  const { endMs = -Infinity } = world.live(id).playback ?? {};
  if (rigging?.animation) {
    world.posing.animating.restart(id);
    world.change(id, { orders: world.live(id).orders?.filter((order) => order.atMs >= atMs), bursts: undefined });
  } else if (rigging && endMs <= atMs) world.change(id, { playback: waitingFrom(rigging, atMs) });
}

export function startAction(world: World, id: ActorId, name: string, timing: Timing): void {
  const { rigging, actions } = world.assetOf(id) ?? {};
  const action = actions?.find((own) => own.name === name);
  world.change(id, { action: { ...timing, name, flashes: action?.flashes } });
  if (!rigging || !action || (action.clip ?? action.montage) === undefined) return;
  if (rigging.animation) {
    const { startMs, cutMs } = timing;
    // A loop that is stopped cuts its action short, unless another has been started since.
    const waiting = (world.live(id).orders ?? []).filter((order) => order.atMs <= startMs);
    const stop = cutMs < world.film.durationMs ? [{ do: 'stop', atMs: cutMs } as const] : [];
    world.change(id, { orders: [...waiting, { do: 'play', action, atMs: startMs }, ...stop] });
    return;
  }
  const playback = started(rigging, world.live(id).playback, action, [timing.startMs, endOf(timing)], world.film.fps);
  world.change(id, { playback });
}

export function jumpToSection(world: World, id: ActorId, section: string, atMs: number): void {
  world.change(id, { orders: [...(world.live(id).orders ?? []), { do: 'jump', section, atMs }] });
}

export function flashOf(world: World, id: ActorId, atMs: number): Flash | undefined {
  const { action } = world.live(id);
  const colour = action?.flashes ? world.assetOf(id)?.flashColour : undefined;
  if (!action || colour === undefined) return undefined;
  const left = 1 - (atMs - action.startMs) / Math.min(FLASH_MS, action.durationMs);
  return left > 0 ? { colour, amount: FLASH_STRENGTH * Math.min(1, left) } : undefined;
}
