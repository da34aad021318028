import { batch, computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { marginFor } from '../../core/panel/character/callouts.js';
import { extentOf, partsOf } from '../../core/panel/character/figure.js';
import type { CharacterChoice, CharactersPreview } from '../../core/panel/character/preview.js';
import { animationsOf, formNamed, framesOfClip, Rehearsal } from '../../core/panel/character/rehearsal.js';
import type { CharacterMemory, Subject } from '../../core/panel/messages.js';
import type { Asset } from '../../core/project/catalogue.js';
import { Playback } from '../playback.js';
import { Lens } from './lens.js';

export const OVERLAYS = ['bones', 'names', 'axes', 'meshes'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The choice of no animation. No action has this name. */
export const SETUP_POSE = '';

/** What the character view shows. Choices are kept by name, so they outlast an edit or a new export. */
export class Studio {
  private readonly choice = signal<Partial<CharacterChoice>>({});
  private readonly characters = computed((): CharactersPreview | undefined => this.subject.value?.characters);
  readonly names = computed(() => this.characters.value?.names ?? []);
  readonly name = computed(() => {
    const inFilm = this.subject.value?.script?.film.assets.map(({ name }) => name) ?? [];
    const likeliest = [this.choice.value.character, this.characters.value?.own, ...inFilm, ...this.names.value];
    return likeliest.find((name) => name !== undefined && this.names.value.includes(name));
  });
  /** Undefined until the host has sent the chosen character. */
  readonly sent = computed(() => {
    const wanted = this.characters.value?.wanted;
    return wanted?.asset.name === this.name.value ? wanted : undefined;
  });
  private last?: { readonly asset: Asset; readonly text: string };
  /** It stays the same object while nothing in it changes, and outlasts a skeleton that is half written. */
  readonly asset = computed(() => {
    const asset = this.sent.value?.asset;
    if (asset?.rigging) {
      const text = JSON.stringify({ ...asset, rigging: { ...asset.rigging, rig: asset.rigging.rig.key } });
      if (text !== this.last?.text) this.last = { asset, text };
    }
    return this.last?.asset.name === this.name.value ? this.last?.asset : undefined;
  });
  readonly animations = computed(() => (this.asset.value ? animationsOf(this.asset.value) : []));
  readonly action = computed(() => {
    const [asset, { action: name }] = [this.asset.value, this.choice.value];
    if (name === SETUP_POSE) return undefined;
    const clip =
      asset?.actions.find((each) => each.name === name && each.clip !== undefined)?.clip ?? asset?.rigging?.idle;
    return this.animations.value.find((each) => each.clip === clip);
  });
  readonly clip = computed(() => this.asset.value?.rigging?.rig.clips[this.action.value?.clip ?? -1]);
  readonly form = computed(() => this.asset.value && formNamed(this.asset.value, this.choice.value.form));
  private readonly fps = computed(() => this.characters.value?.fps ?? 30);
  readonly playback = new Playback(
    computed(() => {
      const [clip, fps] = [this.clip.value, this.fps.value];
      return { fps, durationMs: 1000 * (clip?.duration ?? 0), frames: clip ? framesOfClip(clip, fps) : 0 };
    }),
  );
  private readonly rehearsal = computed(() => {
    const asset = this.asset.value;
    return asset?.rigging && new Rehearsal(asset, asset.rigging.rig, this.form.value, this.action.value?.clip ?? -1);
  });
  readonly extent = computed(() => this.rehearsal.value && extentOf(this.rehearsal.value));
  private played?: { readonly rehearsal: Rehearsal; readonly ms: number; readonly laps: number };
  /** The character at the playhead. */
  readonly parts = computed(() => {
    const [rehearsal, ms, { played }] = [this.rehearsal.value, this.playback.ms.value, this];
    if (!rehearsal) return [];
    const goesOn = played?.rehearsal === rehearsal && this.playback.playing.peek() && this.loopsWhole();
    const laps = goesOn ? played.laps + (ms < played.ms ? 1 : 0) : 0;
    this.played = { rehearsal, ms, laps };
    rehearsal.seek(ms / 1000, laps);
    return partsOf(rehearsal.asset, rehearsal.form, rehearsal);
  });
  readonly lens = new Lens(
    this.extent,
    computed(() => {
      const names = this.overlays.value.includes('names') ? (this.asset.value?.children ?? []) : [];
      return marginFor(names.map(({ name }) => name));
    }),
  );
  readonly overlays = signal<readonly Overlay[]>(['bones', 'names']);
  /** The names of a bone or an anchor. */
  readonly selected = signal<string | undefined>(undefined);
  readonly pointed = signal<string | undefined>(undefined);

  constructor(
    private readonly subject: ReadonlySignal<Subject | null | undefined>,
    memory?: CharacterMemory,
  ) {
    if (memory) {
      this.choice.value = memory.choice;
      this.overlays.value = OVERLAYS.filter((overlay) => memory.overlays.includes(overlay));
    }
    // A range of frames means nothing in another clip.
    const clipName = computed(() => `${this.name.value ?? ''}\n${this.clip.value?.name ?? ''}`);
    effect(() => {
      if (clipName.value) untracked(() => this.rewind());
    });
  }

  get memory(): CharacterMemory {
    return { choice: this.choice.value, overlays: this.overlays.value };
  }

  choose(choice: Partial<CharacterChoice>): void {
    const { character = this.name.value } = choice;
    const isOther = character !== (this.choice.value.character ?? this.name.value);
    const given = Object.entries(choice).filter(([, value]: [string, unknown]) => value !== undefined);
    batch(() => {
      this.choice.value = { ...(isOther ? {} : this.choice.value), ...Object.fromEntries(given), character };
      if (!isOther) return;
      this.selected.value = undefined;
      this.lens.fit();
    });
  }

  /** Goes round the animations and the set-up pose. */
  chooseNext(by: 1 | -1): void {
    const names = [SETUP_POSE, ...this.animations.value.map(({ name }) => name)];
    this.choose({ action: names.at((names.indexOf(this.action.value?.name ?? SETUP_POSE) + by) % names.length) });
  }

  toggle(overlay: Overlay): void {
    const shown = this.overlays.value;
    this.overlays.value = shown.includes(overlay) ? shown.filter((each) => each !== overlay) : [...shown, overlay];
  }

  private loopsWhole(): boolean {
    const [from, to] = this.playback.range.peek() ?? [];
    return from === 0 && to === this.playback.frames.peek();
  }

  private rewind(): void {
    const { playback } = this;
    playback.wantedMs.value = 0;
    playback.loopAll();
    if (playback.frames.value === 0) playback.pause();
  }
}
