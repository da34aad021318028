import type { Vector } from '../core/project/catalogue.js';
import type { Panel } from './panel.js';

const DIRECTIONS: Record<string, Vector> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Keys go by their place on the keyboard, as an input method changes what `,` and `[` type. */
function actionsOf(panel: Panel): Record<string, (shifted: boolean) => void> {
  const { playback, director, timeline } = panel;
  const stride = (shifted: boolean): number => (shifted ? playback.fps.value : 1);
  const turn = (shifted: boolean): 1 | -1 => (shifted ? -1 : 1);
  return {
    Space: () => playback.toggle(),
    ArrowLeft: (shifted) => playback.step(-stride(shifted)),
    ArrowRight: (shifted) => playback.step(stride(shifted)),
    Home: () => playback.step(-Infinity),
    End: () => playback.step(Infinity),
    KeyI: () => playback.loopFromHere(),
    KeyO: () => playback.loopToHere(),
    KeyL: () => playback.toggleLoop(),
    KeyM: () => panel.sound.toggleMute(),
    BracketLeft: () => playback.changeSpeed(-1),
    BracketRight: () => playback.changeSpeed(1),
    Comma: (shifted) => (shifted ? timeline.value.stretch(-1) : timeline.value.reachNext(-1)),
    Period: (shifted) => (shifted ? timeline.value.stretch(1) : timeline.value.reachNext(1)),
    KeyN: (shifted) => director.reachNext(turn(shifted)),
    KeyA: () => director.toggleAnchoring(),
    KeyG: () => (panel.guides.value = !panel.guides.value),
    Slash: () => (panel.showsKeys.value = !panel.showsKeys.value),
    Escape: () => (panel.showsKeys.value ? (panel.showsKeys.value = false) : director.cancel()),
  };
}

/** Presses add up while Alt is held, and become one edit when it is let go. */
function nudge({ director }: Panel, [x, y]: Vector, step: number): void {
  const actor = director.actor.value;
  if (actor === undefined || (!director.live() && !director.startMove(actor))) return;
  const gesture = director.live();
  if (gesture?.do === 'move') director.moveBy([gesture.by[0] + x * step, gesture.by[1] + y * step]);
}

/** Keys that work anywhere in the panel, unless the focused control has a use of its own for them. */
export function bindKeys(panel: Panel): void {
  const { director } = panel;
  const actions = actionsOf(panel);
  /** The modifier whose release ends a change that was begun from the keyboard. */
  let held: string | undefined;

  const actionOf = (event: KeyboardEvent): (() => void) | undefined => {
    const { code, key, shiftKey, altKey, target } = event;
    const direction = DIRECTIONS[key];
    if (event.ctrlKey || event.metaKey) {
      const letter = altKey ? '' : key.toLowerCase();
      if (letter !== 'z' && letter !== 'y') return undefined;
      return () => director.undo(letter === 'y' || shiftKey ? 'redo' : 'undo');
    }
    if (altKey) {
      if (!direction || director.actor.value === undefined) return undefined;
      return () => nudge(panel, direction, shiftKey ? 1 : 10);
    }
    if (code === 'Space' && target instanceof HTMLButtonElement) return undefined;
    if (target instanceof HTMLSelectElement && !/^(Key|Bracket|Slash)/.test(code)) return undefined;
    const action = actions[code] ?? actions[key];
    // The playhead must stay where a gesture began.
    const waits = director.live() && code !== 'Escape' && !(shiftKey && /Comma|Period/.test(code));
    return action && !waits ? (): void => action(shiftKey) : undefined;
  };

  document.addEventListener('keydown', (event) => {
    const action = event.defaultPrevented || !panel.film.value ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    // The editor would otherwise hear the key too, and has uses of its own for some.
    event.stopPropagation();
    const before = director.live();
    action();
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
