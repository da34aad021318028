// Finds the texts that a script sets on 舞台字幕, and how long each is in the picture.
import type { Film } from '../film/film.js';
import { sweep } from '../scene/sweep.js';
import type { World } from '../scene/world.js';

export interface Cue {
  readonly startMs: number;
  readonly endMs: number;
  readonly text: string;
}

interface Showing {
  readonly text: string;
  /** Another object each time that a text is set, even the same text. */
  readonly setting: unknown;
}

// Opacity is left out, as a writer who delivers a subtitle file may well hide the subtitles in the picture.
function showingIn(world: World): Showing | undefined {
  const { stage, values, typing } = world.live(world.setOf(world.stage).subtitle);
  const text = values['内容'];
  return stage === world.stage && typeof text === 'string' && text.trim() ? { text, setting: typing } : undefined;
}

/** In time order. A text that is typed out counts whole from its first letter. */
export function captionsOf(film: Film): Cue[] {
  const spans: (Showing & { startMs: number; endMs: number })[] = [];
  let showing: Showing | undefined;
  let sinceMs = 0;
  const reach = (atMs: number): void => {
    if (showing && atMs > sinceMs) {
      const last = spans.at(-1);
      if (last?.endMs === sinceMs && last.setting === showing.setting && last.text === showing.text) last.endMs = atMs;
      else spans.push({ ...showing, startMs: sinceMs, endMs: atMs });
    }
    sinceMs = atMs;
  };
  for (const { atMs, world } of sweep(film)) {
    reach(Math.max(0, Math.round(atMs)));
    showing = showingIn(world);
  }
  reach(Math.round(film.durationMs));
  return spans.map(({ startMs, endMs, text }) => ({ startMs, endMs, text }));
}
