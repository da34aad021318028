import { batch, computed, signal } from '@preact/signals';
import type { Direction, Verdict } from '../../core/editing/direction.js';
import { clipOfActor } from '../../core/editing/placings.js';
import { whyFixed } from '../../core/editing/retime.js';
import type { ActorId } from '../../core/film/film.js';
import { carriedBy, withGhost } from '../../core/panel/ghost.js';
import type { Occurrence } from '../../core/panel/lanes.js';
import { actorNodes } from '../../core/panel/picking.js';
import type { Vector } from '../../core/project/catalogue.js';
import type { Scene } from '../../core/scene/scene.js';
import type { Host } from '../host/host.js';
import type { Panel } from '../panel.js';

/** A change that shows before it is in the text. It belongs to the version in which it began. */
export type Gesture = { readonly version: number } & (
  | { readonly do: 'move'; readonly actor: ActorId; readonly atMs: number; readonly by: Vector }
  | { readonly do: 'retime'; readonly occurrence: Occurrence; readonly frames: number }
);

const VERDICT_MS = 7000;

/** What the writer has selected and is changing by hand. */
export class Director {
  /** The name outlives an edit that numbers the actors anew. */
  private readonly selection = signal<{ readonly id: ActorId; readonly name: string } | undefined>(undefined);
  readonly actor = computed((): ActorId | undefined => {
    const [selection, actors] = [this.selection.value, this.panel.film.value?.actors];
    if (!selection || !actors) return undefined;
    const { id, name } = selection;
    const found = actors[id]?.name === name ? id : actors.findIndex((actor) => actor.name === name);
    return found < 0 ? undefined : found;
  });
  readonly gesture = signal<Gesture | undefined>(undefined);
  private readonly dragged = computed(() => (this.gesture.value?.do === 'move' ? this.gesture.value.actor : undefined));
  private readonly carried = computed(() => {
    const [actor, { performance }] = [this.dragged.value, this.panel];
    if (actor === undefined) return undefined;
    const [player, scene] = [performance.player.value, performance.sceneIfAny()];
    return player && scene && carriedBy(player, scene, actor);
  });
  /** Whether the gesture is over, and only waits for the film that has it. */
  readonly sent = signal(false);
  readonly anchoring = signal(false);
  readonly verdict = signal<(Verdict & { readonly done: boolean }) | undefined>(undefined);
  private fading = 0;

  constructor(
    private readonly panel: Panel,
    private readonly host: Host,
  ) {}

  select(id: ActorId | undefined): void {
    const name = this.panel.film.value?.actors[id ?? -1]?.name;
    this.selection.value = id === undefined || name === undefined ? undefined : { id, name };
  }

  /** Selects an actor and shows the line that put it where it is. The playhead stays. */
  reach(id: ActorId): void {
    const { film, playback } = this.panel;
    const clip = film.value && clipOfActor(film.value, id, playback.ms.value);
    this.select(id);
    if (clip) this.panel.revealClause(clip.source, null);
  }

  reachNext(by: 1 | -1): void {
    const ids = [...new Set(actorNodes(this.panel.performance.sceneIfAny()?.nodes ?? []).map(({ actor }) => actor))];
    const index = ids.indexOf(this.actor.value ?? -1);
    const next = ids.at((index < 0 && by < 0 ? -1 : index + by) % ids.length);
    if (next !== undefined) this.reach(next);
  }

  /** Both say why not, and give false, where the change cannot be made. */
  startMove(actor: ActorId): boolean {
    const version = this.begin();
    if (version === undefined) return false;
    this.gesture.value = { version, do: 'move', actor, atMs: this.panel.playback.ms.value, by: [0, 0] };
    return true;
  }

  startRetiming(occurrence: Occurrence): boolean {
    const [version, says] = [this.begin(), whyFixed(occurrence.clip)];
    if (version === undefined) return false;
    if (says) this.tell({ says, name: occurrence.clip.label });
    else this.gesture.value = { version, do: 'retime', occurrence, frames: this.framesOf(occurrence) };
    return !says;
  }

  moveBy(by: Vector): void {
    const gesture = this.live();
    if (gesture?.do === 'move') this.gesture.value = { ...gesture, by };
  }

  retimeTo(frames: number): void {
    const gesture = this.live();
    if (gesture?.do === 'retime') this.gesture.value = { ...gesture, frames: Math.max(1, Math.round(frames)) };
  }

  /** A scene with the drag that is under way in it. */
  shown(scene: Scene): Scene {
    const [gesture, carried] = [this.gesture.value, this.carried.value];
    return gesture?.do === 'move' && carried ? withGhost(scene, carried, gesture.by) : scene;
  }

  /** The gesture that is still in the writer's hands. */
  live(): Gesture | undefined {
    return this.sent.value ? undefined : this.gesture.value;
  }

  finish(): void {
    const [gesture, script] = [this.live(), this.panel.script.value];
    if (!gesture || !script) return;
    const { version } = gesture;
    if (gesture.do === 'move' && Math.hypot(...gesture.by) >= 1) {
      this.send(version, { do: 'move', actor: gesture.actor, atMs: gesture.atMs, by: gesture.by });
    } else if (gesture.do === 'retime' && gesture.frames !== this.framesOf(gesture.occurrence)) {
      const clip = script.film.clips.indexOf(gesture.occurrence.clip);
      this.send(version, { do: 'retime', clip, frames: gesture.frames });
    } else this.gesture.value = undefined;
  }

  /** Escape ends one thing at a time. */
  cancel(): void {
    if (this.live()) this.gesture.value = undefined;
    else if (this.anchoring.value) this.anchoring.value = false;
    else if (this.verdict.value) this.verdict.value = undefined;
    else this.select(undefined);
  }

  toggleAnchoring(): void {
    this.anchoring.value = !this.anchoring.value && this.begin() !== undefined;
  }

  placeAnchor(actor: ActorId, at: Vector): void {
    const version = this.begin();
    this.anchoring.value = false;
    this.select(actor);
    if (version !== undefined) this.send(version, { do: 'anchor', actor, at, atMs: this.panel.playback.ms.value });
  }

  undo(type: 'undo' | 'redo'): void {
    this.verdict.value = undefined;
    this.host.send({ type });
  }

  /** After a success the gesture shows until the new film comes, so that nothing springs back meanwhile. */
  answered(done: boolean, verdict: Verdict | undefined): void {
    if (!done || !this.gesture.value) this.settle();
    if (verdict) this.tell(verdict, done);
  }

  /** A new film has come. A gesture that is still under way was aimed at the old one. */
  filmChanged(sameScript: boolean): void {
    const gesture = this.gesture.value;
    if (sameScript && gesture?.version === this.panel.script.value?.version) return;
    if (this.live()) this.tell({ says: 'stale' });
    this.settle();
    if (sameScript) return;
    this.select(undefined);
    this.anchoring.value = false;
    this.verdict.value = undefined;
  }

  private settle(): void {
    this.gesture.value = undefined;
    this.sent.value = false;
  }

  private framesOf({ clip }: Occurrence): number {
    return Math.max(1, Math.round(((clip.endMs - clip.startMs) * this.panel.playback.fps.value) / 1000));
  }

  private begin(): number | undefined {
    if (!this.host.edits || this.panel.stale.value) {
      this.tell({ says: this.host.edits ? 'stale' : 'noEditor' });
      return undefined;
    }
    this.panel.playback.pause();
    batch(() => {
      this.settle();
      this.verdict.value = undefined;
    });
    return this.panel.script.value?.version;
  }

  private send(version: number, direction: Direction): void {
    this.sent.value = this.gesture.value !== undefined;
    this.host.send({ type: 'direct', request: { uri: this.panel.script.value?.uri ?? '', version, direction } });
  }

  /** A refusal stays until the writer goes on. */
  private tell(verdict: Verdict, done = false): void {
    clearTimeout(this.fading);
    this.verdict.value = { ...verdict, done };
    if (done) this.fading = window.setTimeout(() => (this.verdict.value = undefined), VERDICT_MS);
  }
}
