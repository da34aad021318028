import { useSignal, useSignalEffect, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { contentWidth, gutterOf, rowAt, RULER_HEIGHT } from '../../core/panel/timeline-layout.js';
import { IconButton } from '../controls.js';
import type { Panel } from '../panel.js';
import { contextOf, pixelRatio, useSize } from '../surface.js';
import { words } from '../words.js';
import { LoopBand, PlayheadLine, RetimedClip } from './bands.js';
import { paintTimeline, titleOf } from './paint.js';
import { palette } from './palette.js';
import { cuesUnder, foundAt, usePointing } from './pointing.js';
import type { Timeline } from './timeline.js';
import { ClipDetails, CueDetails, Tooltip } from './tooltip.js';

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

export function Sweeping({ panel }: Pick<Props, 'panel'>): JSX.Element | null {
  const found = panel.cues.found.value;
  if (!found || found.isWhole) return null;
  return (
    <span id="sweeping" class="muted">
      {words.graph.sweeping(Math.floor((100 * found.untilMs) / (found.film.durationMs || 1)))}
    </span>
  );
}

function Hover({ timeline, panel, pointer }: Props & { pointer: Signal<MouseEvent | undefined> }): JSX.Element | null {
  const [event, script, view] = [pointer.value, panel.script.value, timeline.view.value];
  if (!event || !script) return null;
  const [found, spans] = [foundAt(timeline, event), cuesUnder(timeline, event)];
  const row = event.offsetX < gutterOf(view.width) ? rowAt(timeline.rows.value, view, event.offsetY) : undefined;
  if (!row && found.length + spans.length === 0) return null;
  return (
    <Tooltip x={event.clientX} y={event.clientY}>
      {row ? titleOf(row) : <ClipDetails found={found} script={script} />}
      <CueDetails spans={spans} fps={script.film.fps} />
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
  const pointing = usePointing(panel, pointer);
  const [chosen, script] = [timeline.chosen.value, panel.script.value];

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
    const waveforms = panel.sound.waveforms.value;
    if (!script || !pen || !waveforms) return;
    pen.setTransform(pixelRatio.value, 0, 0, pixelRatio.value, 0, 0);
    paintTimeline(pen, {
      script,
      view: shown,
      rows: timeline.rows.value,
      palette: palette.value,
      waveforms,
      line: panel.line.value,
    });
  });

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
            {...pointing}
            onWheel={onWheel}
          />
        </div>
      </div>
      <LoopBand panel={panel} />
      <RetimedClip panel={panel} />
      <PlayheadLine panel={panel} />
      <div id="chosen-clip" class="unseen" role="status">
        {chosen && script && <ClipDetails found={[{ ...chosen, clip: chosen, round: 0 }]} script={script} />}
      </div>
      <Hover timeline={timeline} panel={panel} pointer={pointer} />
    </div>
  );
}
