import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../controls.js';

/** By id, so that a group stays open from one system to the next. */
const opened = signal<Readonly<Record<string, boolean>>>({});

export function setOpen(id: string, isOpen: boolean): void {
  opened.value = { ...opened.value, [id]: isOpen };
}

interface FoldProps {
  readonly id: string;
  readonly title: string;
  readonly hint?: string;
  /** Stands after the title, in a fainter ink. */
  readonly note?: string;
  readonly tools?: ComponentChildren;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

/** It is no button, so it still opens where the forms are disabled. */
export function Fold({ id, title, hint, note, tools, startsOpen = false, children }: FoldProps): JSX.Element {
  const isOpen = opened.value[id] ?? startsOpen;
  const toggle = (event: Event): void => {
    if (event.target instanceof Element && event.target.closest('.tools')) return;
    event.preventDefault();
    setOpen(id, !isOpen);
  };
  return (
    <details class="fold" open={isOpen} aria-label={title}>
      <summary
        onClick={toggle}
        onKeyDown={(event) => {
          // The panel would take it for play.
          if (event.code === 'Space') event.stopPropagation();
        }}
      >
        <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
        <span class="title" title={hint}>
          {title}
        </span>
        <span class="name muted">{note}</span>
        {tools && <span class="tools">{tools}</span>}
      </summary>
      {isOpen && <div class="folded">{children}</div>}
    </details>
  );
}
