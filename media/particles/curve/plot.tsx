import { useSignal } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Curve, Point, Range } from '../../../core/particles/data.js';
import type { Limits } from '../../../core/particles/editing/curves.js';
import { type Knob, knobsOf, moved, outlineOf, rangeOf } from './knobs.js';
import { curveWords as words } from './words.js';

interface PlotProps {
  readonly label: string;
  readonly curve: Curve;
  readonly isBezier: boolean;
  readonly limits: Limits;
  readonly selected: number;
  readonly select: (index: number) => void;
  readonly show: (curve: Curve | undefined) => void;
  readonly write: (curve: Curve) => void;
  /** Without a place, beside the selected point. */
  readonly add: (at?: Point) => void;
  readonly remove: (knob: Knob) => void;
}

interface Drag {
  readonly curve: Curve;
  readonly knob: Knob;
  readonly x: number;
  readonly y: number;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const STEP = 0.01;
/** In pixels. A click that slips by less moves nothing. */
const SLIP = 3;

/** A drag, or an arrow key for as long as it is held, is one edit. */
export function Plot(props: PlotProps): JSX.Element {
  const { curve, isBezier, limits, selected, select } = props;
  const plot = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag | undefined>(undefined);
  const unwritten = useRef<Curve | undefined>(undefined);
  const wantsFocus = useRef(false);
  // A scale that followed the knob would run away under the pointer.
  const heldRange = useSignal<Range | undefined>(undefined);
  const knobs = knobsOf(curve, isBezier);
  const [bottom, top] = heldRange.value ?? rangeOf(knobs, limits);
  const height = top - bottom;

  const show = (next: Curve): void => props.show((unwritten.current = next));
  const finish = (keeps: boolean): void => {
    const last = unwritten.current;
    drag.current = unwritten.current = heldRange.value = undefined;
    if (last && keeps) props.write(last);
    else if (last) props.show(undefined);
  };
  useEffect(() => (): void => finish(false), []);
  useLayoutEffect(() => {
    if (wantsFocus.current) plot.current?.querySelector<HTMLElement>('.knob.selected')?.focus();
    wantsFocus.current = false;
  }, [curve]);

  const press = (event: TargetedPointerEvent<HTMLButtonElement>, knob: Knob): void => {
    if (event.button !== 0 || event.currentTarget.matches(':disabled')) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.focus();
    drag.current = { curve, knob, x: event.clientX, y: event.clientY };
    heldRange.value = [bottom, top];
  };
  const pull = ({ clientX, clientY, shiftKey }: PointerEvent): void => {
    const [held, box] = [drag.current, plot.current?.getBoundingClientRect()];
    if (!held || !box) return;
    let [across, up] = [clientX - held.x, held.y - clientY];
    if (!unwritten.current && Math.hypot(across, up) < SLIP) return;
    if (shiftKey) [across, up] = Math.abs(across) > Math.abs(up) ? [across, 0] : [0, up];
    const [x, y] = held.knob.at;
    show(moved(held.curve, held.knob, [x + across / box.width, y + (up / box.height) * height], limits));
  };
  const onKeyDown = (event: KeyboardEvent, knob: Knob): void => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape' && (drag.current ?? unwritten.current)) finish(false);
    else if (drag.current) return;
    else if (arrow) {
      const step = event.shiftKey ? STEP * 10 : STEP;
      show(moved(curve, knob, [knob.at[0] + arrow[0] * step, knob.at[1] + arrow[1] * step], limits));
    } else if (['Delete', 'Backspace', 'Enter', 'Insert'].includes(event.key)) {
      const adds = event.key === 'Enter' || event.key === 'Insert';
      wantsFocus.current = adds || !knob.side;
      if (adds) props.add();
      else props.remove(knob);
    } else return;
    event.preventDefault();
  };
  const onDblClick = ({ target, clientX, clientY }: MouseEvent): void => {
    const area = plot.current;
    if (!area || target !== area || area.closest('fieldset:disabled')) return;
    const box = area.getBoundingClientRect();
    wantsFocus.current = true;
    props.add([(clientX - box.left) / box.width, top - ((clientY - box.top) / box.height) * height]);
  };

  const outline = outlineOf(curve, isBezier);
  const down = (y: number): string => `${((top - y) / height) * 100}%`;
  return (
    <div class="curve-plot" ref={plot} title={words.plotHint} onDblClick={onDblClick}>
      <svg viewBox={`0 ${-top} 1 ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <g transform="scale(1 -1)">
          <path class="grid" d={`${[0.25, 0.5, 0.75].map((x) => `M${x},${bottom}V${top}`).join('')}M0,0H1M0,1H1`} />
          <path class="area" d={`${outline}V0H0Z`} />
          <path class="outline" d={outline} />
          {knobs.map(({ index, side, at }) => {
            const point = curve.points[index];
            return (
              side && point && <path key={`${index}${side}`} class="stalk" d={`M${point.x},${point.y}L${at.join()}`} />
            );
          })}
        </g>
      </svg>
      {[...new Set([bottom, top, ...(height <= 5 ? [0, 1] : [])])].map((level) => (
        <span key={level} class="level" style={{ top: down(level) }} aria-hidden="true">
          {level}
        </span>
      ))}
      {knobs.map((knob) => {
        const { index, side, at } = knob;
        const name = [props.label, words.point(index + 1), side && words.handles[side]].filter(Boolean).join(', ');
        return (
          <button
            key={`${index}${side ?? ''}`}
            type="button"
            class={side ? 'knob lever' : index === selected ? 'knob selected' : 'knob'}
            style={{ left: `${at[0] * 100}%`, top: down(at[1]) }}
            aria-label={name}
            title={side ? words.handleHint : words.pointHint}
            onFocus={() => select(index)}
            onBlur={() => finish(true)}
            onPointerDown={(event) => press(event, knob)}
            onPointerMove={pull}
            onPointerUp={() => finish(true)}
            onPointerCancel={() => finish(false)}
            onDblClick={() => props.remove(knob)}
            onKeyDown={(event) => onKeyDown(event, knob)}
            onKeyUp={({ key }) => ARROWS[key] && !drag.current && finish(true)}
          />
        );
      })}
    </div>
  );
}
