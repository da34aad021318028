import type { JSX } from 'preact';
import type { Point, Range } from '../../../core/particles/data.js';
import type { ParticleField } from '../../../core/particles/schema/field.js';
import { clamped } from '../../../core/particles/schema/values.js';
import { numberIn } from '../../../core/text/spelling.js';
import { IconButton } from '../../controls.js';
import type { Change, Desk } from '../desk.js';
import type { ControlProps } from './spot.js';
import { TextBox } from './text-box.js';
import { useGesture } from './use-gesture.js';
import { words } from './words.js';

interface AmountProps {
  readonly desk: Desk;
  readonly field: Pick<ParticleField, 'least' | 'most' | 'whole' | 'slider' | 'unit'>;
  readonly label: string;
  readonly value: number;
  readonly write: (value: number) => Change;
  readonly before?: string;
}

const tidy = (value: number): number => Number(value.toFixed(4));

function NumberBox({ desk, field, label, value, write, before }: AmountProps): JSX.Element {
  const { least = -Infinity, most = Infinity, whole = false, slider, unit } = field;
  const put = (next: number): void => {
    if (next !== value) desk.edit(write(next));
  };
  const accept = (text: string): string | undefined => {
    const typed = numberIn(text.trim());
    if (typed === undefined || typed < least || typed > most || (whole && !Number.isInteger(typed))) {
      return words.wantsNumber(least, most, whole);
    }
    put(typed);
    return undefined;
  };
  const step = (text: string, steps: number): void => {
    const next = (numberIn(text.trim()) ?? value) + steps * (slider?.[2] ?? 1);
    put(clamped(whole ? Math.round(next) : tidy(next), [least, most]));
  };
  return <TextBox {...{ label, accept, step, before }} value={String(tidy(value))} after={unit && words.units[unit]} />;
}

export function Amount(props: AmountProps): JSX.Element {
  const { desk, field, label, value, write } = props;
  const gesture = useGesture(desk);
  const [from, to, step] = field.slider ?? [];
  // A slider counts its steps from its start, so one that starts at 0.01 would never reach a round number.
  const start = from !== undefined && step ? tidy(Math.floor(tidy(from / step)) * step) : from;
  const bounds = [field.least ?? -Infinity, field.most ?? Infinity] as const;
  return (
    <div class={field.slider ? 'controls slid' : 'controls'}>
      {field.slider && (
        <input
          type="range"
          aria-label={`${label} (${words.slider})`}
          min={start}
          max={to}
          step={step}
          value={value}
          onInput={({ currentTarget }) => gesture.move(write(clamped(currentTarget.valueAsNumber, bounds)))}
          onChange={gesture.end}
          onPointerUp={gesture.end}
          onPointerCancel={gesture.cancel}
          onBlur={gesture.end}
        />
      )}
      <NumberBox {...props} />
    </div>
  );
}

export const NumberControl = ({ spot, label }: ControlProps): JSX.Element => (
  <Amount {...spot} label={label} value={spot.value as number} />
);

export function RangeControl({ spot, label }: ControlProps): JSX.Element {
  const { desk, written, write } = spot;
  const [least, most] = spot.value as Range;
  const isRandom = Array.isArray(written) || least !== most;
  // An end pushes the other along, and lets it go again within the same drag.
  const before = (written ?? spot.field.default) as unknown[];
  const ends = Array.isArray(before) && before.length === 2 ? before.filter((end) => typeof end === 'number') : [];
  const [low, high] = ends.length === 2 ? [Math.min(...ends), Math.max(...ends)] : [least, most];
  return (
    <div class="range">
      {isRandom ? (
        <div class="stack">
          <Amount
            {...spot}
            label={`${label} (${words.least})`}
            value={least}
            write={(to) => write([to, Math.max(to, high)])}
          />
          <Amount
            {...spot}
            label={`${label} (${words.most})`}
            value={most}
            write={(to) => write([Math.min(to, low), to])}
          />
        </div>
      ) : (
        <Amount {...spot} label={label} value={least} />
      )}
      <IconButton
        icon="arrow-both"
        label={words.random}
        aria-pressed={isRandom}
        onClick={() => desk.edit(write(isRandom ? tidy((least + most) / 2) : [least, most]))}
      />
    </div>
  );
}

export function PointControl({ spot, label }: ControlProps): JSX.Element {
  const { desk, write } = spot;
  const [x, y] = spot.value as Point;
  const field = { ...spot.field, unit: undefined };
  return (
    <div class="controls">
      <NumberBox {...{ desk, field }} label={`${label} x`} before="x" value={x} write={(to) => write([to, y])} />
      <NumberBox {...{ desk, field }} label={`${label} y`} before="y" value={y} write={(to) => write([x, to])} />
    </div>
  );
}
