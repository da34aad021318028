import type { JSX } from 'preact';
import { IconButton } from './controls.js';
import type { Panel } from './panel.js';
import { words } from './words.js';

const COMMAND = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';

const KEYS: Record<keyof typeof words.keyUses, readonly string[]> = {
  play: ['Space'],
  step: ['←', '→'],
  second: ['Shift+←', 'Shift+→'],
  ends: ['Home', 'End'],
  speed: ['[', ']'],
  range: ['I', 'O'],
  loop: ['L'],
  mute: ['M'],
  clips: [',', '.'],
  stretch: ['Shift+,', 'Shift+.'],
  actors: ['N', 'Shift+N'],
  nudge: ['Alt+←↑↓→'],
  anchor: ['A'],
  guides: ['G'],
  undo: [`${COMMAND}+Z`],
  cancel: ['Esc'],
  list: ['?'],
};

export function KeyList({ panel }: { panel: Panel }): JSX.Element | null {
  if (!panel.showsKeys.value) return null;
  return (
    <section id="keys" class="key-list" aria-label={words.keys}>
      <header>
        <h2>{words.keys}</h2>
        <IconButton icon="close" label={words.close} onClick={() => (panel.showsKeys.value = false)} />
      </header>
      <dl tabIndex={0}>
        {Object.entries(KEYS).map(([use, keys]) => (
          <div key={use}>
            <dt>{words.keyUses[use as keyof typeof KEYS]}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
