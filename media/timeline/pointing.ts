// What the pointer does on the timeline: it chooses clips, drags their ends, scrubs, and marks out a loop.
import type { Signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { whyFixed } from '../../core/editing/retime.js';
import { originOfSpan, type CueSpan } from '../../core/panel/graph/cue-tracks.js';
import type { Occurrence } from '../../core/panel/lanes.js';
import { cuesAt, endAt, gutterOf, occurrencesAt, RULER_HEIGHT, timeOfX } from '../../core/panel/timeline-layout.js';
import { DRAG_PIXELS } from '../directing/overlay.js';
import type { Panel } from '../panel.js';
import type { Timeline } from './timeline.js';

interface Drag {
  move(event: PointerEvent): void;
  end?(): void;
}

type Handlers = Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel' | 'Leave'}`, (event: PointerEvent) => void>;

export const foundAt = ({ rows, view }: Timeline, { offsetX, offsetY }: MouseEvent): Occurrence[] =>
  occurrencesAt(rows.value, view.value, offsetX, offsetY);

export const cuesUnder = ({ rows, view }: Timeline, { offsetX, offsetY }: MouseEvent): CueSpan[] =>
  cuesAt(rows.value, view.value, offsetX, offsetY);

export function usePointing(panel: Panel, hovering: Signal<MouseEvent | undefined>): Handlers {
  const drag = useRef<Drag | undefined>(undefined);
  const { playback, director } = panel;
  const timeline = panel.timeline.value;
  const frameOf = ({ offsetX }: PointerEvent, fromMs = 0): number =>
    Math.round(((timeOfX(timeline.view.value, offsetX) - fromMs) * playback.fps.value) / 1000);
  const endUnder = ({ offsetX, offsetY }: PointerEvent): Occurrence | undefined =>
    endAt(timeline.rows.value, timeline.view.value, offsetX, offsetY);

  /** Marks at one time lie on one another, so each click takes the next line among them. */
  const choose = (found: readonly Occurrence[]): void => {
    const current = found.findLastIndex(
      ({ clip }) => panel.script.value?.sources[clip.source]?.[0] === panel.line.value,
    );
    const next = found[current + 1] ?? found[0];
    if (next) timeline.choose(next.clip, next.startMs);
  };
  const retiming = (press: PointerEvent, occurrence: Occurrence): Drag => {
    let dragging = false;
    return {
      move(event: PointerEvent): void {
        if (!dragging && Math.abs(event.clientX - press.clientX) < DRAG_PIXELS) return;
        if (!dragging) director.startRetiming(occurrence);
        dragging = true;
        director.retimeTo(frameOf(event, occurrence.startMs));
      },
      end: () => (dragging ? director.finish() : choose([occurrence])),
    };
  };
  /** A state's lane is as long as the film, so a drag that begins on it scrubs as it does on empty ground. */
  const pressing = (press: PointerEvent, span: CueSpan): Drag => {
    let dragging = false;
    playback.pause();
    return {
      move(event: PointerEvent): void {
        dragging ||= Math.abs(event.clientX - press.clientX) >= DRAG_PIXELS;
        if (dragging) playback.seekFrame(frameOf(event));
      },
      end(): void {
        if (dragging || !panel.film.value) return;
        playback.seek(span.startMs);
        panel.revealOrigin(originOfSpan(panel.film.value, span));
      },
    };
  };
  const dragFrom = (press: PointerEvent): Drag | undefined => {
    const [end, found, frame] = [endUnder(press), foundAt(timeline, press), frameOf(press)];
    if (press.shiftKey) return { move: (event) => playback.loopBetween(frame, frameOf(event)) };
    if (end) return retiming(press, end);
    const [span] = cuesUnder(timeline, press);
    if (span) return pressing(press, span);
    choose(found);
    if (found.length > 0) return undefined;
    playback.pause();
    playback.seekFrame(frame);
    return { move: (event) => playback.seekFrame(frameOf(event)) };
  };
  const cursorOf = (event: PointerEvent): string => {
    const end = endUnder(event);
    if (end && !whyFixed(end.clip)) return 'end';
    if (event.offsetY < RULER_HEIGHT) return 'ruler';
    return foundAt(timeline, event).length + cuesUnder(timeline, event).length > 0 ? 'clip' : '';
  };

  return {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0 || event.offsetX < gutterOf(timeline.view.value.width)) return;
      drag.current = dragFrom(event);
      if (drag.current) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent): void {
      hovering.value = drag.current ? undefined : event;
      if (drag.current) drag.current.move(event);
      else (event.currentTarget as HTMLElement).dataset.over = cursorOf(event);
    },
    onPointerUp(): void {
      drag.current?.end?.();
      drag.current = undefined;
    },
    onPointerCancel(): void {
      drag.current = undefined;
      if (director.live()) director.cancel();
    },
    onPointerLeave: () => (hovering.value = undefined),
  };
}
