import { useSignal } from '@preact/signals';
import type { JSONPath } from 'jsonc-parser';
import type { JSX } from 'preact';
import type { Curve, CurveMode, Interpolation, Point } from '../../../core/particles/data.js';
import type { Change } from '../../../core/particles/editing/change.js';
import {
  addPoint,
  midwayFrom,
  movePoint,
  placeOf,
  removePoint,
  resetHandle,
  setCurve,
  showsHandles,
} from '../../../core/particles/editing/curves.js';
import { MOST_CURVE_POINTS } from '../../../core/particles/schema/curves.js';
import { numberIn } from '../../../core/text/spelling.js';
import { IconButton } from '../../controls.js';
import { TextBox } from '../forms/text-box.js';
import './curve.css';
import type { Knob } from './knobs.js';
import { Plot } from './plot.js';
import { curveWords as words } from './words.js';

export interface CurveEditorProps {
  readonly label: string;
  /** With the draft in it. */
  readonly curve: Curve;
  /** The export's setting, which a curve that follows it only reads. */
  readonly exported: Interpolation;
  readonly path: JSONPath;
  readonly least?: number;
  readonly most?: number;
  readonly draft: (change: Change | undefined) => void;
  readonly edit: (change: Change) => void;
}

const MODES: readonly CurveMode[] = ['followExport', 'linear', 'bezier'];

export function CurveEditor(props: CurveEditorProps): JSX.Element {
  const { label, curve, exported, path, least = 0, most, draft, edit } = props;
  const chosen = useSignal(0);
  const selected = Math.min(chosen.value, curve.points.length - 1);
  const { x = 0, y = 0 } = curve.points[selected] ?? {};
  const limits = { least, most };
  const isFull = curve.points.length >= MOST_CURVE_POINTS;

  const write = (next: Curve): void => {
    if (next !== curve) edit(setCurve(path, next));
  };
  const add = (at = midwayFrom(curve, selected, exported)): void => {
    if (isFull) return;
    chosen.value = placeOf(curve, at[0]);
    write(addPoint(curve, at, limits));
  };
  const remove = ({ index, side }: Pick<Knob, 'index' | 'side'>): void =>
    write(side ? resetHandle(curve, index, side) : removePoint(curve, index));
  const box = (name: string, value: number, placeFor: (typed: number) => Point): JSX.Element => {
    const move = (to: number | undefined): string | undefined => {
      if (to === undefined) return words.wantsNumber;
      write(movePoint(curve, selected, placeFor(to), limits));
      return undefined;
    };
    return (
      <TextBox
        label={`${label}, ${name}`}
        before={name}
        value={String(Number(value.toFixed(3)))}
        accept={(typed) => move(numberIn(typed.trim()))}
        step={(typed, steps) => move((numberIn(typed.trim()) ?? value) + steps / 100)}
      />
    );
  };

  return (
    <div class="curve-editor" role="group" aria-label={label}>
      <div class="curve-bar">
        <select
          aria-label={`${label}, ${words.mode}`}
          value={curve.mode}
          onChange={({ currentTarget }) => write({ ...curve, mode: MODES[currentTarget.selectedIndex] ?? curve.mode })}
        >
          {MODES.map((mode) => (
            <option key={mode} value={mode}>
              {mode === 'followExport' ? words.following(words.modes[exported]) : words.modes[mode]}
            </option>
          ))}
        </select>
        <IconButton icon="add" label={words.add} disabled={isFull} onClick={() => add()} />
        <IconButton
          icon="remove"
          label={words.remove}
          disabled={curve.points.length < 2}
          onClick={() => remove({ index: selected })}
        />
      </div>
      <Plot
        label={label}
        curve={curve}
        isBezier={showsHandles(curve, exported)}
        limits={limits}
        selected={selected}
        select={(index) => (chosen.value = index)}
        show={(next) => draft(next && setCurve(path, next))}
        write={(next) => edit(setCurve(path, next))}
        add={add}
        remove={remove}
      />
      <div class="curve-numbers">
        {box(words.progress, x, (typed) => [typed, y])}
        {box(words.value, y, (typed) => [x, typed])}
      </div>
    </div>
  );
}
