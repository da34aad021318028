import type { Vector } from '../core/project/catalogue.js';
import type { Panel } from './panel.js';
import type { Keys, View } from './view.js';

const DIRECTIONS: Record<string, Vector> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function keysOf(panel: Panel, view: View): Keys {
  const { showsKeys } = panel;
  return {
    ...view.keysOf?.(panel),
    Slash: () => (showsKeys.value = !showsKeys.value),
    ...(showsKeys.value && { Escape: (): boolean => (showsKeys.value = false) }),
  };
}

/** A field has its own use for every key, undo included, and so has an input method. */
const isTyping = ({ target, isComposing }: KeyboardEvent): boolean =>
  isComposing ||
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && ['text', 'number', 'search'].includes(target.type));

/** Keys that work anywhere in the panel, unless the focused control has a use of its own for them. */
export function bindKeys(panel: Panel): void {
  const { director } = panel;

  /** The modifier whose release ends a change that was begun from the keyboard. */
  let held: string | undefined;

  /** An action answers false when it has no use for the key after all. */
  const actionOf = (event: KeyboardEvent, view: View): (() => unknown) | undefined => {
    const { code, key, shiftKey, altKey, target } = event;
    const direction = DIRECTIONS[key];
    if (isTyping(event)) return undefined;
    if (event.ctrlKey || event.metaKey) {
      const letter = altKey ? '' : key.toLowerCase();
      if (letter !== 'z' && letter !== 'y') return undefined;
      return () => director.undo(letter === 'y' || shiftKey ? 'redo' : 'undo');
    }
    if (target instanceof Element && target.closest('[data-own-keys]') && code !== 'Escape') return undefined;
    if (altKey) {
      return direction && ((): unknown => view.nudge?.(panel, direction, shiftKey));
    }
    if (code === 'Space' && target instanceof HTMLButtonElement) return undefined;
    if (target instanceof HTMLSelectElement && !/^(Key|Bracket|Slash)/.test(code)) return undefined;
    const actions = keysOf(panel, view);
    const action = actions[code] ?? actions[key];
    // The playhead must stay where a gesture began.
    const waits = director.live() && code !== 'Escape' && !(shiftKey && /Comma|Period/.test(code));
    return action && !waits
      ? (): void => {
          action(shiftKey);
        }
      : undefined;
  };

  document.addEventListener('keydown', (event) => {
    const [view, before] = [panel.view.value, director.live()];
    const action = event.defaultPrevented || !view?.keysOf ? undefined : actionOf(event, view);
    if (!action || action() === false) return;
    event.preventDefault();
    // The editor would otherwise hear the key too, and has uses of its own for some.
    event.stopPropagation();
    if (!before && director.live()) held = event.altKey ? 'Alt' : 'Shift';
  });
  const release = (key: string | undefined): void => {
    if (held === undefined || key !== held) return;
    held = undefined;
    director.finish();
  };
  document.addEventListener('keyup', ({ key }) => release(key));
  window.addEventListener('blur', () => release(held));
}
