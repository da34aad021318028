import { useSignalEffect, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ActorId } from '../../core/film/film.js';
import { reasonOf } from '../../core/panel/messages.js';
import { marksOf } from '../../core/panel/physics/marks.js';
import { multiply } from '../../core/scene/matrix.js';
import type { Panel } from '../panel.js';
import { contextOf, fitted, type Size } from '../surface.js';
import { paintMarks } from './paint.js';

/** It has a canvas of its own over the picture's, so none of it can reach an export. */
export function PhysicsView({ panel, room }: { panel: Panel; room: ReadonlySignal<Size> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);

  const paint = (): void => {
    const [scene, player] = [panel.performance.sceneIfAny(), panel.performance.player.value];
    if (!scene || !player || !canvas.current) return;
    const { width, height } = fitted(scene.size, room.value);
    const context = contextOf(canvas.current, { width, height });
    if (!context) return;
    const [selected, scale] = [panel.director.actor.value, width / scene.size[0]];
    const rootOf = (id: ActorId): ActorId => player.film.actors[id]?.part?.root ?? id;
    const { marks, labels } = marksOf(player.physicsAt(scene.atMs), {
      toScreen: multiply([scale, 0, 0, height / scene.size[1], width / 2, height / 2], scene.view),
      size: [width, height],
      layers: panel.probe.layers.value,
      isSelected: selected === undefined ? undefined : (id): boolean => rootOf(id) === rootOf(selected),
    });
    context.setTransform(context.canvas.width / width, 0, 0, context.canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    paintMarks(context, marks, labels);
    canvas.current.dataset.ms = String(Math.round(scene.atMs));
  };

  useSignalEffect(() => {
    try {
      paint();
    } catch (error) {
      panel.failure.value = reasonOf(error);
    }
  });

  return <canvas id="physics" ref={canvas} aria-hidden="true" />;
}
