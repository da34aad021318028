// What lies over the timeline's canvas. These are elements of their own, so that moving them repaints no clips.
import type { JSX } from 'preact';
import { timeOfFrame } from '../../core/film/film.js';
import { durationOfFrames } from '../../core/ledger/frames.js';
import { gutterOf, LANE_HEIGHT, RULER_HEIGHT, xOfTime, type Viewport } from '../../core/panel/timeline-layout.js';
import type { Panel } from '../panel.js';
import { words } from '../words.js';

/** The part of a stretch that is in view. */
function extentOf(view: Viewport, fromMs: number, toMs: number): { left: string; width: string } | undefined {
  const left = Math.max(gutterOf(view.width), Math.round(xOfTime(view, fromMs)));
  const right = Math.min(view.width, Math.round(xOfTime(view, toMs)));
  return right >= left ? { left: `${left}px`, width: `${right - left}px` } : undefined;
}

export function PlayheadLine({ panel }: { panel: Panel }): JSX.Element | null {
  const timeline = panel.timeline.value;
  const x = timeline.playheadX();
  if (x === undefined) return null;
  return (
    <div class="playhead" style={{ translate: `${Math.round(x)}px`, height: `${timeline.size.value.height}px` }} />
  );
}

export function LoopBand({ panel: { playback, timeline } }: { panel: Panel }): JSX.Element | null {
  const [range, fps, view] = [playback.range.value, playback.fps.value, timeline.value.view.value];
  const extent = range && extentOf(view, timeOfFrame(range[0], fps), timeOfFrame(range[1], fps));
  return extent ? <div id="loop-band" class="loop-band" style={{ ...extent, height: `${view.height}px` }} /> : null;
}

export function RetimedClip({ panel }: { panel: Panel }): JSX.Element | null {
  const [gesture, timeline, fps] = [panel.director.gesture.value, panel.timeline.value, panel.playback.fps.value];
  if (gesture?.do !== 'retime') return null;
  const { occurrence, frames } = gesture;
  const [view, lengthMs] = [timeline.view.value, durationOfFrames(frames, fps)];
  const extent = extentOf(view, occurrence.startMs, occurrence.startMs + lengthMs);
  const top = (timeline.depthOf(occurrence.clip) ?? 0) - view.top + RULER_HEIGHT;
  const early = xOfTime(view, occurrence.startMs + lengthMs) < view.width / 2;
  return extent ? (
    <div id="retimed" class="retimed" style={{ ...extent, top: `${top}px`, height: `${LANE_HEIGHT}px` }}>
      <span class={early ? 'early' : ''}>{words.length(lengthMs / 1000, frames)}</span>
    </div>
  ) : null;
}
