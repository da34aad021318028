// Divides a film's time by the shots that are playing, with no gap and no overlap.
import type { Clip, Film } from '../film/film.js';
import { commandOf } from '../vocabulary/commands.js';

export interface Stretch {
  readonly startMs: number;
  readonly endMs: number;
  /** The shots that play, each after those that it is inside. It is empty between shots. */
  readonly shots: readonly Clip[];
  /** Equal for stretches that are rounds of one loop, or of one shot's inner parts. */
  readonly key: string;
  /** Whether it goes on with a shot that an earlier stretch began. */
  readonly continues: boolean;
}

const PLAY_SHOT = commandOf('playShot').number;

export const shotsOf = (film: Film): Clip[] => film.clips.filter(({ command }) => command === PLAY_SHOT);

/** Time outside shots is divided no finer than this, and into no more than so many parts. */
const SHORTEST_TAKE_MS = 1000;
const MOST_TAKES = 200;

/** Where the picture changes altogether. */
function cutsOf(film: Film): number[] {
  const isScene = (id: number): boolean =>
    film.actors[id]?.kind === '场景' || film.actors[id]?.standIn?.look === 'scene';
  return film.operations.flatMap(({ atMs, action }) => {
    const changesScene = (action.do === 'enter' || action.do === 'morph') && isScene(action.actor);
    return changesScene || action.do === 'clear' || action.do === 'stage' || action.do === 'camera' ? [atMs] : [];
  });
}

/** A shot that an async loop plays behind another is part of that one's scenery. */
function foremostShots(film: Film): Clip[] {
  const lasting = shotsOf(film).filter(({ startMs, endMs }) => endMs > startMs);
  const plain = lasting.filter(({ repeat }) => !repeat);
  return lasting.filter(
    (shot) => !shot.repeat || !plain.some(({ startMs, endMs }) => startMs < shot.endMs && shot.startMs < endMs),
  );
}

function takesOf(startMs: number, endMs: number, cuts: readonly number[], shortestMs: number): Omit<Stretch, 'key'>[] {
  const starts = [startMs];
  for (const atMs of cuts)
    if (atMs - (starts.at(-1) ?? 0) >= shortestMs && endMs - atMs >= shortestMs) starts.push(atMs);
  return starts.map((atMs, i) => ({
    startMs: atMs,
    endMs: starts[i + 1] ?? endMs,
    shots: [],
    continues: false,
  }));
}

/** In time order. A film of no length has one. */
export function stretchesOf(film: Film): Stretch[] {
  const waiting = foremostShots(film).sort((a, b) => a.startMs - b.startMs);
  const edges = waiting
    .flatMap(({ startMs, endMs }) => [startMs, endMs])
    .filter((ms) => ms > 0 && ms < film.durationMs);
  const starts = [...new Set([0, ...edges])].sort((a, b) => a - b);
  const [cuts, shortestMs] = [cutsOf(film), Math.max(SHORTEST_TAKE_MS, film.durationMs / MOST_TAKES)];
  const shown = new Set<Clip>();
  let [shots, next]: [Clip[], number] = [[], 0];
  let lastKey = '';
  return starts.flatMap((startMs, i) => {
    const endMs = starts[i + 1] ?? film.durationMs;
    const first = next;
    while ((waiting[next]?.startMs ?? Infinity) <= startMs) next++;
    shots = [...shots, ...waiting.slice(first, next)].filter((shot) => shot.endMs > startMs);
    const innermost = shots.at(-1);
    // What follows a shot that a loop repeats is told apart by that shot, so that it is folded along with it.
    const after = lastKey;
    lastKey = shots.map(({ source }) => source).join();
    if (!innermost) {
      const takes = takesOf(startMs, endMs, cuts, shortestMs);
      return takes.map((take, n) => ({ ...take, key: `after ${after}, take ${n}` }));
    }
    const continues = shown.has(innermost);
    shown.add(innermost);
    return [{ startMs, endMs, shots, continues, key: continues ? `${lastKey} after ${after}` : lastKey }];
  });
}
