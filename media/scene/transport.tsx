import type { ComponentChildren, JSX } from 'preact';
import { clockOf } from '../../core/panel/playhead.js';
import { IconButton } from '../controls.js';
import { SPEEDS, type Playback } from '../playback.js';
import { words } from '../words.js';

/** Its children are further buttons. */
export function Transport({ playback, children }: { playback: Playback; children?: ComponentChildren }): JSX.Element {
  const [frame, frames, playing] = [playback.frame.value, playback.frames.value, playback.playing.value];
  const clock = clockOf(playback.ms.value);
  const disabled = frames === 0;
  const range = playback.range.value;
  const share = (at = 0): string => `${disabled ? 0 : (100 * at) / frames}%`;
  return (
    <div class="transport" role="group" aria-label={words.transport}>
      <input
        id="scrub"
        type="range"
        min={0}
        max={frames}
        step={1}
        value={frame}
        disabled={disabled}
        aria-label={words.playhead}
        aria-valuetext={`${clock}, ${words.frameOf(frame, frames)}`}
        class={range ? 'looping' : ''}
        data-whole={range?.[0] === 0 && range[1] === frames}
        style={{ '--played': share(frame), '--from': share(range?.[0]), '--to': share(range?.[1]) }}
        onInput={(event) => {
          playback.pause();
          playback.seekFrame(event.currentTarget.valueAsNumber);
        }}
      />
      <IconButton
        id="to-start"
        icon="debug-restart"
        label={words.toStart}
        disabled={disabled}
        onClick={() => playback.seekFrame(0)}
      />
      <IconButton
        id="step-back"
        icon="chevron-left"
        label={words.stepBack}
        disabled={disabled}
        onClick={() => playback.step(-1)}
      />
      <IconButton
        id="play"
        icon={playing ? 'debug-pause' : 'play'}
        label={playing ? words.pause : words.play}
        data-playing={String(playing)}
        disabled={disabled}
        onClick={() => playback.toggle()}
      />
      <IconButton
        id="step-forward"
        icon="chevron-right"
        label={words.stepForward}
        disabled={disabled}
        onClick={() => playback.step(1)}
      />
      <IconButton
        id="loop"
        icon="sync"
        label={words.loop}
        aria-pressed={!!range}
        disabled={disabled}
        onClick={() => playback.toggleLoop()}
      />
      {children ?? <span />}
      <select
        id="speed"
        title={words.speed}
        aria-label={words.speed}
        value={playback.speed.value}
        onChange={({ currentTarget }) => (playback.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>{`${speed}×`}</option>
        ))}
      </select>
      <div id="readout">
        <span>
          <strong>{clock}</strong>
          <span class="length"> / {clockOf(playback.durationMs.value)}</span>
        </span>
        <span>{words.frameOf(frame, frames)}</span>
      </div>
    </div>
  );
}
