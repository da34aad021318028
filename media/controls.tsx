import { useSignal } from '@preact/signals';
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { words } from './words.js';

export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

type IconButtonProps = { icon: string; label: string } & ButtonHTMLAttributes;

export function IconButton({ icon, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" title={label} aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function Empty(props: { icon: string; title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div id="empty" class="empty">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

/** The first items of a list that may be very long, and a button for more of them. */
export function usePaged<T>(items: readonly T[], size: number): [shown: readonly T[], more: JSX.Element | null] {
  const count = useSignal(size);
  const left = items.length - count.value;
  const more = (
    <button type="button" class="link more" onClick={() => (count.value *= 3)}>
      {words.more(left)}
    </button>
  );
  return [items.slice(0, count.value), left > 0 ? more : null];
}
