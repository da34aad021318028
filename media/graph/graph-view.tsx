import './graph.css';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { AnimationData } from '../../core/graph/data.js';
import { sketchesOf } from '../../core/panel/graph/sketches.js';
import { commandOf } from '../../core/vocabulary/commands.js';
import { IconButton, usePaged } from '../controls.js';
import type { Panel } from '../panel.js';
import { useSize } from '../surface.js';
import { language, words } from '../words.js';
import { Diagram } from './diagram.js';
import { Values } from './values.js';
import { ZOOMS } from './workbench.js';

/** What a diagram's caption takes of the room. */
const CAPTION_HEIGHT = 20;

export function GraphTools({ panel: { workbench } }: { panel: Panel }): JSX.Element {
  const zoom = workbench.zoom.value;
  return (
    <>
      <IconButton
        icon="zoom-out"
        label={words.graph.zoomOut}
        disabled={zoom === ZOOMS[0]}
        onClick={() => workbench.zoomBy(-1)}
      />
      <IconButton
        icon="zoom-in"
        label={words.graph.zoomIn}
        disabled={zoom === ZOOMS.at(-1)}
        onClick={() => workbench.zoomBy(1)}
      />
      <IconButton icon="screen-full" label={words.graph.fit} onClick={() => (workbench.zoom.value = 1)} />
    </>
  );
}

function Chooser({ panel: { workbench } }: { panel: Panel }): JSX.Element {
  return (
    <label class="chooser">
      <span>{words.graph.actor}</span>
      <select
        id="graph-actor"
        value={workbench.name.value}
        onChange={({ currentTarget }) => (workbench.chosen.value = currentTarget.value)}
      >
        {[...workbench.cast.value.keys()].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function OffStage({ panel: { workbench, film, playback } }: { panel: Panel }): JSX.Element | null {
  if (workbench.status.value) return null;
  const [ids = [], { number: enter }] = [workbench.cast.value.get(workbench.name.value ?? ''), commandOf('enter')];
  const entrances = film.value?.clips.filter(
    ({ command, actors }) => command === enter && ids.some((id) => actors.includes(id)),
  );
  const entrance = entrances?.find(({ startMs }) => startMs > playback.ms.value) ?? entrances?.[0];
  return (
    <p id="off-stage" class="muted">
      {words.graph.offStage}{' '}
      {entrance && (
        <button type="button" class="link" onClick={() => playback.seek(entrance.startMs)}>
          {words.graph.toEntrance}
        </button>
      )}
    </p>
  );
}

function Diagrams({ panel, animation }: { panel: Panel; animation: AnimationData }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box).value;
  const sketches = useMemo(() => sketchesOf(animation, language), [animation]);
  const [shown, more] = usePaged(sketches, 12);
  const room = { width, height: height - CAPTION_HEIGHT };
  const open = (id: string): void => {
    const figure = [...(box.current?.querySelectorAll('figure') ?? [])].find(({ dataset }) => dataset.sketch === id);
    (figure ?? box.current?.lastElementChild)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    figure?.focus({ preventScroll: true });
  };
  return (
    <div ref={box} class="diagrams">
      {sketches.length === 0 && <p class="muted">{words.graph.noGraph}</p>}
      {width > 0 &&
        shown.map((sketch) => (
          <Diagram key={sketch.id} panel={panel} animation={animation} sketch={sketch} room={room} open={open} />
        ))}
      {more}
    </div>
  );
}

export function GraphView({ panel }: { panel: Panel }): JSX.Element | null {
  const animation = panel.workbench.animation.value;
  if (!animation) return null;
  return (
    <div id="graph">
      <Diagrams panel={panel} animation={animation} />
      <aside>
        <Chooser panel={panel} />
        <Values panel={panel} animation={animation} />
        <OffStage panel={panel} />
      </aside>
    </div>
  );
}
