import type { Playback } from './playback.js';

/** Keys that work anywhere in the panel, unless the focused control has a use of its own for them. */
export function bindKeys(playback: Playback): void {
  const actions: Record<string, (stride: number) => void> = {
    ' ': () => playback.toggle(),
    ArrowLeft: (stride) => playback.step(-stride),
    ArrowRight: (stride) => playback.step(stride),
    Home: () => playback.step(-Infinity),
    End: () => playback.step(Infinity),
  };
  document.addEventListener('keydown', (event) => {
    const action = actions[event.key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (playback.frames.value === 0 || (event.key === ' ' && event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    action(event.shiftKey ? playback.fps.value : 1);
  });
}
