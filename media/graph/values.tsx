// The column beside the diagrams: parameters to try out, and what the graph is told and is playing.
import type { ComponentChildren, JSX } from 'preact';
import { SUPPLIED, type AnimationData, type Parameter } from '../../core/graph/data.js';
import { shownAs } from '../../core/panel/cast.js';
import { stepOf } from '../../core/panel/graph/pins.js';
import { Icon, IconButton } from '../controls.js';
import type { Panel } from '../panel.js';
import { words } from '../words.js';
import { percentOf } from './diagram.js';

const MOST_PINS_NAMED = 4;

function Group({ title, children }: { title: string; children: readonly ComponentChildren[] }): JSX.Element | null {
  return children.length === 0 ? null : (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function ParameterRow({ panel, parameter }: { panel: Panel; parameter: Parameter }): JSX.Element {
  const { workbench } = panel;
  const { name, isSwitch, help, initial, origin } = parameter;
  const pinned = workbench.pinOf(name);
  const value = pinned ?? workbench.status.value?.parameters[name] ?? initial;
  // The panel's own keys would take the arrows and Space for the playhead.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code === 'Escape') workbench.pin(name);
    else if ((isSwitch ? /^Space$/ : /^(Arrow|Home|End)/).test(event.code)) event.stopPropagation();
  };
  return (
    <div class="parameter" data-name={name} data-pinned={pinned !== undefined} onKeyDown={onKeyDown}>
      <button
        type="button"
        class="link"
        title={[help, words.graph.toJson].filter(Boolean).join('\n')}
        onClick={() => panel.revealOrigin(origin)}
      >
        {name}
      </button>
      {isSwitch ? (
        <input
          type="checkbox"
          aria-label={name}
          checked={value !== 0}
          onChange={({ currentTarget }) => workbench.pin(name, Number(currentTarget.checked))}
        />
      ) : (
        <>
          <span class="value">{shownAs(value)}</span>
          <input
            type="range"
            aria-label={name}
            min={parameter.least}
            max={parameter.most}
            step={stepOf(parameter)}
            value={value}
            onInput={({ currentTarget }) => workbench.pin(name, currentTarget.valueAsNumber)}
          />
        </>
      )}
      {pinned !== undefined && (
        <IconButton icon="pinned" label={words.graph.release(name)} onClick={() => workbench.pin(name)} />
      )}
    </div>
  );
}

const fact = (name: string, value: string, help?: string): JSX.Element => (
  <p key={name} class="fact" data-name={name} title={help}>
    <span>{name}</span>
    <span class="value">{value}</span>
  </p>
);

export function Values({ panel, animation }: { panel: Panel; animation: AnimationData }): JSX.Element {
  const {
    name: actor,
    status: { value: status },
  } = panel.workbench;
  // What comes and goes stands last, so that no slider moves while it is held.
  return (
    <div class="values">
      <Group title={words.graph.parameters}>
        {animation.parameters.map((parameter) => (
          <ParameterRow key={`${actor.value}/${parameter.name}`} panel={panel} parameter={parameter} />
        ))}
      </Group>
      <Group title={words.graph.movement}>
        {SUPPLIED.map(([name, help]) =>
          fact(name, status ? shownAs(status.parameters[name] ?? 0, 0) : '–', words.propertyHints[name] ?? help),
        )}
      </Group>
      <Group title={words.graph.curves}>
        {Object.entries(status?.curves ?? {}).map(([name, value]) => fact(name, shownAs(value)))}
      </Group>
      <Group title={words.graph.montages}>
        {(status?.montages ?? []).map(({ name, section, slot, weight }, i) => {
          const montage = animation.montages.find((each) => each.name === name);
          const origin = (montage?.sections.find((each) => each.name === section) ?? montage)?.origin;
          return (
            <p key={i} class="fact montage" title={words.graph.slot(slot)}>
              <button
                type="button"
                class={origin ? 'link' : ''}
                disabled={!origin}
                onClick={() => panel.revealOrigin(origin)}
              >
                {section && section !== name ? `${name} · ${section}` : name}
              </button>
              <span class="value">{percentOf(weight)}</span>
            </p>
          );
        })}
      </Group>
    </div>
  );
}

/** It shows whichever tab is open, as the picture is not the film's while anything is pinned. */
export function PinnedNote({ panel: { workbench } }: { panel: Panel }): JSX.Element | null {
  const pins = workbench.pins.value;
  if (pins.length === 0) return null;
  const named = pins.slice(0, MOST_PINS_NAMED).map(({ actor, parameter }) => `${actor}/${parameter}`);
  return (
    <p id="pinned" role="status">
      <Icon name="pinned" />
      <span>{words.graph.pinned(named.join('、') + (pins.length > MOST_PINS_NAMED ? '…' : ''))}</span>
      <button id="release-pins" type="button" class="link" onClick={() => workbench.releaseAll()}>
        {words.graph.releaseAll}
      </button>
    </p>
  );
}
