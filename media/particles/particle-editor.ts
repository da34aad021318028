import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { frameOfKey } from '../../core/panel/character/rehearsal.js';
import type { Subject } from '../../core/panel/messages.js';
import { extentOfEffect } from '../../core/panel/particles/extent.js';
import type { ParticleFile } from '../../core/particles/data.js';
import { setValue } from '../../core/particles/editing/values.js';
import { animationsOf, Effect } from '../../core/particles/effect.js';
import type { Frame } from '../../core/particles/frame.js';
import { cornersOf } from '../../core/scene/bounds.js';
import { transformPoint } from '../../core/scene/matrix.js';
import { Lens } from '../character/lens.js';
import type { Host } from '../host/host.js';
import { Playback } from '../playback.js';
import { DocumentDesk } from './document-desk.js';
import { Grip } from './grip.js';
import { Reference } from './reference.js';

export const OVERLAYS = ['handles', 'bones', 'grid'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** What the particle editor shows. */
export class ParticleEditor {
  readonly desk: DocumentDesk;
  readonly reference: Reference;
  readonly grip: Grip;
  readonly overlays = signal<readonly string[]>(['handles', 'grid']);
  /** Bones are a setting of the file. This stands in while the file cannot be written. */
  private readonly showsBones = signal<boolean | undefined>(undefined);
  private last?: { readonly file: ParticleFile; readonly key: string };
  /** It stays the same object while only the editor's own settings change, so nothing is simulated again. */
  readonly simulated = computed(() => {
    const file = this.desk.file.value;
    const key = JSON.stringify({ ...file, editor: undefined });
    if (key !== this.last?.key) this.last = file && { file, key };
    return this.last?.file;
  });
  private readonly effect = computed(() => this.simulated.value && new Effect(this.simulated.value));
  readonly animations = computed(() => (this.simulated.value ? animationsOf(this.simulated.value) : []));
  private readonly chosen = signal<string | undefined>(undefined);
  readonly animation = computed(() => {
    const all = this.animations.value;
    return all.find(({ name }) => name === this.chosen.value) ?? all.find(({ phase }) => phase === 'loop') ?? all[0];
  });
  readonly playback = new Playback(
    computed(() => {
      const [seconds = 0, fps = 30] = [this.animation.value?.seconds, this.simulated.value?.export.fps];
      return { fps, durationMs: 1000 * seconds, frames: frameOfKey(seconds, fps) };
    }),
  );
  readonly seconds = computed(() =>
    Math.min(this.playback.frame.value / this.playback.fps.value, this.animation.value?.seconds ?? 0),
  );
  /** The seconds since the effect began, of which a loop and an end are later stretches. */
  readonly clock = computed(() => (this.animation.value?.from ?? 0) + this.seconds.value);
  /** The effect reuses its frame, so that is wrapped to count as new. */
  readonly moment = computed((): { file: ParticleFile; frame: Frame } | undefined => {
    const [file, effect, animation] = [this.simulated.value, this.effect.value, this.animation.value];
    return file && effect && animation && { file, frame: effect.frameAt(animation.name, this.seconds.value) };
  });
  private readonly fits = signal(0);
  private readonly cast = computed(() => JSON.stringify(this.desk.file.value?.systems.map(({ name }) => name)));
  /** It is measured anew only on request and when systems come or go, so the view stands still under a drag. */
  private readonly extent = computed(() => {
    const [, cast, figure] = [this.fits.value, this.cast.value, this.reference.extent.value];
    return untracked(() => {
      const [file, placing] = [this.desk.file.value, this.reference.placing.value];
      const corners = figure ? cornersOf(figure).map((corner) => transformPoint(placing, corner)) : [];
      return cast && file ? extentOfEffect(file, corners) : undefined;
    });
  });
  readonly lens = new Lens(this.extent, signal(0));
  /** A new file plays at once, as its first frame is empty. */
  private startsPlaying = false;

  constructor(subject: ReadonlySignal<Subject | null | undefined>, host: Host, overlays?: readonly string[]) {
    this.desk = new DocumentDesk(host);
    this.reference = new Reference(subject, this.desk);
    this.grip = new Grip(this.desk, this.lens, this.clock);
    if (overlays) this.overlays.value = overlays;
    // A range of frames means nothing in another animation.
    const name = computed(() => this.animation.value?.name);
    effect(() => {
      if (name.value !== undefined) untracked(() => this.rewind());
    });
  }

  show(uri: string, particles: NonNullable<Subject['particles']>, isSame: boolean): void {
    this.desk.show(uri, particles);
    if (!isSame) {
      this.chosen.value = this.showsBones.value = undefined;
      this.grip.cancel();
      this.fit();
      this.playback.pause();
      this.rewind();
      this.startsPlaying = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    }
    if (!this.startsPlaying || this.playback.frames.value === 0) return;
    this.startsPlaying = false;
    if (!this.playback.playing.value) this.playback.toggle();
  }

  choose(animation: string): void {
    this.chosen.value = animation;
  }

  chooseNext(by: 1 | -1): void {
    const all = this.animations.value;
    this.chosen.value = all.at((all.findIndex((each) => each === this.animation.value) + by) % all.length)?.name;
  }

  fit(): void {
    this.fits.value++;
    this.lens.fit();
  }

  shows(overlay: Overlay): boolean {
    if (overlay !== 'bones') return this.overlays.value.includes(overlay);
    return this.showsBones.value ?? this.desk.file.value?.editor.showBones ?? false;
  }

  toggle(overlay: Overlay): void {
    const isOn = !this.shows(overlay);
    if (overlay !== 'bones') {
      this.overlays.value = [...this.overlays.value.filter((each) => each !== overlay), ...(isOn ? [overlay] : [])];
    } else if (this.desk.editable.value) {
      this.showsBones.value = undefined;
      this.desk.edit(setValue(['editor', 'showBones'], isOn));
    } else this.showsBones.value = isOn;
  }

  private rewind(): void {
    this.playback.wantedMs.value = 0;
    this.playback.loopAll();
  }
}
