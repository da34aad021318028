import type { JSX } from 'preact';
import { IconButton } from './controls.js';
import type { Panel } from './panel.js';
import { words } from './words.js';

export function KeyList({ panel }: { panel: Panel }): JSX.Element | null {
  const uses = panel.view.value?.keyUses;
  if (!panel.showsKeys.value || !uses) return null;
  return (
    <section id="keys" class="key-list" aria-label={words.keys}>
      <header>
        <h2>{words.keys}</h2>
        <IconButton icon="close" label={words.close} onClick={() => (panel.showsKeys.value = false)} />
      </header>
      <dl tabIndex={0}>
        {[...uses, [words.keyUses.list, '?'] as const].map(([use, ...keys]) => (
          <div key={use}>
            <dt>{use}</dt>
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
