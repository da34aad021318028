import { playbackKeys, playbackKeyUses, type View } from '../view.js';
import { words } from '../words.js';
import { CharacterView } from './character-view.js';
import { ZOOM_STEP } from './zoom-tools.js';

/** In pixels. */
const PAN_STEP = 40;

const uses = words.characters.keyUses;

export const CHARACTER_VIEW: View = {
  id: 'characters',
  title: words.characters.title,
  suits: ({ script, characters, particles }) =>
    !!characters && !particles && (!!script || characters.own !== undefined),
  Body: CharacterView,
  playbackOf: ({ studio }) => studio.playback,
  keysOf: ({ studio }) => ({
    ...playbackKeys(studio.playback),
    Comma: () => studio.chooseNext(-1),
    Period: () => studio.chooseNext(1),
    KeyB: () => studio.toggle('bones'),
    KeyN: () => studio.toggle('names'),
    KeyX: () => studio.toggle('axes'),
    KeyW: () => studio.toggle('meshes'),
    Equal: () => studio.lens.zoomBy(ZOOM_STEP),
    Minus: () => studio.lens.zoomBy(1 / ZOOM_STEP),
    KeyF: () => studio.lens.fit(),
    Escape: () => (studio.selected.value = undefined),
  }),
  nudge: ({ studio }, [x, y]) => studio.lens.panBy([-x * PAN_STEP, -y * PAN_STEP]),
  keyUses: [
    ...playbackKeyUses(uses.ends),
    [uses.animations, ',', '.'],
    [uses.overlays, 'B', 'N', 'X', 'W'],
    [uses.zoom, '+', '-'],
    [uses.pan, 'Alt+←↑↓→'],
    [uses.fit, 'F'],
    [uses.deselect, 'Esc'],
  ],
};
