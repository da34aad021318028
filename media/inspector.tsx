import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { castOf, shownAs } from '../core/panel/cast.js';
import type { ActorState } from '../core/scene/state.js';
import { usePaged } from './controls.js';
import type { Panel } from './panel.js';
import { words } from './words.js';

const COLUMNS = ['位置', '缩放比例', '旋转角度', '透明度'] as const;

function Properties({ state }: { state: ActorState }): JSX.Element {
  const facts = [
    [words.inspectorKind, state.kind],
    ...(state.parent === null ? [] : [[words.inspectorParent, state.parent]]),
    ...Object.entries(state.properties).map(([name, value]) => [name, shownAs(value)]),
  ];
  return (
    <tr class="properties">
      <td colSpan={COLUMNS.length + 1}>
        <dl>
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </td>
    </tr>
  );
}

/** The actors on stage at the playhead. */
export function Inspector({ panel }: { panel: Panel }): JSX.Element {
  const { director, performance, playback } = panel;
  const [player, scene] = [performance.player.value, performance.sceneIfAny()];
  // While it plays, five readings a second are as many as anyone can follow.
  const atMs = playback.playing.value ? Math.floor(playback.ms.value / 200) * 200 : playback.ms.value;
  const playable = scene && player;
  const cast = useMemo(() => (playable ? castOf(playable, atMs) : []), [playable, atMs]);
  const [shown, more] = usePaged(cast, 50);
  return (
    <div id="inspector" class="inspector">
      <table>
        <thead>
          <tr>
            <th scope="col">{words.inspectorActor}</th>
            {words.inspectorColumns.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        {shown.map((state) => {
          const selected = state.id === director.actor.value;
          return (
            <tbody key={state.id} class={selected ? 'selected' : ''} data-actor={state.name}>
              <tr>
                <th scope="row">
                  <button
                    type="button"
                    class="link"
                    aria-expanded={selected}
                    onClick={() => (selected ? director.select(undefined) : director.reach(state.id))}
                  >
                    {state.name}
                  </button>{' '}
                  {state.form !== state.name && <span class="muted">{state.form}</span>}
                </th>
                {COLUMNS.map((name) => (
                  <td key={name}>{shownAs(state.properties[name] ?? '', name === '位置' ? 0 : 2)}</td>
                ))}
              </tr>
              {selected && <Properties state={state} />}
            </tbody>
          );
        })}
      </table>
      {more}
    </div>
  );
}
