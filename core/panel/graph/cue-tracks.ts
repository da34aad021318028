// Turns what animators report into the stretches and points that the timeline draws.
import type { ActorId, Film } from '../../film/film.js';
import type { Action } from '../../film/operations.js';
import type { Origin } from '../../graph/data.js';
import type { FilmCue } from '../../scene/cues.js';
import { sweep } from '../../scene/sweep.js';
import { firstIndex, type Stretch } from '../lanes.js';
import { Nesting } from './nesting.js';
import { animationOf } from './origins.js';

export interface CueSpan {
  readonly is: 'state' | 'section' | 'lasting' | 'notify';
  readonly actor: ActorId;
  readonly name: string;
  /** The state machine, the montage or the clip. */
  readonly source: string;
  readonly startMs: number;
  endMs: number;
  /** When a looping section starts again. */
  againMs?: number[];
  /** Set on the section in which a montage starts to blend out. */
  fadesMs?: number;
  interrupted?: boolean;
}

/** In time order, and nothing in it overlaps. */
export type CueLane = readonly CueSpan[];

/** States come first, a lane for each machine, then sections, then lasting notifies, and last the instant ones. */
const ORDER: readonly CueSpan['is'][] = ['state', 'section', 'lasting', 'notify'];

const CHANGES_CAST: ReadonlySet<Action['do']> = new Set(['enter', 'exit', 'clear', 'renew']);

/** An animator reports nothing when its actor leaves, but all that it had begun ends there. */
export interface Exit {
  readonly is: 'exit';
  readonly actor: ActorId;
  readonly atMs: number;
}

/** It gives undefined for each operation that is no exit, so that a caller can take a breath. */
export function* exitsOf(film: Film): Generator<Exit | undefined> {
  const actors = film.actors.flatMap(({ part }, id) => (!part && animationOf(film, id) ? [id] : []));
  if (actors.length === 0) return;
  const present = new Set<ActorId>();
  for (const { action, world, atMs } of sweep(film)) {
    for (const actor of CHANGES_CAST.has(action.do) ? actors : []) {
      if (world.live(actor).stage !== undefined) present.add(actor);
      else if (present.delete(actor)) yield { is: 'exit', actor, atMs };
    }
    yield undefined;
  }
}

/** One actor's cues as they come, in time order. */
class Spans {
  readonly all: CueSpan[] = [];
  private readonly open = new Map<string, CueSpan>();

  constructor(
    private readonly untilMs: number,
    private readonly nesting: Nesting,
  ) {}

  add(cue: FilmCue | Exit): void {
    if (cue.is === 'exit') {
      for (const key of this.open.keys()) this.close(key, cue.atMs);
      return;
    }
    const { is, actor, name, source, atMs } = cue;
    const keyOf = (kind: CueSpan['is'], of = source): string => JSON.stringify([kind, of, kind === 'lasting' && name]);
    const section = this.open.get(keyOf('section'));
    if (is === 'notify') this.all.push({ is, actor, name, source, startMs: atMs, endMs: atMs });
    else if (is === 'end') this.close(keyOf('lasting'), atMs);
    else if (is === 'blending-out') {
      if (section) section.fadesMs = atMs;
    } else if (is === 'ended' || is === 'interrupted') {
      if (section && is === 'interrupted') section.interrupted = true;
      this.close(keyOf('section'), atMs);
    } else if (is === 'section' && section?.name === name) (section.againMs ??= []).push(atMs);
    else {
      const kind = is === 'begin' ? 'lasting' : is;
      const left = this.close(keyOf(kind), atMs);
      if (is === 'state' && left)
        for (const inner of this.nesting.leftBehind(source, left.name, name)) this.close(keyOf(is, inner), atMs);
      const span: CueSpan = { is: kind, actor, name, source, startMs: atMs, endMs: Math.max(atMs, this.untilMs) };
      this.open.set(keyOf(kind), span);
      this.all.push(span);
    }
  }

  private close(key: string, atMs: number): CueSpan | undefined {
    const span = this.open.get(key);
    if (span) span.endMs = atMs;
    this.open.delete(key);
    return span;
  }
}

function lanesOf(spans: readonly CueSpan[]): CueLane[] {
  const lanes: [CueSpan, ...CueSpan[]][] = [];
  for (const span of spans.toSorted((a, b) => a.startMs - b.startMs)) {
    const lane = lanes.find((each) => {
      const last = each.at(-1) as CueSpan;
      return last.is === span.is && last.endMs <= span.startMs && (span.is !== 'state' || last.source === span.source);
    });
    if (lane) lane.push(span);
    else lanes.push([span]);
  }
  return lanes.sort(([a], [b]) => ORDER.indexOf(a.is) - ORDER.indexOf(b.is));
}

/** Each actor's lanes, by its name. What has not ended lasts until `untilMs`. */
export function cueLanesOf(film: Film, cues: readonly (FilmCue | Exit)[], untilMs: number): Map<string, CueLane[]> {
  const byActor = new Map<ActorId, Spans>();
  for (const cue of cues.filter(({ is, atMs }) => is !== 'exit' || atMs <= untilMs).sort((a, b) => a.atMs - b.atMs)) {
    const spans = byActor.get(cue.actor) ?? new Spans(untilMs, new Nesting(animationOf(film, cue.actor)?.graphs ?? []));
    byActor.set(cue.actor, spans);
    spans.add(cue);
  }
  const byName = new Map<string, CueSpan[]>();
  for (const [actor, { all }] of byActor) {
    const name = film.actors[actor]?.name ?? '';
    const shown = all.filter(({ is, startMs, endMs }) => is === 'notify' || endMs > startMs);
    byName.set(name, (byName.get(name) ?? []).concat(shown));
  }
  return new Map([...byName].map(([name, spans]) => [name, lanesOf(spans)]));
}

/** The work grows with the pixels in view, not with the lane. */
export function* spansIn(lane: CueLane, { fromMs, toMs, grainMs }: Stretch): Generator<CueSpan> {
  let index = firstIndex(lane, ({ endMs }) => endMs >= fromMs);
  for (let span = lane[index]; span && span.startMs <= toMs; span = lane[index]) {
    yield span;
    const nextPixelMs = span.startMs + grainMs;
    index = firstIndex(lane, ({ endMs }) => endMs >= nextPixelMs, index + 1);
  }
}

/** Where a span is written. A clip's own event is written in no graph or montage. */
export function originOfSpan(film: Film, { is, actor, name, source }: CueSpan): Origin | undefined {
  const animation = animationOf(film, actor);
  if (is === 'state')
    return animation?.graphs.flatMap(({ nodes }) => nodes).find((node) => node.name === source)?.origin;
  const montage = animation?.montages.find((each) => each.name === source);
  return ((is === 'section' && montage?.sections.find((section) => section.name === name)) || montage)?.origin;
}
