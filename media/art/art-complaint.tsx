import './art-complaint.css';
import type { JSX } from 'preact';
import type { Painter } from './use-painter.js';

export function ArtComplaint({ painter: { complaint } }: { painter: Painter }): JSX.Element | null {
  return complaint.value === '' ? null : (
    <p id="art-complaint" role="status">
      {complaint.value}
    </p>
  );
}
