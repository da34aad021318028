// Sorts a film's clips into the timeline's rows.
import type { ActorId, Clip, Film } from '../film/film.js';
import type { MixClip } from '../sound/mix.js';
import { commandNumbered, commandOf, type CommandId } from '../vocabulary/commands.js';
import type { CueLane } from './graph/cue-tracks.js';
import { packLanes, type Lane } from './lanes.js';

/** `flow` holds loops, async blocks and commands with no actor; `crowd`, clips with too many actors to repeat in each row. */
export type RowKind = 'shots' | 'flow' | 'crowd' | 'actor';

export interface Row {
  readonly kind: RowKind;
  /** The actor's name, or empty. */
  readonly name: string;
  /** Clips that take time, each lane under the one before. */
  readonly lanes: readonly Lane[];
  /** Commands that take no time. These lanes share one strip. */
  readonly marks: readonly Lane[];
  /** What is heard of the actor. It shares one strip too. */
  readonly sounds: readonly MixClip[];
  /** A character's states, sections and notifies, under the rest. */
  readonly cues: readonly CueLane[];
}

/** What a clip is coloured by. */
export type Tone = 'shot' | 'flow' | 'speech' | 'action' | 'change' | 'camera';

const TONES: Partial<Record<CommandId, Tone>> = {
  playShot: 'shot',
  async: 'flow',
  asyncLoop: 'flow',
  repeat: 'flow',
  stopLoop: 'flow',
  say: 'speech',
  setText: 'speech',
  perform: 'action',
  runCode: 'action',
  switchCamera: 'camera',
  switchStage: 'camera',
};

const CROWD = 100;

export function toneOf(clip: Clip): Tone {
  const id = commandNumbered(clip.command)?.id;
  return (id && TONES[id]) ?? 'change';
}

/** The words on a clip. A child's clip stands in its actor's row, so it names the child. */
export function captionOf(clip: Clip, { actors }: Film): string {
  const label = clip.label.replace(/\s+/g, ' ') || (commandNumbered(clip.command)?.name ?? '');
  const child = actors[clip.actors[0] ?? -1]?.part?.name;
  return child ? `${child} · ${label}` : label;
}

function sharedRowOf(clip: Clip): Exclude<RowKind, 'actor'> | undefined {
  const tone = toneOf(clip);
  if (tone === 'shot') return 'shots';
  if (tone === 'flow' || clip.actors.length === 0) return 'flow';
  return clip.actors.length > CROWD ? 'crowd' : undefined;
}

/** Actors that bear one name in turn share a row. Each stage has a camera and a subtitle of its own. */
function rowNameOf(id: ActorId, { actors }: Film): string {
  const root = actors[actors[id]?.part?.root ?? id];
  const stage = root?.defaultOf ? actors[root.defaultOf] : undefined;
  return stage ? `${stage.name}/${root?.name}` : (root?.name ?? '');
}

function rowOf(kind: RowKind, name: string, clips: readonly Clip[], sounds: readonly MixClip[] = []): Row {
  return {
    kind,
    name,
    sounds,
    cues: [],
    lanes: packLanes(clips.filter((clip) => clip.endMs > clip.startMs)),
    marks: packLanes(clips.filter((clip) => clip.endMs <= clip.startMs)),
  };
}

/** Shots come first, then actors who speak, then sounds, and last those with marks alone, each as the script meets them. */
export function rowsOf(
  film: Film,
  mix: readonly MixClip[] = [],
  cues?: ReadonlyMap<string, readonly CueLane[]>,
): Row[] {
  const shared = { shots: [] as Clip[], flow: [] as Clip[], crowd: [] as Clip[] };
  const byActor = new Map<string, Clip[]>();
  const names = film.actors.map((_, id) => rowNameOf(id, film));
  for (const clip of film.clips) {
    const kind = sharedRowOf(clip);
    if (kind) {
      shared[kind].push(clip);
      continue;
    }
    for (const id of clip.actors) {
      const name = names[id] ?? '';
      const clips = byActor.get(name);
      if (!clips) byActor.set(name, [clip]);
      else if (clips.at(-1) !== clip) clips.push(clip);
    }
  }
  const sounds = new Map<string, MixClip[]>();
  for (const sound of mix) {
    const name = names[sound.actor] ?? '';
    if (!sounds.get(name)?.push(sound)) sounds.set(name, [sound]);
  }
  const actors = [...byActor].map(([name, clips]) => ({
    ...rowOf('actor', name, clips, sounds.get(name)),
    cues: cues?.get(name) ?? [],
  }));
  const { number: say } = commandOf('say');
  const speakers = new Set(
    film.clips.flatMap((clip) => (clip.command === say ? clip.actors.map((id) => names[id]) : [])),
  );
  return [
    rowOf('shots', '', shared.shots),
    ...actors.filter((row) => row.lanes.length > 0 && speakers.has(row.name)),
    ...actors.filter((row) => row.lanes.length === 0 && row.sounds.length > 0),
    ...actors.filter((row) => row.lanes.length > 0 && !speakers.has(row.name)),
    rowOf('crowd', '', shared.crowd),
    rowOf('flow', '', shared.flow),
    ...actors.filter((row) => row.lanes.length + row.sounds.length === 0),
  ].filter((row) => row.lanes.length + row.marks.length > 0);
}
