import type { JSX } from 'preact';
import type { Vector } from '../../core/project/catalogue.js';
import { Empty, IconButton } from '../controls.js';
import { LowerPane } from '../lower-pane.js';
import type { Panel } from '../panel.js';
import { PhysicsBar, PhysicsButton } from '../physics/physics-bar.js';
import { MuteButton, SoundNotes } from '../sound/sound-notes.js';
import { playbackKeys, playbackKeyUses, type View } from '../view.js';
import { words } from '../words.js';
import { SceneView } from './scene-view.js';
import { Transport } from './transport.js';

const COMMAND = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';

function Body({ panel }: { panel: Panel }): JSX.Element {
  const film = panel.film.value;
  if (!film || (film.clips.length === 0 && film.durationMs === 0)) {
    return (
      <Empty icon="device-camera-video" title={words.emptyScript}>
        <p>{words.emptyScriptHint}</p>
        <pre lang="zh-CN">{'【橘猫】入场。\n【橘猫】说：“开演啦！”。'}</pre>
      </Empty>
    );
  }
  return (
    <>
      <SceneView panel={panel} />
      <Transport playback={panel.playback}>
        <MuteButton panel={panel} />
      </Transport>
      <SoundNotes panel={panel} />
      <PhysicsBar panel={panel} />
      <LowerPane key={panel.subject.value?.uri} panel={panel} />
    </>
  );
}

function Tools({ panel }: { panel: Panel }): JSX.Element {
  return (
    <>
      <PhysicsButton probe={panel.probe} />
      <IconButton
        id="place-anchor"
        icon="location"
        label={words.placeAnchor}
        aria-pressed={panel.director.anchoring.value}
        onClick={() => panel.director.toggleAnchoring()}
      />
      <IconButton
        id="show-guides"
        icon="primitive-square"
        label={words.guides}
        aria-pressed={panel.guides.value}
        onClick={() => (panel.guides.value = !panel.guides.value)}
      />
    </>
  );
}

/** Presses add up while Alt is held, and become one edit when it is let go. */
function nudge({ director }: Panel, [x, y]: Vector, shifted: boolean): boolean {
  const [actor, step] = [director.actor.value, shifted ? 1 : 10];
  if (actor === undefined) return false;
  if (!director.live()) director.startMove(actor);
  const gesture = director.live();
  if (gesture?.do === 'move') director.moveBy([gesture.by[0] + x * step, gesture.by[1] + y * step]);
  return true;
}

const uses = words.keyUses;

export const FILM_VIEW: View = {
  id: 'film',
  title: words.film,
  suits: ({ script }) => !!script,
  Body,
  Tools,
  playbackOf: ({ playback }) => playback,
  keysOf: ({ playback, director, timeline, sound, guides, probe }) => ({
    ...playbackKeys(playback),
    KeyM: () => sound.toggleMute(),
    Comma: (shifted) => (shifted ? timeline.value.stretch(-1) : timeline.value.reachNext(-1)),
    Period: (shifted) => (shifted ? timeline.value.stretch(1) : timeline.value.reachNext(1)),
    KeyN: (shifted) => director.reachNext(shifted ? -1 : 1),
    KeyA: () => director.toggleAnchoring(),
    KeyG: () => (guides.value = !guides.value),
    KeyP: () => probe.toggle(),
    Escape: () => director.cancel(),
  }),
  nudge,
  keyUses: [
    ...playbackKeyUses(uses.ends),
    [uses.mute, 'M'],
    [uses.clips, ',', '.'],
    [uses.stretch, 'Shift+,', 'Shift+.'],
    [uses.actors, 'N', 'Shift+N'],
    [uses.nudge, 'Alt+←↑↓→'],
    [uses.anchor, 'A'],
    [uses.guides, 'G'],
    [words.physics.keyUse, 'P'],
    [uses.undo, `${COMMAND}+Z`],
    [uses.cancel, 'Esc'],
  ],
};
