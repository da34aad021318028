import './sound.css';
import type { JSX } from 'preact';
import { argumentOf } from '../../core/text/shell-argument.js';
import { Icon, IconButton } from '../controls.js';
import type { Panel } from '../panel.js';
import { words } from '../words.js';

const MOST_COMPLAINTS = 3;

export function MuteButton({ panel: { sound } }: { panel: Panel }): JSX.Element {
  const muted = sound.muted.value;
  return (
    <IconButton
      id="mute"
      icon={muted || sound.isOffSpeed.value ? 'mute' : 'unmute'}
      label={words.sound.mute}
      aria-pressed={muted}
      onClick={() => sound.toggleMute()}
    />
  );
}

function Unvoiced({ panel }: { panel: Panel }): JSX.Element | null {
  const { unvoiced = 0, root } = panel.script.value ?? {};
  // An untitled script has no folder to keep voices in.
  if (unvoiced === 0 || root === undefined) return null;
  const name = panel.subject.value?.name ?? '';
  return (
    <p id="unvoiced">
      <Icon name="mic" />
      <span>
        {words.sound.unvoiced(unvoiced)}{' '}
        {panel.sound.canGenerate ? (
          <button id="generate-voices" type="button" class="link" onClick={() => panel.sound.generateVoices()}>
            {words.sound.generate}
          </button>
        ) : (
          <>
            {words.sound.command} <code>juben speak {argumentOf(name)}</code>
          </>
        )}
      </span>
    </p>
  );
}

/** Says why something that should be heard is not. */
export function SoundNotes({ panel }: { panel: Panel }): JSX.Element {
  const { complaints, loudspeaker, isOffSpeed, mix, muted } = panel.sound;
  const isTooFastOrSlow = isOffSpeed.value && mix.value.length > 0 && !muted.value;
  return (
    <div id="sound-notes">
      <Unvoiced panel={panel} />
      <div role="status">
        {(isTooFastOrSlow || loudspeaker.blocked.value) && (
          <p id="silenced">
            <Icon name="mute" />
            {isTooFastOrSlow ? words.sound.onlyAtFullSpeed : words.sound.blocked}
          </p>
        )}
        {[...complaints.value].slice(0, MOST_COMPLAINTS).map(([key, complaint]) => (
          <p key={key} class="complaint">
            <Icon name="warning" />
            {complaint}
          </p>
        ))}
      </div>
    </div>
  );
}
