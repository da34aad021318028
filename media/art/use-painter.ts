import { useComputed, useSignal, useSignalEffect, type ReadonlySignal } from '@preact/signals';
import { drawScene } from '../../core/draw/draw-scene.js';
import { filesOf } from '../../core/images/film-files.js';
import { Player, takesSteps } from '../../core/scene/player.js';
import type { Scene } from '../../core/scene/scene.js';
import type { Panel } from '../panel.js';
import { sandbox } from '../scene/sandbox.js';
import { complaintOf, createLayer } from './canvas.js';
import { fontSettled } from './font.js';
import { PanelArt } from './panel-art.js';

const AHEAD_MS = 500;
/** After a far seek the scout takes some frames to catch up. */
const SCOUTING_MS = 4;
/** Looking ahead for images needs no exact pose. */
const GLANCE = { scale: 0, budget: 0 };
const MOST_COMPLAINTS = 3;

export interface Painter {
  /** Called in an effect, which then runs again when an image arrives. False if it is too early to draw. */
  paint(context: CanvasRenderingContext2D, scene: Scene): boolean;
  /** About the files of the picture on show that could not be decoded. */
  readonly complaint: ReadonlySignal<string>;
}

/** Draws a panel's scenes with the project's art and the bundled font. */
export function usePainter(panel: Panel): Painter {
  const folder = useComputed(() => panel.subject.value?.folder ?? '');
  const art = useComputed(() => new PanelArt(folder.value));
  const complaint = useSignal('');
  // It has a player of its own, since going back and forth in time would make the one on show replay.
  const scout = useComputed(() => {
    const film = panel.film.value;
    if (!film || filesOf(film).length === 0) return undefined;
    // Swaying and falling change no image. For a crowd, knowing its notifies' effects early is not worth running its graphs twice.
    const depth = panel.performance.hasCrowd.value ? 'script' : 'logic';
    return { player: new Player(film, sandbox.value, { depth }), lastMs: -Infinity };
  });

  useSignalEffect(() => {
    const current = art.value;
    return (): void => current.close();
  });
  useSignalEffect(() => {
    if (panel.film.value) art.value.retry();
  });

  const paint = (context: CanvasRenderingContext2D, scene: Scene): boolean => {
    if (!fontSettled.value) return false;
    const { width, height } = context.canvas;
    const { image, complete, failures } = art.value.imagesFor(scene, width / scene.size[0]);
    const isPlaying = panel.playback.playing.value;
    // While playing, the next frame comes soon enough, and drawing twice would cost frames.
    if (!complete && !isPlaying) art.value.follow();
    drawScene(context, scene, { width, height, labels: true, createLayer, image });
    context.canvas.dataset.complete = String(complete);
    complaint.value = [...failures].slice(0, MOST_COMPLAINTS).map(complaintOf).join('\n');
    const ahead = isPlaying ? scout.value : undefined;
    if (ahead && (!panel.performance.hasCrowd.value || Math.abs(scene.atMs - ahead.lastMs) >= AHEAD_MS / 2)) {
      ahead.lastMs = scene.atMs;
      const [atMs, end] = [scene.atMs + AHEAD_MS, performance.now() + SCOUTING_MS];
      if (ahead.player.approach(atMs, () => takesSteps(ahead.player.film) && performance.now() > end))
        art.value.loadAhead(ahead.player.draftAt(atMs, GLANCE));
    }
    return true;
  };
  return { paint, complaint };
}
