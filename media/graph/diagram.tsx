import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { AnimationData } from '../../core/graph/data.js';
import type { NodeStatus } from '../../core/graph/status.js';
import { fitted, layOut, type Extent, type Frame } from '../../core/panel/graph/layout.js';
import { Readings, type BoxReading } from '../../core/panel/graph/readings.js';
import type { Box, Sketch, Target } from '../../core/panel/graph/sketches.js';
import { frameAt, frameShowing } from '../../core/panel/playhead.js';
import { IconButton } from '../controls.js';
import type { Panel } from '../panel.js';
import { language, words } from '../words.js';
import { lineOf, linesOf, nameOf, SIZES } from './sizes.js';

interface Props {
  readonly panel: Panel;
  readonly animation: AnimationData;
  readonly sketch: Sketch;
  readonly room: Extent;
  readonly open: (id: string) => void;
}

export const percentOf = (weight: number): string => `${Math.round(weight * 100)}%`;

const placed = ({ x, y, width, height }: Frame): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

function doingOf(
  { transition, state, note, englishNote = note, clip, samples }: NodeStatus,
  fps: number,
): string | undefined {
  if (transition) return `${transition.from} → ${transition.to}`;
  const time =
    clip &&
    !samples &&
    words.graph.clipFrame(frameAt(clip.seconds * 1000, fps), frameShowing(clip.duration * 1000, fps));
  return state ?? (language === 'en' ? englishNote : note) ?? (time || undefined);
}

interface BoxProps extends Pick<Props, 'open'> {
  readonly box: Box;
  readonly frame: Frame;
  readonly reading: BoxReading;
  readonly fps: number;
  readonly reveal: (target: Target | undefined) => void;
}

function BoxView({ box, frame, reading, fps, reveal, open }: BoxProps): JSX.Element {
  const { weight, status, isCurrent, samples = [] } = reading;
  const { is, opens, target, isInitial } = box;
  const [resting, doing, clip] = [lineOf(box), status && doingOf(status, fps), status?.clip];
  const line = doing !== undefined && box.kind !== undefined ? `${box.kind} · ${doing}` : resting;
  const hints = [
    is === 'missing' && words.graph.missingHint,
    isInitial && words.graph.initial,
    target && words.graph.toJson,
  ];
  return (
    <div
      class={`box ${is}`}
      style={{ ...placed(frame), '--weight': weight.toFixed(2) }}
      data-name={box.name}
      data-live={weight > 0}
      data-opens={opens !== undefined}
      aria-current={isCurrent}
    >
      <button
        type="button"
        class="face"
        disabled={!target}
        title={[nameOf(box), resting, doing, ...hints].filter(Boolean).join('\n')}
        onClick={() => reveal(target)}
      >
        <span class="head">
          {isInitial && <span class="initial" />}
          <strong>{nameOf(box)}</strong>
          {weight > 0 && is !== 'output' && <span class="weight">{percentOf(weight)}</span>}
        </span>
        {resting !== undefined && <span class="line">{line}</span>}
        {box.samples?.map((name, i) => (
          <span key={name} class="sample" data-sample={name} style={{ '--weight': (samples[i] ?? 0).toFixed(2) }}>
            <span class="line">{name}</span>
            <span class="bar" />
            <span class="weight">{samples[i] ? percentOf(samples[i]) : ''}</span>
          </span>
        ))}
        {clip && clip.duration > 0 && <span class="clock" style={{ scale: `${clip.seconds / clip.duration} 1` }} />}
      </button>
      {opens !== undefined && <IconButton icon="arrow-right" label={words.graph.open} onClick={() => open(opens)} />}
    </div>
  );
}

/** Boxes are buttons over an SVG of arrows, so that they can be reached by key and their words can be cut short. */
export function Diagram({ panel, animation, sketch, room, open }: Props): JSX.Element {
  const { workbench } = panel;
  const marker = useId();
  // Each keystroke in the script brings the same graph anew, and is not worth a layout.
  const shape = useMemo(() => JSON.stringify(sketch), [sketch]);
  const layouts = useMemo(() => {
    const same = JSON.parse(shape) as Sketch;
    return [layOut(same, SIZES, 'TB'), layOut(same, SIZES, 'LR')] as const;
  }, [shape]);
  const { layout, scale: fitting } = fitted(layouts, room);
  const [{ width, height }, scale] = [layout, fitting * workbench.zoom.value];
  const graph = animation.graphs.find(({ name }) => name === sketch.graph);
  const readings = new Readings(sketch, workbench.status.value, animation.clipNames);
  const arrows = sketch.arrows.map((arrow, i) => ({ ...arrow, ...layout.arrows[i], ...readings.arrow(arrow) }));
  const reveal = (target: Target | undefined): void =>
    panel.revealOrigin(graph?.nodes.find(({ name }) => name === target?.node)?.origin, target?.within);

  return (
    <figure class="diagram" data-sketch={sketch.id} data-machine={sketch.machine} tabIndex={-1}>
      <figcaption>
        {sketch.machine === undefined ? sketch.graph : words.graph.machine(sketch.machine)}
        {sketch.isCut && <span class="warning"> {words.graph.cut}</span>}
      </figcaption>
      <div style={{ width: `${Math.ceil(width * scale)}px`, height: `${Math.ceil(height * scale)}px` }}>
        <div class="sheet" style={{ scale: String(scale) }}>
          <svg width={width} height={height} aria-hidden="true">
            {['idle', 'live'].map((tone) => (
              <marker
                key={tone}
                id={marker + tone}
                class={tone}
                viewBox="0 0 8 8"
                refX="7"
                refY="4"
                markerWidth="8"
                markerHeight="8"
                markerUnits="userSpaceOnUse"
                orient="auto"
              >
                <path d="M0 0L8 4L0 8z" />
              </marker>
            ))}
            {arrows.map(({ path, weight }, i) => {
              const tone = weight > 0 ? 'live' : 'idle';
              return (
                <path
                  key={i}
                  class={`arrow ${tone}`}
                  d={path}
                  stroke-width={1 + 1.5 * weight}
                  marker-end={`url(#${marker}${tone})`}
                />
              );
            })}
          </svg>
          {sketch.boxes.map((box, i) => (
            <BoxView
              key={i}
              box={box}
              frame={layout.boxes[i] as Frame}
              reading={readings.box(box)}
              fps={graph?.fps ?? 30}
              reveal={reveal}
              open={open}
            />
          ))}
          {arrows.map(({ transition, label, progress }, i) => {
            if (!transition || !label) return null;
            const [when, how] = linesOf(transition);
            return (
              <button
                key={i}
                type="button"
                class="transition"
                style={{ ...placed(label), '--progress': percentOf(progress ?? 0) }}
                data-live={progress !== undefined}
                title={[when, how, words.graph.toJson].filter(Boolean).join('\n')}
                onClick={() => reveal(transition.target)}
              >
                <span>{when}</span>
                {how && <span class="muted">{how}</span>}
              </button>
            );
          })}
        </div>
      </div>
    </figure>
  );
}
