import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon, IconButton } from '../controls.js';
import { words } from '../words.js';

const say = words.particles;

/** A button and the dialog that it opens. The dialog is not modal, so the forms can be tried while it is read. */
export function Help(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  return (
    <>
      <button
        id="show-help"
        type="button"
        class="icon-button worded"
        aria-haspopup="dialog"
        onClick={() => (dialog.current?.open ? close() : dialog.current?.show())}
      >
        <Icon name="question" /> {say.help}
      </button>
      <dialog
        id="help"
        ref={dialog}
        aria-label={say.help}
        onKeyDown={(event) => {
          if (event.key !== 'Escape') return;
          event.preventDefault();
          close();
        }}
      >
        <header>
          <h2>{say.help}</h2>
          <IconButton icon="close" label={words.close} onClick={close} />
        </header>
        <dl>
          {say.topics.map(([title, text]) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      </dialog>
    </>
  );
}
