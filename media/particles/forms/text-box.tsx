import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

/** An IME's own Enter, Escape and arrows. Safari sends its Enter after the composition has ended. */
// eslint-disable-next-line @typescript-eslint/no-deprecated -- Only keyCode tells that Enter apart.
export const belongsToIme = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

interface TextBoxProps {
  readonly label: string;
  readonly value: string;
  /** Takes the text, or answers why not. */
  readonly accept: (text: string) => string | undefined;
  /** For the up and down arrows. Shift makes ten steps. */
  readonly step?: (text: string, steps: number) => void;
  readonly before?: string;
  readonly after?: string;
}

/** What is being typed stays here until Enter or leaving, so no update of the document can break into a composition. */
export function TextBox({ label, value, accept, step, before, after }: TextBoxProps): JSX.Element {
  const typing = useSignal<{ text: string; refusal?: string; over?: string } | undefined>(undefined);
  // A refused text gives way once the value changes by other means.
  const typed = typing.value?.refusal !== undefined && typing.value.over !== value ? undefined : typing.value;
  const finish = (): void => {
    const text = typing.peek()?.text;
    if (text === undefined || typing.peek()?.refusal !== undefined) return;
    typing.value = undefined;
    const refusal = text === value ? undefined : accept(text);
    if (refusal !== undefined) typing.value = { text, refusal, over: value };
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (belongsToIme(event)) return;
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Enter') finish();
    else if (event.key === 'Escape' && typed) typing.value = undefined;
    else if (direction && step) {
      typing.value = undefined;
      step(typed?.text ?? value, direction * (event.shiftKey ? 10 : 1));
    } else return;
    event.preventDefault();
  };
  return (
    <>
      <label class="field-box">
        {before && <span class="affix">{before}</span>}
        <input
          type="text"
          aria-label={label}
          aria-invalid={typed?.refusal !== undefined}
          autocomplete="off"
          spellcheck={false}
          value={typed?.text ?? value}
          onInput={({ currentTarget }) => (typing.value = { text: currentTarget.value })}
          onKeyDown={onKeyDown}
          onBlur={finish}
        />
        {after && <span class="affix">{after}</span>}
      </label>
      {typed?.refusal !== undefined && (
        <span class="refusal" role="alert">
          {typed.refusal}
        </span>
      )}
    </>
  );
}
