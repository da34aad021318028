import './particles.css';
import type { JSX } from 'preact';
import { OverlayButtons } from '../character/overlay-buttons.js';
import { ZOOM_STEP, ZoomTools } from '../character/zoom-tools.js';
import { Empty, Icon } from '../controls.js';
import { spineCommands } from '../export/commands.js';
import type { Panel } from '../panel.js';
import { Transport } from '../scene/transport.js';
import { playbackKeys, playbackKeyUses, type View } from '../view.js';
import { words } from '../words.js';
import { ParticleForms } from './forms/particle-forms.js';
import { FrameStrip } from './frame-strip.js';
import { OVERLAYS, type ParticleEditor } from './particle-editor.js';
import { Stage } from './stage.js';

const say = words.particles;
const uses = { ...words.characters.keyUses, ...say.keyUses };

function Tools({ editor }: { editor: ParticleEditor }): JSX.Element {
  return (
    <div class="figure-tools">
      <OverlayButtons
        overlays={OVERLAYS}
        say={say}
        shows={(overlay) => editor.shows(overlay)}
        toggle={(overlay) => editor.toggle(overlay)}
      />
      <ZoomTools lens={editor.lens} fit={() => editor.fit()} />
    </div>
  );
}

/** It floats over the picture, so that nothing moves under the pointer when a fault comes or goes. */
function Faults({ panel }: { panel: Panel }): JSX.Element | null {
  const { desk, reference } = panel.particles;
  const lines = [
    ...(desk.refused.value ? [say.refused] : []),
    ...(desk.isBroken.value ? [say.broken] : []),
    ...(desk.shown.value?.faults.slice(0, 1) ?? []),
    ...(reference.missing.value === '' ? [] : [say.noReference(reference.missing.value)]),
  ];
  if (lines.length === 0) return null;
  return (
    <div class="particle-faults" role="status">
      <button id="particle-faults" type="button" onClick={() => panel.showProblems()}>
        <Icon name="warning" />
        <span>{lines.join('\n')}</span>
      </button>
    </div>
  );
}

function ParticleView({ panel }: { panel: Panel }): JSX.Element {
  const editor = panel.particles;
  const { desk } = editor;
  if (!desk.hasFile.value) {
    return (
      <Empty icon="sparkle" title={say.unreadable}>
        <p>{desk.shown.value?.faults[0]}</p>
      </Empty>
    );
  }
  return (
    <div class="particle-editor">
      <section class="particle-preview">
        <Tools editor={editor} />
        <Stage panel={panel} />
        <Faults panel={panel} />
        <FrameStrip editor={editor} />
        <Transport playback={editor.playback} />
      </section>
      <section class="particle-pane" aria-label={say.parameters} data-own-keys>
        {!desk.hasEditor && <p class="muted read-only">{say.readOnly}</p>}
        <fieldset disabled={!desk.editable.value}>
          <ParticleForms key={panel.subject.value?.uri} desk={desk} reference={editor.reference} />
        </fieldset>
      </section>
    </div>
  );
}

function ExportButton({ panel }: { panel: Panel }): JSX.Element {
  const { desk, playback } = panel.particles;
  const start = (): void => {
    playback.pause();
    if (desk.hasEditor) desk.send({ do: 'export' });
    else panel.notes.value = spineCommands(panel.subject.value?.name ?? '');
  };
  return (
    <button id="export" type="button" title={say.export} aria-label={say.export} onClick={start}>
      <Icon name="export" /> <span>{say.export}</span>
    </button>
  );
}

export const PARTICLE_VIEW: View = {
  id: 'particles',
  title: say.title,
  suits: ({ particles }) => particles !== undefined,
  Body: ParticleView,
  Tools: ExportButton,
  playbackOf: ({ particles }) => particles.playback,
  keysOf: ({ particles }) => ({
    ...playbackKeys(particles.playback),
    Comma: () => particles.chooseNext(-1),
    Period: () => particles.chooseNext(1),
    KeyH: () => particles.toggle('handles'),
    KeyB: () => particles.toggle('bones'),
    KeyG: () => particles.toggle('grid'),
    Equal: () => particles.lens.zoomBy(ZOOM_STEP),
    Minus: () => particles.lens.zoomBy(1 / ZOOM_STEP),
    KeyF: () => particles.fit(),
    Escape: () => particles.grip.cancel(),
  }),
  nudge: ({ particles }, [x, y], shifted) => particles.grip.nudge(shifted ? [10 * x, 10 * y] : [x, y]),
  keyUses: [
    ...playbackKeyUses(uses.ends),
    [uses.animations, ',', '.'],
    [uses.overlays, 'H', 'B', 'G'],
    [uses.zoom, '+', '-'],
    [uses.fit, 'F'],
    [uses.nudge, 'Alt+←↑↓→'],
    [uses.snap, 'Shift'],
    [uses.cancel, 'Esc'],
    [uses.undo, 'Ctrl+Z', 'Ctrl+Y'],
  ],
};
