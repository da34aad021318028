// The file's systems, colliders and paths.
import type { JSX } from 'preact';
import type { ParticleFile } from '../../../core/particles/data.js';
import {
  addObject,
  copyObject,
  moveObject,
  OBJECT_LISTS,
  removeObject,
  roomIn,
} from '../../../core/particles/editing/objects.js';
import { setValue } from '../../../core/particles/editing/values.js';
import { Icon, IconButton } from '../../controls.js';
import type { Change, Desk, Selection } from '../desk.js';
import { words } from './words.js';

const ICONS = { systems: 'sparkle', colliders: 'primitive-square', paths: 'type-hierarchy-sub' };

interface Props {
  readonly desk: Desk;
  readonly file: ParticleFile;
}

const isFull = (file: ParticleFile, list: Selection['list']): boolean => file[list].length >= roomIn([list]);

function Entry({ desk, file, list, index }: Props & Selection): JSX.Element | null {
  const object = file[list][index];
  if (!object) return null;
  const selected = desk.selected.value;
  const isSelected = selected?.list === list && selected.index === index;
  const [key, isShown] =
    'visible' in object ? ['visible', object.visible] : 'enabled' in object ? ['enabled', object.enabled] : [];
  const act = (change: Change, then: number): void => {
    desk.edit(change);
    desk.selected.value = then < 0 ? undefined : { list, index: then };
  };
  const select = (): void => void (desk.selected.value = { list, index });
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const entry = event.currentTarget as HTMLElement;
    const entries = [...(entry.closest('.objects')?.querySelectorAll<HTMLElement>('.entry') ?? [])];
    if (!by) return;
    event.preventDefault();
    entries[entries.indexOf(entry) + by]?.focus();
  };
  const move = (icon: string, label: string, to: number): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      disabled={!file[list][to]}
      onClick={() => act(moveObject(file, list, index, to), to)}
    />
  );
  const eye = list === 'systems' ? [words.hide, words.show] : [words.turnOff, words.turnOn];
  return (
    <li class={isShown === false ? 'off' : undefined} aria-current={isSelected}>
      <span
        class="entry"
        role="button"
        tabIndex={isSelected || (!selected && index === 0) ? 0 : -1}
        onFocus={select}
        onClick={select}
        onKeyDown={onKeyDown}
      >
        <Icon name={ICONS[list]} />
        <span class="name">{object.name}</span>
      </span>
      {isSelected && (
        <>
          {list === 'systems' && file.systems.length > 1 && move('arrow-up', words.up, index - 1)}
          {list === 'systems' && file.systems.length > 1 && move('arrow-down', words.down, index + 1)}
          <IconButton
            icon="copy"
            label={words.copy}
            disabled={isFull(file, list)}
            onClick={() => act(copyObject(file, list, index), index + 1)}
          />
          <IconButton
            icon="trash"
            label={words.remove}
            onClick={() => act(removeObject(file, list, index), Math.min(index, file[list].length - 2))}
          />
        </>
      )}
      {key && (
        <IconButton
          icon={isShown ? 'eye' : 'eye-closed'}
          label={eye[isShown ? 0 : 1] ?? ''}
          onClick={() => desk.edit(setValue([list, index, key], isShown ? false : undefined))}
        />
      )}
    </li>
  );
}

export function ObjectList({ desk, file }: Props): JSX.Element {
  const add = (list: Selection['list']): void => {
    desk.edit(addObject(file, list));
    desk.selected.value = { list, index: file[list].length };
  };
  return (
    <div class="objects">
      <ul aria-label={words.objects}>
        {OBJECT_LISTS.flatMap((list) =>
          file[list].map((_, index) => <Entry key={`${list}${index}`} {...{ desk, file, list, index }} />),
        )}
      </ul>
      <div class="controls">
        {OBJECT_LISTS.map((list) => (
          <button
            key={list}
            type="button"
            class="push"
            aria-label={words.adds[list]}
            title={isFull(file, list) ? words.full(file[list].length) : words.adds[list]}
            disabled={isFull(file, list)}
            onClick={() => add(list)}
          >
            <Icon name="add" />
            {words.kinds[list]}
          </button>
        ))}
      </div>
    </div>
  );
}
