import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { sharedStates } from '../../core/panel/ledger-tables.js';
import type { LedgerPreview } from '../../core/panel/preview.js';
import { Icon, usePaged } from '../controls.js';
import { useSize } from '../surface.js';
import { words } from '../words.js';
import type { LedgerProps } from './state-table.js';

type Pair = LedgerPreview['pairs'][number];

/** Ticks that stand closer than this many pixels merge into a smear, and are left out. */
const FINEST = 2.5;

/** Two states' cycles from a common start until they meet again. Dashes draw the repeats, however many there are. */
function Grid({ pair: { framesA, framesB, gcd, lcm }, width }: { pair: Pair; width: number }): JSX.Element {
  const unit = (width - 1) / lcm;
  const line = (kind: string, y: number, height: number, frames: number, dash: number): JSX.Element => (
    <line
      class={kind}
      x2={width}
      y1={y + height / 2}
      y2={y + height / 2}
      stroke-width={height}
      stroke-dasharray={frames * unit >= FINEST ? `${dash} ${frames * unit - dash}` : undefined}
    />
  );
  const cycles = (kind: string, y: number, frames: number): JSX.Element => (
    <>
      {line(`cycle ${kind}`, y, 14, frames, frames * unit - 1)}
      {unit >= FINEST && line('frame', y, 14, 1, 1)}
      {frames * unit >= FINEST && line(kind, y, 14, frames, 2)}
    </>
  );
  return (
    <svg width={width} height={54} role="img" aria-label={words.aligned(gcd, lcm)}>
      <title>{words.aligned(gcd, lcm)}</title>
      {cycles('first', 0, framesA)}
      {gcd * unit >= FINEST && line('common', 16, 8, gcd, 1)}
      {cycles('second', 26, framesB)}
      <text y={52}>0</text>
      <text x={width} y={52} text-anchor="end">
        {words.frames(lcm)}
      </text>
    </svg>
  );
}

function Side({ panel, ledger, id, pair, kind }: LedgerProps & { id: string; pair: Pair; kind: string }): JSX.Element {
  const character = ledger.characters.find((other) => other.id === id);
  const state = character?.states.find((other) => other.state === pair.state);
  return (
    <button type="button" class={`side ${kind}`} onClick={() => state && panel.reveal(ledger.uri, state.range)}>
      {character?.cn ?? id} <span class="muted">{words.frames(state?.frames ?? 0)}</span>
    </button>
  );
}

export function Alignment({ panel, ledger }: LedgerProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const { width } = useSize(list).value;
  const chosen = useSignal('');
  const states = sharedStates(ledger);
  const state = states.includes(chosen.value) ? chosen.value : states[0];
  const [pairs, more] = usePaged(
    ledger.pairs.filter((pair) => pair.state === state),
    20,
  );
  return (
    <section>
      <h2>{words.alignment}</h2>
      <div class="choices" role="group" aria-label={words.states}>
        {states.map((name) => (
          <button key={name} type="button" aria-pressed={name === state} onClick={() => (chosen.value = name)}>
            {name}
          </button>
        ))}
      </div>
      <p class="key">{words.alignmentKey}</p>
      <div ref={list}>
        {pairs.map((pair, index) => (
          <figure key={index} class="pair">
            <figcaption>
              <Side panel={panel} ledger={ledger} pair={pair} id={pair.a} kind="first" />
              <Side panel={panel} ledger={ledger} pair={pair} id={pair.b} kind="second" />
              <span class="factors">
                <span class={pair.gcd === 1 ? 'warning' : ''} title={pair.gcd === 1 ? words.coprime : undefined}>
                  {pair.gcd === 1 && <Icon name="warning" />} {words.gcd} <strong>{pair.gcd}</strong>
                </span>
                <span>
                  {words.lcm} <strong>{pair.lcm}</strong>
                </span>
              </span>
            </figcaption>
            {width > 0 && pair.lcm > 0 && <Grid pair={pair} width={width} />}
          </figure>
        ))}
      </div>
      {more}
    </section>
  );
}
