import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { reasonOf } from '../../core/panel/messages.js';
import { complaintOf } from '../art/canvas.js';
import { pointOf, zoomByWheel } from '../character/lens.js';
import type { Panel } from '../panel.js';
import { contextOf, useSize } from '../surface.js';
import { words } from '../words.js';
import type { Grip } from './grip.js';
import { Help } from './help.js';
import { StagePainter } from './stage-painter.js';

/** The key that the handle under the pointer stands for, and while it is dragged the new value. */
function Caption({ grip }: { grip: Grip }): JSX.Element | null {
  const [settings, pointed] = [grip.settings.value, grip.pointed.value];
  const text = settings
    ? settings
        .slice(0, 2)
        .map(([path, value]) => `${path.slice(2).join('.')} ${JSON.stringify(value)}`)
        .join('  ')
    : pointed?.path.join('.');
  return text ? <code id="handle-caption">{text}</code> : null;
}

/** The effect's picture, which the pointer zooms, pans and edits. */
export function Stage({ panel }: { panel: Panel }): JSX.Element {
  const editor = panel.particles;
  const { desk, lens, grip } = editor;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useSize(box);
  const folder = useComputed(() => desk.shown.value?.folder ?? '');
  const projectFolder = useComputed(() => panel.subject.value?.folder ?? '');
  const painter = useComputed(() => new StagePainter(editor, folder.value, projectFolder.value));
  const isPointing = useComputed(() => grip.pointed.value !== undefined);
  const complaint = useSignal('');

  useSignalEffect(() => {
    const current = painter.value;
    return (): void => current.close();
  });
  useSignalEffect(() => {
    if (desk.shown.value) painter.value.retry();
  });
  useSignalEffect(() => {
    lens.room.value = [room.value.width, room.value.height];
  });
  useSignalEffect(() => {
    const [file, [width, height]] = [desk.file.value, lens.room.value];
    const context = canvas.current && contextOf(canvas.current, { width, height });
    if (!context || !file) return;
    try {
      const { complete, failures } = painter.value.paint(context, file, { width, height });
      complaint.value = [...failures].slice(0, 1).map(complaintOf).join('');
      const [animation, frame, view] = [editor.animation.value?.name, editor.playback.frame.value, lens.toScreen.value];
      const reference = editor.reference.asset.value?.name ?? '';
      Object.assign(context.canvas.dataset, { animation, frame, complete, view, reference });
    } catch (error) {
      panel.failure.value = reasonOf(error);
    }
  });

  return (
    <div ref={box} class="figure">
      <canvas
        id="particle-stage"
        ref={canvas}
        role="img"
        tabIndex={0}
        aria-label={words.particles.stage}
        class={isPointing.value ? 'pointing' : ''}
        onPointerDown={(event) => {
          if (event.button > 1) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          grip.down(pointOf(event), event.button === 0 && editor.shows('handles'));
        }}
        onPointerMove={(event) => grip.move(pointOf(event), editor.shows('handles'), event.shiftKey)}
        onPointerUp={(event) => grip.up(pointOf(event), editor.shows('handles'))}
        onPointerCancel={() => grip.cancel()}
        onPointerLeave={() => (grip.pointed.value = undefined)}
        onDblClick={(event) => {
          if (editor.shows('handles')) grip.doubleClick(pointOf(event));
        }}
        onWheel={(event) => zoomByWheel(lens, event)}
      />
      <Caption grip={grip} />
      <Help />
      {complaint.value !== '' && (
        <p id="art-complaint" role="status">
          {complaint.value}
        </p>
      )}
    </div>
  );
}
