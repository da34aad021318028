import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { countsOf } from '../../core/panel/particles/bones.js';
import { ticksBetween } from '../../core/panel/ruler.js';
import { Effect } from '../../core/particles/effect.js';
import { useSize } from '../surface.js';
import { words } from '../words.js';
import type { ParticleEditor } from './particle-editor.js';

const say = words.particles;
const MOST_SAMPLES = 300;
/** Counting waits for a pause in the editing, and then takes a little of each frame. */
const [PAUSE_MS, SLICE_MS] = [150, 4];

function Counts({ editor }: { editor: ParticleEditor }): JSX.Element {
  const moment = editor.moment.value;
  const { particles = 0, trailBones = 0 } = moment ? countsOf(moment.file, moment.frame) : {};
  return <span id="particle-counts">{say.counts(particles, trailBones)}</span>;
}

function Playhead({ editor: { playback } }: { editor: ParticleEditor }): JSX.Element {
  return <div class="playhead" style={{ left: `${(100 * playback.frame.value) / (playback.frames.value || 1)}%` }} />;
}

/** How many particles are alive in each frame, under a ruler of frames. The scrubber below does the same for the keyboard. */
function Chart({ editor }: { editor: ParticleEditor }): JSX.Element {
  const { playback } = editor;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const counted = useSignal<readonly number[]>([]);
  useSignalEffect(() => {
    const [file, animation, frames] = [editor.simulated.value, editor.animation.value, playback.frames.value];
    if (!file || !animation) return undefined;
    const [samples, fps] = [Math.min(frames, MOST_SAMPLES), playback.fps.value];
    const counts: number[] = [];
    let effect: Effect | undefined;
    const count = (): void => {
      // It has an effect of its own, since going back and forth in time would make the one on show replay.
      effect ??= new Effect(file);
      for (const end = performance.now() + SLICE_MS; counts.length <= samples && performance.now() < end;) {
        const seconds = Math.min(animation.seconds, Math.round((counts.length * frames) / (samples || 1)) / fps);
        counts.push(effect.frameAt(animation.name, seconds).systems.reduce((sum, system) => sum + system.count, 0));
      }
      if (counts.length > samples) counted.value = counts;
      else timer = window.setTimeout(count, 2 * SLICE_MS);
    };
    let timer = window.setTimeout(count, PAUSE_MS);
    return (): void => clearTimeout(timer);
  });

  const [counts, frames] = [counted.value, playback.frames.value || 1];
  const [most, last] = [Math.max(1, ...counts), Math.max(1, counts.length - 1)];
  const ticks = size.value.width > 0 ? ticksBetween(0, frames, playback.fps.value, size.value.width / frames) : [];
  const scrub = ({ currentTarget, clientX, pointerId }: TargetedPointerEvent<HTMLDivElement>): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    playback.pause();
    playback.seekFrame(Math.round((frames * (clientX - left)) / width));
  };
  return (
    <div
      id="particle-chart"
      ref={box}
      aria-hidden="true"
      data-most={Math.max(0, ...counts)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        scrub(event);
      }}
      onPointerMove={scrub}
    >
      <svg viewBox={`0 0 ${last} ${most}`} preserveAspectRatio="none">
        <polygon points={`0,${most} ${counts.map((count, i) => `${i},${most - count}`).join(' ')} ${last},${most}`} />
      </svg>
      {ticks
        .filter(({ frame }) => frame >= 0 && frame < frames)
        .map(({ frame, labelled }) => (
          <span key={frame} class={labelled ? 'named' : ''} style={{ left: `${(100 * frame) / frames}%` }}>
            {labelled && frame}
          </span>
        ))}
      <Playhead editor={editor} />
    </div>
  );
}

/** The animations, the counts at the playhead, and the chart. */
export function FrameStrip({ editor }: { editor: ParticleEditor }): JSX.Element {
  const current = useComputed(() => editor.animation.value?.name);
  return (
    <>
      <div class="figure-tools" role="group" aria-label={say.animations}>
        {editor.animations.value.map(({ name, phase }) => (
          <button
            key={name}
            id={`animation-${phase}`}
            type="button"
            class="icon-button worded"
            title={name}
            aria-pressed={name === current.value}
            onClick={() => editor.choose(name)}
          >
            {say.phases[phase]}
          </button>
        ))}
        <Counts editor={editor} />
      </div>
      <Chart editor={editor} />
    </>
  );
}
