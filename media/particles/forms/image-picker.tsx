import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon, usePaged } from '../../controls.js';
import type { Desk } from '../desk.js';
import { belongsToIme } from './text-box.js';
import { words } from './words.js';

const PAGE = 48;

const nameOf = (image: string): string => image.slice(image.lastIndexOf('/') + 1);

export const inNumberOrder = (images: readonly string[]): string[] =>
  [...images].sort((a, b) => a.localeCompare(b, 'zh', { numeric: true }));

function Thumbnail({ desk, image, blank }: Pick<ImagePickerProps, 'desk' | 'image' | 'blank'>): JSX.Element {
  const icon = blank === words.none ? 'circle-slash' : 'circle-filled';
  const address = image ? desk.addressOf(image) : undefined;
  return (
    <span class="thumbnail">
      {address ? <img src={address} alt="" loading="lazy" /> : <Icon name={image ? 'warning' : icon} />}
    </span>
  );
}

interface ImagePickerProps {
  readonly desk: Desk;
  readonly label: string;
  readonly image: string;
  /** What having no image is called, where that is a choice. */
  readonly blank?: string;
  /** Stands on the button while there is no image. */
  readonly prompt?: string;
  readonly choose: (image: string) => void;
}

function Choices({ desk, image, blank, choose }: ImagePickerProps): JSX.Element {
  const filter = useSignal('');
  const all = desk.images.value;
  const wanted = filter.value.trim().toLowerCase();
  const [shown, more] = usePaged(inNumberOrder(all.filter((each) => each.toLowerCase().includes(wanted))), PAGE);
  return (
    <div class="image-choices" role="group" aria-label={words.chooseImage}>
      {all.length > 12 && (
        <label class="field-box">
          <input
            type="text"
            aria-label={words.findImage}
            placeholder={words.findImage}
            onInput={({ currentTarget }) => (filter.value = currentTarget.value)}
          />
        </label>
      )}
      {(blank === undefined ? shown : ['', ...shown]).map((each) => (
        <button key={each} type="button" title={each} aria-pressed={each === image} onClick={() => choose(each)}>
          <Thumbnail desk={desk} image={each} blank={blank} />
          <span class="name">{each ? nameOf(each).replace(/\.\w+$/, '') : blank}</span>
        </button>
      ))}
      {more}
      {all.length === 0 && <p class="muted">{words.noImages}</p>}
    </div>
  );
}

export function ImagePicker(props: ImagePickerProps): JSX.Element {
  const { desk, label, image, blank, prompt, choose } = props;
  const isOpen = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    isOpen.value = false;
    button.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !isOpen.value || belongsToIme(event)) return;
    event.preventDefault();
    close();
  };
  const isMissing = image !== '' && desk.addressOf(image) === undefined;
  const name = isMissing ? words.missing(nameOf(image)) : nameOf(image);
  return (
    <div class="image-picker" onKeyDown={onKeyDown}>
      <button
        ref={button}
        type="button"
        class="field-box"
        title={image}
        aria-label={label}
        aria-expanded={isOpen.value}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        {prompt === undefined ? <Thumbnail desk={desk} image={image} blank={blank} /> : <Icon name="add" />}
        <span class={isMissing ? 'name warning' : 'name'}>{name || (prompt ?? blank)}</span>
        <Icon name={isOpen.value ? 'chevron-up' : 'chevron-down'} />
      </button>
      {isOpen.value && (
        <Choices
          {...props}
          choose={(chosen) => {
            close();
            if (chosen !== image) choose(chosen);
          }}
        />
      )}
    </div>
  );
}
