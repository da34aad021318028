// A labelled row for each value that is no object.
import type { JSX } from 'preact';
import type { Curve, Point } from '../../../core/particles/data.js';
import { insertItem, moveItem, removeItem } from '../../../core/particles/editing/lists.js';
import { clearValue, inTurn } from '../../../core/particles/editing/values.js';
import type { Control } from '../../../core/particles/schema/field.js';
import { IconButton, usePaged } from '../../controls.js';
import { CurveEditor } from '../curve/curve-editor.js';
import { ChoiceControl, ImageControl, ReferenceControl, TextControl, ToggleControl } from './choices.js';
import { ColourControl, GradientControl } from './colours.js';
import { ImagePicker, inNumberOrder } from './image-picker.js';
import { NumberControl, PointControl, RangeControl } from './numbers.js';
import { type ControlProps, itemSpots, type Spot, hintOf, titleOf } from './spot.js';
import { words } from './words.js';

const CurveControl = ({ spot: { desk, field, path, value }, label }: ControlProps): JSX.Element => (
  <CurveEditor
    label={label}
    curve={value as Curve}
    exported={desk.file.value?.export.interpolation ?? 'linear'}
    path={path}
    least={field.least}
    most={field.most}
    draft={(change) => desk.draft(change)}
    edit={(change) => desk.edit(change)}
  />
);

/** The images whose names differ from the last frame's only in a final number, and are not yet listed. */
function restOfSequence(frames: readonly string[], images: readonly string[]): string[] {
  const patternOf = (image: string): string => image.replace(/\d+(?=\.\w+$)/, '*');
  const last = frames.at(-1);
  if (last === undefined) return [];
  const all = inNumberOrder(images.filter((image) => patternOf(image) === patternOf(last)));
  return all.slice(all.indexOf(last) + 1).filter((image) => !frames.includes(image));
}

function nextPoint(points: readonly Point[]): Point {
  const [[fromX, fromY] = [0, 0], [x, y] = [0, 0]] = points.slice(-2);
  return [Math.round(x + (x - fromX) / 2), Math.round(y + (y - fromY) / 2)];
}

/** A sequence's frames, or a path's points. */
function ListControl({ spot, label }: ControlProps): JSX.Element {
  const { desk, field, path } = spot;
  const values = spot.value as readonly unknown[];
  const append = (items: readonly unknown[]): void => desk.edit(inTurn(...items.map((item) => insertItem(path, item))));
  const room = (field.most ?? Infinity) - values.length;
  const isOfImages = field.item?.control === 'image';
  const rest = isOfImages ? restOfSequence(values as string[], desk.images.value).slice(0, room) : [];
  const [shown, more] = usePaged(itemSpots(spot), 24);
  return (
    <div class="stack">
      {shown.map((item, index) => (
        <div key={index} class="item">
          <span class="muted">{index + 1}</span>
          <Input spot={item} label={`${label} ${index + 1}`} />
          <IconButton
            icon="arrow-up"
            label={words.up}
            disabled={index === 0}
            onClick={() => desk.edit(moveItem(item.path, index - 1))}
          />
          <IconButton
            icon="close"
            label={words.remove}
            disabled={values.length <= (field.least ?? 0)}
            onClick={() => desk.edit(removeItem(item.path))}
          />
        </div>
      ))}
      {more}
      {rest.length > 0 && (
        <button type="button" class="link" onClick={() => append(rest)}>
          {words.wholeSequence(rest.length)}
        </button>
      )}
      {room > 0 && isOfImages && (
        <ImagePicker
          desk={desk}
          label={words.addFrame}
          prompt={words.addFrame}
          image=""
          choose={(image) => append([image])}
        />
      )}
      {room > 0 && !isOfImages && (
        <button type="button" class="push" onClick={() => append([nextPoint(values as Point[])])}>
          {words.addPoint}
        </button>
      )}
    </div>
  );
}

const CONTROLS: Record<Exclude<Control, 'object'>, (props: ControlProps) => JSX.Element> = {
  number: NumberControl,
  range: RangeControl,
  point: PointControl,
  toggle: ToggleControl,
  choice: ChoiceControl,
  text: TextControl,
  image: ImageControl,
  path: ReferenceControl,
  character: ReferenceControl,
  animation: ReferenceControl,
  colour: ColourControl,
  gradient: GradientControl,
  curve: CurveControl,
  list: ListControl,
};

function Input(props: ControlProps): JSX.Element | null {
  const { control } = props.spot.field;
  const Shown = control === 'object' ? undefined : CONTROLS[control];
  return Shown ? <Shown {...props} /> : null;
}

export function Row({ spot }: { spot: Spot }): JSX.Element {
  const { desk, field, path, written } = spot;
  const label = titleOf(field);
  const key = String(path.at(-1));
  return (
    <div class={`row ${field.control}-row`} data-path={path.join('.')}>
      <button
        type="button"
        class="caption"
        tabIndex={-1}
        title={[hintOf(field), words.reveal(key)].filter(Boolean).join('\n')}
        onClick={() => desk.reveal(path)}
      >
        {label}
      </button>
      <div class="value">
        <Input spot={spot} label={label} />
      </div>
      {written !== undefined && key !== 'name' && (
        <IconButton icon="discard" label={words.reset} onClick={() => desk.edit(clearValue(path))} />
      )}
    </div>
  );
}
