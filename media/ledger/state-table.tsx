import type { JSX } from 'preact';
import type { RealLength } from '../../core/ledger/clips.js';
import { stateColumns } from '../../core/panel/ledger-tables.js';
import type { LedgerPreview } from '../../core/panel/preview.js';
import { Icon, usePaged } from '../controls.js';
import type { Panel } from '../panel.js';
import { words } from '../words.js';
import { Residual } from './residual.js';

export interface LedgerProps {
  readonly panel: Panel;
  readonly ledger: LedgerPreview;
}

type Character = LedgerPreview['characters'][number];

/** The length of the clip that plays a state. */
function Real({ real }: { real: RealLength | null }): JSX.Element {
  const isOff = real?.differs ?? true;
  return (
    <span
      class={`residual real ${isOff ? 'warning' : 'muted'}`}
      title={real ? words.realLength(real.name, real.frames, real.durationMs) : words.noClipHelp}
    >
      {isOff && <Icon name="warning" />}
      {real ? words.realFrames(real.frames) : words.noClip}
    </span>
  );
}

function Cell({ panel, ledger, character, name }: LedgerProps & { character: Character; name: string }): JSX.Element {
  const state = character.states.find(({ state }) => state === name);
  if (state) {
    return (
      <td data-state={name}>
        <button
          type="button"
          title={words.measured(state.durationMs, state.frames, state.alignedMs, state.residualMs)}
          onClick={() => panel.reveal(ledger.uri, state.range)}
        >
          <span class="tally">
            {state.frames}
            <small>{words.frameUnit}</small>
          </span>
          <Residual ms={state.residualMs} fps={ledger.fps} unit=" ms" />
          {state.real !== undefined && <Real real={state.real} />}
        </button>
      </td>
    );
  }
  if (!character.missing.includes(name)) return <td class="muted">–</td>;
  return (
    <td data-state={name} class="missing">
      <button type="button" title={words.missingState(name)} onClick={() => panel.reveal(ledger.uri, character.range)}>
        <Icon name="error" />
        <span class="residual">{words.missing}</span>
      </button>
    </td>
  );
}

/** Characters by states. */
export function StateTable({ panel, ledger }: LedgerProps): JSX.Element {
  const columns = stateColumns(ledger);
  const [characters, more] = usePaged(ledger.characters, 50);
  const { blend, fps, path } = ledger;
  return (
    <section>
      <h2>
        {words.states}{' '}
        <small>
          {`${path} · ${fps} fps`}
          {blend.durationMs > 0 && (
            <>
              {` · ${words.blend(blend.frames)} `}
              <Residual ms={blend.residualMs} fps={fps} unit=" ms" />
            </>
          )}
        </small>
      </h2>
      <div class="table" hidden={characters.length === 0}>
        <table class="states">
          <thead>
            <tr>
              <th scope="col">{words.character}</th>
              {columns.map((name) => (
                <th key={name} scope="col">
                  {name}
                  {ledger.requiredStates.includes(name) && <abbr title={words.required}>*</abbr>}
                </th>
              ))}
              <th scope="col">{words.total}</th>
            </tr>
          </thead>
          <tbody>
            {characters.map((character, index) => (
              <tr key={index} data-character={character.id}>
                <th scope="row">
                  <button type="button" onClick={() => panel.reveal(ledger.uri, character.range)}>
                    <span>{character.cn ?? character.id}</span>
                    {character.cn && <span class="residual muted">{character.id}</span>}
                  </button>
                </th>
                {columns.map((name) => (
                  <Cell key={name} panel={panel} ledger={ledger} character={character} name={name} />
                ))}
                <td class="tally">
                  {character.totalFrames}
                  <small>{words.frameUnit}</small>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
      <p class="key">{characters.length === 0 ? words.noCharacters : words.statesKey}</p>
    </section>
  );
}
