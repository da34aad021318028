import { useSignal, useSignalEffect, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Occurrence } from '../../core/panel/lanes.js';
import {
  contentWidth,
  gutterOf,
  occurrencesAt,
  rowAt,
  RULER_HEIGHT,
  timeOfX,
} from '../../core/panel/timeline-layout.js';
import { IconButton } from '../controls.js';
import type { Panel } from '../panel.js';
import { contextOf, pixelRatio, useSize } from '../surface.js';
import { words } from '../words.js';
import { paintTimeline, titleOf } from './paint.js';
import { palette } from './palette.js';
import type { Timeline } from './timeline.js';
import { ClipDetails, Tooltip } from './tooltip.js';

interface Props {
  readonly timeline: Timeline;
  readonly panel: Panel;
}

const ZOOM_STEP = 1.6;

export function ZoomButtons({ timeline }: Pick<Props, 'timeline'>): JSX.Element {
  const { pxPerMs } = timeline.view.value;
  const { least, most } = timeline.limits.value;
  return (
    <>
      <IconButton
        id="zoom-out"
        icon="zoom-out"
        label={words.zoomOut}
        disabled={pxPerMs <= least}
        onClick={() => timeline.zoom(1 / ZOOM_STEP)}
      />
      <IconButton
        id="zoom-in"
        icon="zoom-in"
        label={words.zoomIn}
        disabled={pxPerMs >= most}
        onClick={() => timeline.zoom(ZOOM_STEP)}
      />
      <IconButton id="zoom-fit" icon="screen-full" label={words.zoomToFit} onClick={() => timeline.fit()} />
    </>
  );
}

/** It is an element of its own, so that playing repaints no clips. */
function PlayheadLine({ timeline }: Pick<Props, 'timeline'>): JSX.Element | null {
  const x = timeline.playheadX();
  if (x === undefined) return null;
  return (
    <div class="playhead" style={{ translate: `${Math.round(x)}px`, height: `${timeline.size.value.height}px` }} />
  );
}

const foundAt = (timeline: Timeline, { offsetX, offsetY }: MouseEvent): Occurrence[] =>
  occurrencesAt(timeline.rows.value, timeline.view.value, offsetX, offsetY);

function Hover({ timeline, panel, pointer }: Props & { pointer: Signal<MouseEvent | undefined> }): JSX.Element | null {
  const [event, script, view] = [pointer.value, panel.script.value, timeline.view.value];
  if (!event || !script) return null;
  const found = foundAt(timeline, event);
  const row = event.offsetX < gutterOf(view.width) ? rowAt(timeline.rows.value, view, event.offsetY) : undefined;
  if (!row && found.length === 0) return null;
  return (
    <Tooltip x={event.clientX} y={event.clientY}>
      {row ? titleOf(row) : <ClipDetails found={found} script={script} />}
    </Tooltip>
  );
}

/** The canvas is only as large as the view. An empty box of the whole timeline's size gives it native scrolling. */
export function TimelineView({ timeline, panel }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(scroller);
  const pointer = useSignal<MouseEvent | undefined>(undefined);
  const view = timeline.view.value;
  const { playback } = panel;

  useSignalEffect(() => {
    if (size.value.width > 0) timeline.size.value = size.value;
  });
  useLayoutEffect(() => playback.ms.subscribe(() => timeline.followPlayhead()), [playback, timeline]);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || Math.abs(box.scrollLeft - view.left) + Math.abs(box.scrollTop - view.top) < 1) return;
    box.scrollTo(view.left, view.top);
    // The browser stops at the content's end, and says nothing if it was there already.
    timeline.left.value = box.scrollLeft;
    timeline.top.value = box.scrollTop;
  }, [timeline, view.left, view.top]);
  useSignalEffect(() => {
    const [script, shown] = [panel.script.value, timeline.view.value];
    const pen = canvas.current && contextOf(canvas.current, shown);
    if (!script || !pen) return;
    pen.setTransform(pixelRatio.value, 0, 0, pixelRatio.value, 0, 0);
    paintTimeline(pen, {
      script,
      view: shown,
      rows: timeline.rows.value,
      palette: palette.value,
      line: panel.line.value,
    });
  });

  const scrub = ({ offsetX }: PointerEvent): void => {
    playback.pause();
    playback.seekFrame(Math.round((timeOfX(timeline.view.value, offsetX) * playback.fps.value) / 1000));
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0 || event.offsetX < gutterOf(view.width)) return;
    const found = foundAt(timeline, event);
    // Marks at one time lie on one another, so each click takes the next line among them.
    const current = found.findLastIndex(
      ({ clip }) => panel.script.value?.sources[clip.source]?.[0] === panel.line.value,
    );
    const next = found[current + 1] ?? found[0];
    if (next) {
      panel.revealClause(next.clip.source, next.startMs);
      return;
    }
    canvas.current?.setPointerCapture(event.pointerId);
    scrub(event);
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (!canvas.current) return;
    const scrubbing = canvas.current.hasPointerCapture(event.pointerId);
    if (scrubbing) scrub(event);
    pointer.value = scrubbing ? undefined : event;
    const onRuler = scrubbing || event.offsetY < RULER_HEIGHT;
    canvas.current.dataset.over = onRuler ? 'ruler' : foundAt(timeline, event).length > 0 ? 'clip' : '';
  };
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const turn = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    timeline.zoom(Math.exp(-Math.max(-50, Math.min(50, turn)) / 150), event.offsetX);
  };

  const width = contentWidth(view, panel.film.value?.durationMs ?? 0);
  const height = RULER_HEIGHT + (timeline.rows.value.at(-1)?.bottom ?? 0);
  return (
    <div class="timeline">
      <div
        ref={scroller}
        class={width > view.width ? 'scroller zoomed' : 'scroller'}
        tabIndex={0}
        role="group"
        aria-label={words.timeline}
        onScroll={({ currentTarget }) => {
          timeline.left.value = currentTarget.scrollLeft;
          timeline.top.value = currentTarget.scrollTop;
        }}
      >
        <div class="extent" style={{ width: `${width}px`, height: `${height}px` }}>
          <canvas
            id="timeline"
            ref={canvas}
            role="img"
            aria-label={timeline.rows.value.slice(0, 50).map(titleOf).join(', ')}
            onPointerDown={onPointerDown}
            onPointerMove={onPointerMove}
            onPointerLeave={() => (pointer.value = undefined)}
            onWheel={onWheel}
          />
        </div>
      </div>
      <PlayheadLine timeline={timeline} />
      <Hover timeline={timeline} panel={panel} pointer={pointer} />
    </div>
  );
}
