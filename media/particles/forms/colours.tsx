import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { colourAt } from '../../../core/particles/curve.js';
import type { Gradient, Rgb } from '../../../core/particles/data.js';
import { clamped } from '../../../core/particles/schema/values.js';
import { formatColour, parseColour } from '../../../core/text/colour.js';
import { IconButton } from '../../controls.js';
import type { Change, Desk } from '../desk.js';
import { Amount } from './numbers.js';
import type { ControlProps } from './spot.js';
import { TextBox } from './text-box.js';
import { useGesture } from './use-gesture.js';
import { words } from './words.js';

interface Stop {
  readonly at: number;
  readonly color: string;
}

const hexOf = (colour: Rgb): string => formatColour(colour.map((level) => level * 255));
const rounded = (at: number): number => Math.round(at * 1000) / 1000;

/** The shortest way to write these stops. */
function writtenStops(stops: readonly Stop[]): unknown {
  if (stops.length === 1) return stops[0]?.color;
  const isEven = stops.every(({ at }, index) => rounded(at) === rounded(index / (stops.length - 1)));
  return stops.map(({ at, color }) => (isEven ? color : { at: rounded(at), color }));
}

interface SwatchProps {
  readonly desk: Desk;
  readonly label: string;
  readonly hex: string;
  readonly write: (hex: string) => Change;
}

function Swatch({ desk, label, hex, write }: SwatchProps): JSX.Element {
  const gesture = useGesture(desk);
  const accept = (text: string): string | undefined => {
    const digits = text.normalize('NFKC').trim().replace(/^#/, '');
    const long = digits.length === 3 ? digits.replace(/./g, '$&$&') : digits;
    const levels = long.length === 6 && parseColour(`#${long}`);
    if (!levels) return words.wantsColour;
    desk.edit(write(formatColour(levels.slice(0, 3))));
    return undefined;
  };
  return (
    <>
      <input
        type="color"
        aria-label={`${label} (${words.picker})`}
        value={hex.toLowerCase()}
        onInput={({ currentTarget }) => gesture.move(write(currentTarget.value.toUpperCase()))}
        onChange={gesture.end}
        onBlur={gesture.end}
      />
      <TextBox label={label} value={hex} accept={accept} />
    </>
  );
}

export const ColourControl = ({ spot, label }: ControlProps): JSX.Element => (
  <div class="controls">
    <Swatch {...spot} label={label} hex={hexOf(spot.value as Rgb)} />
  </div>
);

/** Where there is most room for another stop. */
function widestGap(stops: readonly Stop[]): number {
  const edges = [0, ...stops.map(({ at }) => at), 1];
  const gaps = edges.slice(1).map((edge, index) => edge - (edges[index] ?? 0));
  const widest = gaps.indexOf(Math.max(...gaps));
  return (edges[widest] ?? 0) + (gaps[widest] ?? 0) / 2;
}

export function GradientControl({ spot, label }: ControlProps): JSX.Element {
  const { desk, field } = spot;
  const gradient = spot.value as Gradient;
  const stops = gradient.map(({ at, color }): Stop => ({ at, color: hexOf(color) }));
  const chosen = useSignal(0);
  const gesture = useGesture(desk);
  const current = Math.min(chosen.value, stops.length - 1);
  const { at = 0, color = '' } = stops[current] ?? {};
  const isFull = stops.length >= (field.most ?? Infinity);

  const write = (next: readonly Stop[]): Change => spot.write(writtenStops(next));
  const changed = (index: number, part: Partial<Stop>): Change =>
    write(stops.map((stop, each) => (each === index ? { ...stop, ...part } : stop)));
  // A stop stays between its neighbours, so it keeps its number through a drag.
  const moved = (index: number, to: number): Change =>
    changed(index, { at: clamped(to, [stops[index - 1]?.at ?? 0, stops[index + 1]?.at ?? 1]) });
  const add = (place: number): void => {
    if (isFull) return;
    const known = stops.length === 1 ? [{ at: 0, color }] : stops;
    const added = { at: place, color: hexOf(colourAt(gradient, place)) };
    const next = [...known, added].sort((a, b) => a.at - b.at);
    desk.edit(write(next));
    chosen.value = next.indexOf(added);
  };
  const remove = (index: number): void => desk.edit(write(stops.filter((_, each) => each !== index)));
  const placeOf = ({ clientX }: MouseEvent, bar: Element | null): number => {
    const { left = 0, width = 1 } = bar?.getBoundingClientRect() ?? {};
    return clamped(Math.round(((clientX - left) / width) * 100) / 100, [0, 1]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -0.01, ArrowRight: 0.01 }[event.key];
    if (by) desk.edit(moved(current, at + by * (event.shiftKey ? 10 : 1)));
    else if (event.key === 'Delete' || event.key === 'Backspace') remove(current);
    else return;
    event.preventDefault();
  };

  const isPlain = stops.length === 1;
  const ramp = stops.map((stop) => `${stop.color} ${stop.at * 100}%`).join();
  return (
    <div class="stack">
      {!isPlain && (
        <div
          class="ramp"
          title={words.rampHint}
          style={{ backgroundImage: `linear-gradient(to right, ${ramp})` }}
          onDblClick={(event) => {
            if (event.target === event.currentTarget && desk.editable.value) add(placeOf(event, event.currentTarget));
          }}
        >
          {stops.map((stop, index) => (
            <button
              key={index}
              type="button"
              aria-label={`${label} (${words.stop(index + 1)})`}
              aria-pressed={index === current}
              style={{ left: `${stop.at * 100}%`, backgroundColor: stop.color }}
              onFocus={() => (chosen.value = index)}
              onKeyDown={onKeyDown}
              onPointerDown={({ currentTarget, pointerId, button }) => {
                if (button !== 0 || !desk.editable.value) return;
                chosen.value = index;
                currentTarget.setPointerCapture(pointerId);
              }}
              onPointerMove={(event) => {
                if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
                gesture.move(moved(index, placeOf(event, event.currentTarget.parentElement)));
              }}
              onPointerUp={gesture.end}
              onPointerCancel={gesture.cancel}
            />
          ))}
        </div>
      )}
      <div class="controls">
        <Swatch key={current} desk={desk} label={label} hex={color} write={(hex) => changed(current, { color: hex })} />
        {!isPlain && <IconButton icon="remove" label={words.removeStop} onClick={() => remove(current)} />}
        <IconButton
          icon="add"
          label={words.addStop}
          disabled={isFull}
          onClick={() => add(isPlain ? 1 : widestGap(stops))}
        />
      </div>
      {!isPlain && (
        <Amount
          desk={desk}
          field={{ least: 0, most: 100, unit: 'percent' }}
          label={`${label} (${words.place})`}
          before={words.place}
          value={at * 100}
          write={(percent) => moved(current, percent / 100)}
        />
      )}
    </div>
  );
}
