import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { drawScene, type CreateLayer } from '../../core/draw/draw-scene.js';
import { reasonOf } from '../../core/panel/messages.js';
import { Player } from '../../core/scene/player.js';
import type { Panel } from '../panel.js';
import { contextOf, useSize } from '../surface.js';
import { words } from '../words.js';
import { hasCode, requestSandbox, sandbox } from './sandbox.js';

const createLayer: CreateLayer = (width, height) =>
  new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;

export function SceneView({ panel }: { panel: Panel }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useSize(box);
  const player = useComputed(() => {
    const film = panel.film.value;
    return film && (sandbox.value || !hasCode(film)) ? new Player(film, sandbox.value) : undefined;
  });
  const fail = (error: unknown): void => {
    panel.failure.value = reasonOf(error);
  };

  useSignalEffect(() => {
    if (panel.film.value && hasCode(panel.film.value)) requestSandbox().catch(fail);
  });

  useSignalEffect(() => {
    try {
      // The scene comes first, so that the last picture stays if there is no new one.
      const scene = player.value?.sceneAt(panel.playback.ms.value);
      if (!scene || !canvas.current) return;
      const [width, height] = scene.size;
      const scale = Math.min(room.value.width / width, room.value.height / height);
      const context = contextOf(canvas.current, {
        width: Math.round(width * scale),
        height: Math.round(height * scale),
      });
      if (!context) return;
      drawScene(context, scene, {
        width: context.canvas.width,
        height: context.canvas.height,
        labels: true,
        createLayer,
      });
      canvas.current.dataset.frame = String(panel.playback.frame.value);
      canvas.current.dataset.version = String(panel.script.value?.version);
    } catch (error) {
      fail(error);
    }
  });

  const aspectRatio = panel.film.value?.size.join(' / ');
  return (
    <div ref={box} class={panel.folded.value ? 'scene alone' : 'scene'} style={{ aspectRatio }}>
      <canvas id="scene" ref={canvas} role="img" aria-label={words.scene} />
    </div>
  );
}
