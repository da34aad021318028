import type { JSX } from 'preact';
import { IconButton } from '../controls.js';
import { words } from '../words.js';
import type { Lens } from './lens.js';

export const ZOOM_STEP = 1.25;

const say = words.characters;

export function ZoomTools({ lens, fit }: { lens: Lens; fit: () => void }): JSX.Element {
  return (
    <>
      <span id="zoom">{`${Math.round(100 * lens.framing.value.zoom)}%`}</span>
      <IconButton id="zoom-out" icon="zoom-out" label={say.zoomOut} onClick={() => lens.zoomBy(1 / ZOOM_STEP)} />
      <IconButton id="zoom-in" icon="zoom-in" label={say.zoomIn} onClick={() => lens.zoomBy(ZOOM_STEP)} />
      <IconButton id="fit" icon="screen-full" label={say.fit} onClick={fit} />
    </>
  );
}
