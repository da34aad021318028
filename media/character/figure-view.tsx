import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { drawScene } from '../../core/draw/draw-scene.js';
import { sceneOfParts } from '../../core/panel/character/figure.js';
import { reasonOf } from '../../core/panel/messages.js';
import type { Vector } from '../../core/project/catalogue.js';
import { multiply } from '../../core/scene/matrix.js';
import { complaintOf, createLayer } from '../art/canvas.js';
import { fontSettled } from '../art/font.js';
import { PanelArt } from '../art/panel-art.js';
import type { Panel } from '../panel.js';
import { contextOf, useSize } from '../surface.js';
import { words } from '../words.js';
import { Chart } from './chart.js';
import { pointOf, zoomByWheel } from './lens.js';

/** In pixels. A press that moves less is a click. */
const SLACK = 4;

/** The character's picture with its chart, which the pointer zooms, pans and picks in. */
export function FigureView({ panel }: { panel: Panel }): JSX.Element {
  const { studio } = panel;
  const { lens } = studio;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<{ at: Vector; dragging: boolean } | undefined>(undefined);
  const room = useSize(box);
  const chart = useMemo(() => new Chart(studio), [studio]);
  const folder = useComputed(() => panel.subject.value?.folder ?? '');
  const art = useComputed(() => new PanelArt(folder.value));
  const complaint = useSignal('');

  useSignalEffect(() => {
    const current = art.value;
    return (): void => current.close();
  });
  useSignalEffect(() => {
    if (studio.sent.value) art.value.retry();
  });
  useSignalEffect(() => {
    lens.room.value = [room.value.width, room.value.height];
  });
  useSignalEffect(() => {
    const [asset, size] = [studio.asset.value, lens.room.value];
    const context = canvas.current && contextOf(canvas.current, { width: size[0], height: size[1] });
    if (!context || !asset?.rigging || !fontSettled.value) return;
    try {
      const { width, height, dataset } = context.canvas;
      const view = multiply([1, 0, 0, 1, -size[0] / 2, -size[1] / 2], lens.toScreen.value);
      const scene = sceneOfParts(asset.name, studio.parts.value, size, view);
      const { image, complete, failures } = art.value.imagesFor(scene, width / size[0]);
      if (!complete) art.value.follow();
      drawScene(context, scene, { width, height, labels: false, transparent: true, createLayer, image });
      context.setTransform(width / size[0], 0, 0, height / size[1], 0, 0);
      chart.paint(context, asset.rigging.rig);
      complaint.value = [...failures].slice(0, 1).map(complaintOf).join('');
      const [frame, labels] = [studio.playback.frame.value, chart.labelled.join('\n')];
      Object.assign(dataset, { character: asset.name, clip: studio.clip.value?.name ?? '', frame, labels, complete });
    } catch (error) {
      panel.failure.value = reasonOf(error);
    }
  });

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button > 1) return;
    press.current = { at: pointOf(event), dragging: false };
    canvas.current?.setPointerCapture(event.pointerId);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const [at, pressed] = [pointOf(event), press.current];
    if (!pressed) {
      studio.pointed.value = chart.namesAt(at)[0];
      return;
    }
    const by: Vector = [at[0] - pressed.at[0], at[1] - pressed.at[1]];
    if (!pressed.dragging && Math.hypot(...by) < SLACK) return;
    press.current = { at, dragging: true };
    lens.panBy(by);
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (press.current?.dragging === false) {
      // Bones often share a point, and each click there takes the next.
      const names = chart.namesAt(pointOf(event));
      studio.selected.value = names[(names.indexOf(studio.selected.value ?? '') + 1) % names.length];
      studio.pointed.value = undefined;
    }
    press.current = undefined;
  };
  const onWheel = (event: WheelEvent): void => zoomByWheel(lens, event);

  return (
    <div ref={box} class="figure">
      <canvas
        id="figure"
        ref={canvas}
        role="img"
        aria-label={words.characters.figure}
        title={studio.pointed.value}
        class={studio.pointed.value === undefined ? '' : 'pointing'}
        onPointerCancel={() => (press.current = undefined)}
        onPointerLeave={() => (studio.pointed.value = undefined)}
        {...{ onPointerDown, onPointerMove, onPointerUp, onWheel }}
      />
      {complaint.value !== '' && (
        <p id="art-complaint" role="status">
          {complaint.value}
        </p>
      )}
    </div>
  );
}
