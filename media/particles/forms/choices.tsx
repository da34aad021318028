// The controls for what is picked or named.
import type { JSX } from 'preact';
import { ROOT_BONE } from '../../../core/particles/file.js';
import { cleanName } from '../../../core/text/spelling.js';
import type { Selection } from '../desk.js';
import { ImagePicker } from './image-picker.js';
import { type ControlProps, type Spot, titleOf } from './spot.js';
import { TextBox } from './text-box.js';
import { words } from './words.js';

type Option = readonly [value: string, title: string];

function Select({ spot, label, options, value }: ControlProps & { options: Option[]; value: string }): JSX.Element {
  const all: Option[] = options.some(([each]) => each === value)
    ? options
    : [...options, [value, words.missing(value)]];
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => spot.desk.edit(spot.write(currentTarget.value || undefined))}
    >
      {all.map(([each, title]) => (
        <option key={each} value={each}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function ChoiceControl({ spot, label }: ControlProps): JSX.Element {
  const options = (spot.field.choices ?? []).map((choice): Option => [choice.value, titleOf(choice)]);
  return <Select {...{ spot, label, options }} value={spot.value as string} />;
}

function namesFor({ desk, field, reference }: Spot): readonly string[] {
  if (field.control === 'character') return reference.names.value;
  const named = field.control === 'path' ? desk.file.value?.paths : reference.asset.value?.actions;
  return named?.map(({ name }) => name) ?? [];
}

/** A path, a character or one of its animations. */
export function ReferenceControl({ spot, label }: ControlProps): JSX.Element {
  const options: Option[] = [['', words.none], ...namesFor(spot).map((name): Option => [name, name])];
  const value = (spot.value as string) || (typeof spot.written === 'string' ? spot.written : '');
  return <Select {...{ spot, label, options, value }} />;
}

export const ToggleControl = ({ spot, label }: ControlProps): JSX.Element => (
  <input
    type="checkbox"
    aria-label={label}
    checked={spot.value as boolean}
    onChange={({ currentTarget }) => spot.desk.edit(spot.write(currentTarget.checked))}
  />
);

function refusalOf(name: string, { desk, path }: Spot): string | undefined {
  const [list, index] = path as [Selection['list'], number];
  const isTaken = desk.file.peek()?.[list].some((each, at) => at !== index && each.name === name);
  if (name === '') return words.wantsName;
  return isTaken || (list === 'systems' && name === ROOT_BONE) ? words.nameTaken : undefined;
}

export function TextControl({ spot, label }: ControlProps): JSX.Element {
  const accept = (typed: string): string | undefined => {
    const isName = spot.path.at(-1) === 'name';
    const text = isName ? cleanName(typed) : typed.trim();
    const refusal = isName ? refusalOf(text, spot) : undefined;
    if (refusal === undefined) spot.desk.edit(spot.write(text));
    return refusal;
  };
  return (
    <div class="controls">
      <TextBox label={label} value={spot.value as string} accept={accept} />
    </div>
  );
}

function blankOf({ path }: Spot): string | undefined {
  if (path.at(-2) === 'frames') return undefined;
  if (path[0] === 'editor') return words.none;
  return path.at(-3) === 'trails' ? words.softStreak : words.softDot;
}

export const ImageControl = ({ spot, label }: ControlProps): JSX.Element => (
  <ImagePicker
    desk={spot.desk}
    label={label}
    image={spot.value as string}
    blank={blankOf(spot)}
    choose={(image) => spot.desk.edit(spot.write(image || undefined))}
  />
);
