import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { reasonOf } from '../../core/panel/messages.js';
import { ArtComplaint } from '../art/art-complaint.js';
import { usePainter } from '../art/use-painter.js';
import { Overlay } from '../directing/overlay.js';
import { PinnedNote } from '../graph/values.js';
import type { Panel } from '../panel.js';
import { PhysicsView } from '../physics/physics-view.js';
import { contextOf, fitted, useSize } from '../surface.js';
import { words } from '../words.js';
import { requestPhysics } from './physics-engine.js';
import { hasCode, requestSandbox } from './sandbox.js';
import { SeekNote } from './seek-note.js';

export function SceneView({ panel }: { panel: Panel }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useSize(box);
  const painter = usePainter(panel);
  const fail = (error: unknown): void => {
    panel.failure.value = reasonOf(error);
  };

  useSignalEffect(() => {
    if (panel.film.value && hasCode(panel.film.value)) requestSandbox().catch(fail);
    if (panel.film.value?.simulates) requestPhysics().catch(fail);
  });

  useSignalEffect(() => {
    try {
      // The scene comes first, so that the last picture stays if there is no new one.
      const scene = panel.performance.scene.value;
      if (!scene || !canvas.current) return;
      const [width] = scene.size;
      const context = contextOf(canvas.current, fitted(scene.size, room.value));
      panel.performance.scale = (context?.canvas.width ?? width) / width;
      if (!context || !painter.paint(context, panel.director.shown(scene))) return;
      canvas.current.dataset.frame = String(panel.playback.frame.value);
      canvas.current.dataset.version = String(panel.script.value?.version);
    } catch (error) {
      fail(error);
    }
  });

  const [width, height] = panel.film.value?.size ?? [1, 1];
  const classes = ['scene', panel.folded.value ? 'alone' : '', height > width ? 'upright' : ''];
  return (
    <div ref={box} class={classes.join(' ')} style={{ aspectRatio: `${width} / ${height}` }}>
      <canvas id="scene" ref={canvas} role="img" aria-label={words.scene} />
      {panel.probe.isOpen.value && panel.film.value?.simulates && <PhysicsView panel={panel} room={room} />}
      <Overlay panel={panel} room={room.value} />
      <ArtComplaint painter={painter} />
      <PinnedNote panel={panel} />
      <SeekNote panel={panel} />
    </div>
  );
}
