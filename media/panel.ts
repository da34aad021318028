import { batch, computed, effect, signal } from '@preact/signals';
import type { JSONPath } from 'jsonc-parser';
import { frameCount } from '../core/film/film.js';
import type { Origin } from '../core/graph/data.js';
import { HeldRigs } from '../core/panel/held-rigs.js';
import type { Memory, Note, StartingPoint, Subject, ToPanel } from '../core/panel/messages.js';
import { startOfLine } from '../core/panel/playhead.js';
import type { SourceRange } from '../core/panel/preview.js';
import { linesAt } from '../core/panel/running.js';
import { Studio } from './character/studio.js';
import { Director } from './directing/director.js';
import { exportCommands } from './export/commands.js';
import { Workbench } from './graph/workbench.js';
import type { Host } from './host/host.js';
import { ParticleEditor } from './particles/particle-editor.js';
import { Probe } from './physics/probe.js';
import { Playback, SPEEDS } from './playback.js';
import { Performance } from './scene/performance.js';
import { PanelSound } from './sound/panel-sound.js';
import { CueSweep } from './timeline/cue-sweep.js';
import { Timeline } from './timeline/timeline.js';
import type { View } from './view.js';

const REMEMBERED_PLAYHEADS = 20;
const [FILM, CHARACTERS] = ['film', 'characters'];

/** What the panel shows, and what the writer can do to it. The views hold nothing that must outlive them. */
export class Panel {
  /** Undefined until the host has answered, and null when it has no file to show. */
  readonly subject = signal<Subject | null | undefined>(undefined);
  readonly script = computed(() => this.subject.value?.script);
  readonly film = computed(() => this.script.value?.film);
  readonly playback = new Playback(
    computed(() => {
      const film = this.film.value;
      return film && { fps: film.fps, frames: frameCount(film), durationMs: film.durationMs };
    }),
  );
  /** The views that suit the subject, and the one on show. */
  readonly views = computed(() => this.allViews.filter(({ suits }) => this.subject.value && suits(this.subject.value)));
  readonly view = computed(() => this.views.value.find(({ id }) => id === this.viewId.value) ?? this.views.value[0]);
  readonly studio: Studio;
  readonly performance = new Performance(this.film, this.playback);
  readonly cues = new CueSweep(this.film, this.performance.player);
  readonly director: Director;
  readonly workbench: Workbench;
  readonly probe: Probe;
  readonly particles: ParticleEditor;
  readonly sound: PanelSound;
  /** Each script starts with a timeline of its own. */
  readonly timeline = signal(new Timeline(this));
  readonly guides = signal(false);
  readonly showsKeys = signal(false);
  /** Whether the film is an earlier one, kept because errors left nothing of the newest. */
  readonly stale = signal(false);
  readonly failure = signal<string | undefined>(undefined);
  readonly notes = signal<readonly Note[] | undefined>(undefined);
  /** The line whose clips are outlined. */
  readonly line = signal<number | undefined>(undefined);
  readonly tab = signal<string | undefined>(undefined);
  readonly folded = signal(false);
  private readonly viewId = signal<string | undefined>(undefined);
  private readonly rigs = new HeldRigs();
  private reportedWants = '';
  private readonly playheads: Map<string, number>;
  private readonly loops = new Map<string | undefined, Memory['loop']>();

  constructor(
    private readonly host: Host,
    private readonly allViews: readonly View[],
  ) {
    const memory = host.recall();
    this.viewId.value = memory.view;
    this.studio = new Studio(this.subject, memory.character);
    this.playheads = new Map(memory.playheads);
    this.tab.value = memory.tab;
    this.folded.value = memory.folded ?? false;
    this.guides.value = memory.guides ?? false;
    this.playback.speed.value = SPEEDS.find((speed) => speed === memory.speed) ?? 1;
    this.loops.set(memory.uri, memory.loop);
    this.sound = new PanelSound(this, host);
    this.sound.muted.value = memory.muted ?? false;
    this.director = new Director(this, host);
    this.workbench = new Workbench(this);
    this.probe = new Probe(this, memory.physics);
    this.particles = new ParticleEditor(this.subject, host, memory.particleOverlays);
    if (host.edits) {
      this.reportRunningLines();
      this.reportMarks();
    }
    effect(() => {
      if (this.subject.value) host.remember(this.memoryOf(this.subject.value));
    });
    effect(() => {
      for (const view of allViews) if (view !== this.view.value) view.playbackOf?.(this).pause();
    });
    effect(() => this.reportWants());
    host.listen((message) => batch(() => this.receive(message)));
    host.send({ type: 'ready' });
  }

  openView(id: string): void {
    this.viewId.value = id;
  }

  reveal(uri: string, range: SourceRange): void {
    this.host.send({ type: 'reveal', uri, range });
  }

  revealOrigin(origin: Origin | undefined, within: JSONPath = []): void {
    const root = this.script.value?.root;
    if (origin && root !== undefined) this.host.send({ type: 'reveal-origin', root, origin, within });
  }

  /** Shows a clause's line, and the picture at one of the times when it runs. With null the playhead stays. */
  revealClause(source: number, atMs = this.script.value?.startsMs[source]): void {
    const script = this.script.value;
    const range = script?.sources[source];
    if (!script || !range) return;
    if (typeof atMs === 'number') this.playback.seek(atMs);
    this.line.value = range[0];
    this.reveal(script.uri, range);
  }

  showProblems(): void {
    this.host.send({ type: 'show-problems' });
  }

  /** Without an editor to write the files, it names the commands that do. */
  export(): void {
    const { playback, host } = this;
    playback.pause();
    if (host.edits) host.send({ type: 'export' });
    else this.notes.value = exportCommands(this.subject.value?.name ?? '', playback.ms.value, playback.range.value);
  }

  /** `lacksRig` asks for the subject again, whatever else it holds. */
  private reportWants(lacksRig = false): void {
    if (!this.subject.value && !lacksRig) return;
    const reference = this.particles.reference.name.value;
    const character = this.view.value?.id === CHARACTERS ? this.studio.name.value : reference;
    const isSent = this.subject.value?.characters?.wanted?.asset.name === character;
    const wants = { rigs: this.rigs.keys, character };
    const again = lacksRig || (character !== undefined && !isSent);
    const report = JSON.stringify([wants, again]);
    if (report === this.reportedWants && !lacksRig) return;
    this.reportedWants = report;
    this.host.send({ type: 'want', wants, again });
  }

  private reportMarks(): void {
    effect(() => {
      const { playback, subject } = this;
      if (!subject.value?.script) return;
      const frame = playback.playing.value ? playback.frame.peek() : playback.frame.value;
      this.host.send({ type: 'marks', uri: subject.value.uri, marks: { frame, range: playback.range.value } });
    });
  }

  private reportRunningLines(): void {
    let reported = '';
    effect(() => {
      const script = this.stale.value ? undefined : this.script.value;
      const { uri = '', version = 0 } = script ?? {};
      const lines = script ? linesAt(script, this.timeline.value.rows.value, this.playback.ms.value) : [];
      const report = [uri, version, ...lines].join();
      if (report !== reported) this.host.send({ type: 'running', uri, version, lines });
      reported = report;
    });
  }

  private receive(message: ToPanel): void {
    switch (message.type) {
      case 'show': {
        const subject = message.subject && this.rigs.restore(message.subject);
        if (subject === undefined) this.reportWants(true);
        else this.show(subject);
        return;
      }
      case 'choose':
        this.openView(CHARACTERS);
        this.studio.choose(message.choice);
        return;
      case 'cursor': {
        this.followCursor(message.uri, message.line);
        return;
      }
      case 'play':
        this.play(message.from);
        return;
      case 'particles':
        this.particles.desk.receive(message.message);
        return;
      case 'notes':
        this.notes.value = message.notes;
        return;
      case 'directed':
        this.director.answered(message.done, message.verdict);
        return;
      case 'failed':
        this.failure.value = message.reason;
        return;
    }
  }

  private show(subject: Subject | null): void {
    const same = subject?.uri === this.subject.value?.uri;
    const [before, script] = [same ? this.script.value : undefined, subject?.script];
    if (!same) {
      this.playback.pause();
      this.workbench.releaseAll();
      this.cues.forget();
      // A panel that was only reloaded keeps its view.
      if (this.subject.value) this.viewId.value = undefined;
      if (subject?.characters?.own !== undefined) this.studio.choose({ character: subject.characters.own });
      this.timeline.value = new Timeline(this);
      this.playback.loop.value = this.loops.get(subject?.uri);
      this.playback.wantedMs.value = this.playheads.get(subject?.uri ?? '') ?? 0;
    }
    const stale = script && before && script.errors > 0 && !script.film.clips.length && before.film.clips.length > 0;
    this.subject.value =
      subject && stale
        ? { ...subject, script: { ...before, errors: script.errors, warnings: script.warnings } }
        : subject;
    this.stale.value = Boolean(stale);
    this.failure.value = this.notes.value = undefined;
    if (!same || script?.version !== before?.version) this.line.value = undefined;
    this.director.filmChanged(same);
    if (subject?.particles) this.particles.show(subject.uri, subject.particles, same);
  }

  private followCursor(uri: string, line: number): void {
    const script = this.script.value;
    if (!script || uri !== this.subject.value?.uri) return;
    this.line.value = line;
    const startMs = startOfLine(script, line);
    if (startMs !== undefined) this.playback.seek(startMs);
  }

  private play(from: StartingPoint): void {
    const script = this.script.value;
    if (!script) return;
    this.openView(FILM);
    this.playback.pause();
    // A blank line or a comment has no time, and stands for what follows it.
    const startFrom = (line: number): number =>
      script.startsMs.find((ms, index) => ms !== null && (script.sources[index]?.[2] ?? 0) >= line) ?? 0;
    this.playback.seek('atMs' in from ? from.atMs : (startOfLine(script, from.line) ?? startFrom(from.line)));
    this.playback.toggle();
  }

  private memoryOf({ uri }: Subject): Memory {
    this.playheads.delete(uri);
    this.playheads.set(uri, this.playback.wantedMs.value);
    const playheads = [...this.playheads].slice(-REMEMBERED_PLAYHEADS);
    const [loop, speed] = [this.playback.loop.value, this.playback.speed.value];
    this.loops.set(uri, loop);
    const [guides, muted] = [this.guides.value, this.sound.muted.value];
    const [view, tab, folded, character] = [this.viewId.value, this.tab.value, this.folded.value, this.studio.memory];
    const [physics, particleOverlays] = [this.probe.memory, this.particles.overlays.value];
    return { uri, view, tab, folded, character, guides, physics, particleOverlays, muted, speed, loop, playheads };
  }
}
