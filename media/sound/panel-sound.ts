import { computed, effect, signal } from '@preact/signals';
import { keyOfFile } from '../../core/images/image-store.js';
import { reasonOf } from '../../core/panel/messages.js';
import { maySound } from '../../core/sound/may-sound.js';
import { mixOf, type MixClip } from '../../core/sound/mix.js';
import { Mixer } from '../../core/sound/mixer.js';
import type { CueSource } from '../../core/sound/notifies.js';
import type { PcmSource } from '../../core/sound/pcm.js';
import type { Host } from '../host/host.js';
import type { Panel } from '../panel.js';
import { browserSource } from './browser-source.js';
import { Loudspeaker } from './loudspeaker.js';
import { Waveforms } from './waveforms.js';

/** The sound of the film on show. */
export class PanelSound {
  readonly muted = signal(false);
  /** It stays the same array while edits leave the sound as it is, so that typing does not interrupt it. */
  readonly mix = signal<readonly MixClip[]>([]);
  /** About the files that could not be decoded, by their keys. */
  readonly complaints = signal<ReadonlyMap<string, string>>(new Map());
  readonly isOffSpeed = computed(() => this.panel.playback.speed.value !== 1);
  readonly loudspeaker: Loudspeaker;
  /** Waveforms have a source of their own, so that a long file that is being measured never holds up what is heard. */
  readonly waveforms = signal<Waveforms | undefined>(undefined);
  private readonly source = signal<PcmSource | undefined>(undefined);
  private readonly attempts = signal(0);

  constructor(
    private readonly panel: Panel,
    private readonly host: Host,
  ) {
    const fail = (error: unknown): void => {
      panel.failure.value = reasonOf(error);
    };
    const folder = computed(() => panel.subject.value?.folder ?? '');
    const attempt = computed(() => ({ folder: folder.value, number: this.attempts.value }));
    effect(() => this.openSources(attempt.value.folder));
    effect(() => {
      const { film, cues, isWhole } = panel.cues.found.value ?? {};
      // A lasting notify whose end is not found yet would sound to the film's.
      const cuesIn: CueSource = (own) => cues?.get(own)?.filter(({ is }) => isWhole || is !== 'begin') ?? [];
      try {
        this.adopt(film && maySound(film) ? mixOf(film, cuesIn) : []);
      } catch (error) {
        this.adopt([]);
        fail(error);
      }
    });
    const mixer = computed(() => {
      const [mix, source] = [this.mix.value, this.source.value];
      return source && mix.length > 0 && !this.muted.value && !this.isOffSpeed.value
        ? new Mixer(mix, source)
        : undefined;
    });
    this.loudspeaker = new Loudspeaker(panel.playback, mixer, fail);
  }

  /** In a browser there is no editor to do it, and the writer runs a command. */
  get canGenerate(): boolean {
    return this.host.edits;
  }

  generateVoices(): void {
    this.host.send({ type: 'generate-voices' });
  }

  toggleMute(): void {
    this.muted.value = !this.muted.value;
  }

  private openSources(folder: string): () => void {
    let isOpen = true;
    const open = (): PcmSource =>
      browserSource(folder, (complaint, file) => {
        if (isOpen) this.complaints.value = new Map(this.complaints.value).set(keyOfFile(file), complaint);
      });
    const [heard, drawn] = [open(), open()];
    this.source.value = heard;
    this.waveforms.value = new Waveforms(drawn);
    this.complaints.value = new Map();
    return (): void => {
      isOpen = false;
      for (const source of [heard, drawn]) void source.close();
    };
  }

  private adopt(mix: readonly MixClip[]): void {
    if (JSON.stringify(mix) === JSON.stringify(this.mix.peek())) return;
    this.mix.value = mix;
    // A file that failed and has left the film gets a new chance when it comes back.
    const files = new Set(mix.map(({ file }) => keyOfFile(file)));
    if ([...this.complaints.peek().keys()].some((key) => !files.has(key)))
      this.attempts.value = this.attempts.peek() + 1;
  }
}
