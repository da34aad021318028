import './seek-note.css';
import type { JSX } from 'preact';
import type { Panel } from '../panel.js';
import { words } from '../words.js';

/** Says why the picture is behind the playhead, or the playhead behind the wall clock. */
export function SeekNote({ panel: { performance, playback } }: { panel: Panel }): JSX.Element | null {
  const share = performance.seeking.value;
  if (share === undefined && !playback.waiting.value) return null;
  return (
    <p id="seek-note" role="status">
      {share === undefined ? words.simulationLags : words.simulating}
      {share !== undefined && <progress aria-label={words.simulating} value={share} />}
    </p>
  );
}
