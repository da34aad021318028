import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Clip, Film } from '../../core/film/film.js';
import { measure } from '../../core/ledger/frames.js';
import type { CueSpan } from '../../core/panel/graph/cue-tracks.js';
import type { Occurrence } from '../../core/panel/lanes.js';
import { clockOf } from '../../core/panel/playhead.js';
import type { ScriptPreview } from '../../core/panel/preview.js';
import { commandNumbered } from '../../core/vocabulary/commands.js';
import { words } from '../words.js';

const MOST_MARKS = 8;
const MOST_NAMES = 3;
const GAP = 14;

/** Stands beside a point of the window, and always inside the window. */
export function Tooltip({ x, y, children }: { x: number; y: number; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const left = Math.max(4, Math.min(x + GAP, innerWidth - width - 4));
    const top = y + GAP + height < innerHeight ? y + GAP : Math.max(4, y - GAP - height);
    style.translate = `${left}px ${top}px`;
  });
  return (
    <div id="tooltip" ref={box} class="tooltip" role="tooltip">
      {children}
    </div>
  );
}

function headOf(clip: Clip, { actors }: Film): string {
  const names = clip.actors.slice(0, MOST_NAMES).map((id) => actors[id]?.name);
  const more = clip.actors.length > MOST_NAMES ? '…' : '';
  return `${names.join('、')}${more} ${commandNumbered(clip.command)?.name ?? ''}`.trim();
}

function timesOf({ startMs, endMs }: Pick<Occurrence, 'startMs' | 'endMs'>, fps: number): string {
  if (endMs <= startMs) return clockOf(startMs);
  const { durationMs, frames } = measure(endMs - startMs, fps);
  return `${clockOf(startMs)} – ${clockOf(endMs)} · ${durationMs} ms · ${words.frames(frames)}`;
}

export function ClipDetails(props: { found: readonly Occurrence[]; script: ScriptPreview }): JSX.Element | null {
  const { found, script } = props;
  const [first] = found;
  if (!first) return null;
  const { estimated, repeat } = first.clip;
  return (
    <>
      {found.slice(0, MOST_MARKS).map(({ clip }, index) => (
        <p key={index} class="entry">
          <span>
            <strong>{headOf(clip, script.film)}</strong> {clip.label}
          </span>
          <span class="muted">{words.line((script.sources[clip.source]?.[0] ?? 0) + 1)}</span>
        </p>
      ))}
      {found.length > MOST_MARKS && <p class="muted">{words.more(found.length - MOST_MARKS)}</p>}
      <p class="muted">{timesOf(first, script.film.fps)}</p>
      {estimated && <p class="muted">≈ {words.estimated}</p>}
      {repeat && <p class="muted">{words.round(first.round + 1, repeat.periodMs)}</p>}
      {found.length > 1 && <p class="muted">{words.clickThrough}</p>}
    </>
  );
}

export function CueDetails({ spans, fps }: { spans: readonly CueSpan[]; fps: number }): JSX.Element | null {
  const [first] = spans;
  if (!first) return null;
  return (
    <>
      {spans.slice(0, MOST_MARKS).map(({ is, name, source }, index) => (
        <p key={index} class="entry">
          <span>
            {words.graph.cues[is]} <strong>{name}</strong>
          </span>
          <span class="muted">{source}</span>
        </p>
      ))}
      {spans.length > MOST_MARKS && <p class="muted">{words.more(spans.length - MOST_MARKS)}</p>}
      <p class="muted">{timesOf({ startMs: Math.round(first.startMs), endMs: Math.round(first.endMs) }, fps)}</p>
      {first.againMs && <p class="muted">{words.graph.rounds(first.againMs.length + 1)}</p>}
      {first.fadesMs !== undefined && <p class="muted">{words.graph.fades(clockOf(first.fadesMs))}</p>}
      {first.interrupted && <p class="muted">{words.graph.interrupted}</p>}
    </>
  );
}
