import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { castOf, shownAs } from '../core/panel/cast.js';
import { PHYSICAL, physicalsOf, rolesOf } from '../core/panel/physics/facts.js';
import type { ActorState } from '../core/scene/state.js';
import { propertyNamed } from '../core/vocabulary/properties.js';
import { usePaged } from './controls.js';
import type { Panel } from './panel.js';
import { words } from './words.js';

const COLUMNS = ['位置', '缩放比例', '旋转角度', '透明度'] as const;

type Fact = readonly [name: string, value: string, help?: string];

function Facts({ facts, label }: { facts: readonly Fact[]; label?: string }): JSX.Element {
  return (
    <dl class={label && 'physical'} aria-label={label}>
      {facts.map(([name, value, help]) => (
        <div key={name} title={help}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Properties({ state }: { state: ActorState }): JSX.Element {
  const facts: Fact[] = [
    [words.inspectorKind, state.kind],
    ...(state.parent === null ? [] : [[words.inspectorParent, state.parent] as const]),
    ...Object.entries(state.properties)
      .filter(([name]) => !PHYSICAL.includes(name))
      .map(([name, value]): Fact => [name, shownAs(value)]),
  ];
  const physicals = physicalsOf(state).map((name): Fact => {
    const [value, unit] = [state.properties[name] ?? '', words.physics.units[name]];
    return [
      name,
      unit ? `${shownAs(value, 0)} ${unit}` : shownAs(value, 3),
      words.propertyHints[name] ?? propertyNamed(name).help,
    ];
  });
  return (
    <tr class="properties">
      <td colSpan={COLUMNS.length + 1}>
        {physicals.length > 0 && <Facts facts={physicals} label={words.physics.title} />}
        <Facts facts={facts} />
      </td>
    </tr>
  );
}

/** The actors on stage at the playhead. */
export function Inspector({ panel }: { panel: Panel }): JSX.Element {
  const { director, performance, playback } = panel;
  const [player, scene] = [performance.player.value, performance.sceneIfAny()];
  // While it plays, five readings a second are as many as anyone can follow.
  const atMs = scene?.atMs ?? 0;
  const reading = playback.playing.value ? Math.floor(atMs / 200) * 200 : atMs;
  const playable = scene && player;
  // Each is of the picture's own time, as going back would run the simulation again.
  const cast = useMemo(() => (playable ? castOf(playable, atMs) : []), [playable, reading, playback.playing.value]);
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
                  {rolesOf(state)
                    .slice(0, 1)
                    .map((role) => (
                      <span key={role} class="role">
                        {role}
                      </span>
                    ))}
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
