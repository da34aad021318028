import { signal } from '@preact/signals';
import { ImageStore, keyOfFile } from '../../core/images/image-store.js';
import type { ImageRef, Scene } from '../../core/scene/scene.js';
import { imagesOf, keyOfImage } from '../../core/scene/traversal.js';
import { BrowserDecoders, type BrowserImage } from './browser-decoders.js';
import { showingsOf } from './showings.js';
import { SvgRasters } from './svg-rasters.js';

/** Loads that wait their turn, beyond those of the picture on show. */
const MOST_AHEAD = 24;

/** Shows nothing where an actor's first image is on its way. A placeholder would flash. */
const BLANK = new OffscreenCanvas(1, 1);
BLANK.getContext('2d');

export interface SceneImages {
  readonly image: (ref: ImageRef) => CanvasImageSource | undefined;
  /** False while an earlier image, or none, stands in for one that is being loaded. */
  readonly complete: boolean;
  readonly failures: ReadonlyMap<string, unknown>;
}

/** A project's images for a panel, which draws what it has and never waits. */
export class PanelArt {
  private readonly arrivals = signal(0);
  private readonly store: ImageStore<BrowserImage>;
  private readonly rasters = new SvgRasters();
  /** What each slot drew last. */
  private drawn = new Map<string, ImageRef>();
  /** The slots that wait for an image. Each has one load at a time, so a slow file drops frames and builds no queue. */
  private readonly waiting = new Map<string, ImageRef>();
  private failures = new Map<string, unknown>();
  private readonly ahead = new Set<string>();
  private videos = new Set<string>();
  private comingVideos = new Set<string>();
  private announcing = false;
  private closed = false;

  /** `folder` is the address of the project's folder. */
  constructor(folder: string) {
    this.store = new ImageStore(new BrowserDecoders(folder));
  }

  /** For drawing a scene now, with `scale` pixels to one of the frame's. What is missing is sent for. */
  imagesFor(scene: Scene, scale: number): SceneImages {
    const { store } = this;
    const showings = showingsOf(scene, scale);
    const [drawn, failures] = [new Map<string, ImageRef>(), new Map<string, unknown>()];
    const chosen = new Map<string, { shown?: ImageRef; pixels: number }>();
    let complete = true;
    for (const { slot, ref, pixels } of showings) {
      const isThere = store.get(ref) !== undefined;
      if (!isThere && store.failureOf(ref) === undefined) {
        this.request(slot, ref);
        complete = false;
      }
      // A placeholder stays while its file is tried again.
      const failure = isThere ? undefined : (store.failureOf(ref) ?? this.failures.get(ref.path));
      if (failure !== undefined) {
        failures.set(ref.path, failure);
        continue;
      }
      const [key, shown] = [keyOfImage(ref), isThere ? ref : this.drawn.get(slot)];
      const other = chosen.get(key);
      chosen.set(key, { shown: shown ?? other?.shown, pixels: Math.max(pixels, other?.pixels ?? 0) });
      if (shown) drawn.set(slot, shown);
    }
    [this.drawn, this.failures] = [drawn, failures];
    this.videos = new Set(showings.flatMap(({ ref }) => (ref.atMs === undefined ? [] : keyOfFile(ref))));
    store.keep([...showings.map(({ ref }) => ref), ...drawn.values(), ...this.waiting.values()]);
    this.rasters.trim();
    const image = (ref: ImageRef): CanvasImageSource | undefined => {
      const choice = chosen.get(keyOfImage(ref));
      return choice && ((choice.shown && this.sourceOf(choice.shown, choice.pixels)) ?? BLANK);
    };
    return { image, complete, failures };
  }

  /** Makes the effect that calls it run again when an image arrives. */
  follow(): number {
    return this.arrivals.value;
  }

  /** While playing: loads the next frame of each video on show, and what a scene a little later needs. */
  loadAhead(later: Scene): void {
    const refs = imagesOf(later);
    // A video that is playing is read in order, and one that is about to start is opened once.
    const isNew = (ref: ImageRef): boolean =>
      !this.videos.has(keyOfFile(ref)) && !this.comingVideos.has(keyOfFile(ref));
    const next = [...this.drawn].flatMap(([slot, ref]) =>
      this.waiting.has(slot) ? [] : (this.store.following(ref) ?? []),
    );
    for (const ref of [...next, ...refs.filter((ref) => ref.atMs === undefined || isNew(ref))]) {
      const key = keyOfImage(ref);
      if (this.ahead.size >= MOST_AHEAD || this.ahead.has(key) || this.store.get(ref)) continue;
      this.ahead.add(key);
      void this.store.load(ref).then(() => this.ahead.delete(key));
    }
    this.comingVideos = new Set(refs.flatMap((ref) => (ref.atMs === undefined ? [] : keyOfFile(ref))));
  }

  /** A file that could not be fetched may be there by the next build. */
  retry(): void {
    this.store.forgive();
  }

  close(): void {
    this.closed = true;
    this.rasters.trim(0);
    void this.store.close();
  }

  private sourceOf(ref: ImageRef, pixels: number): CanvasImageSource | undefined {
    const image = this.store.get(ref);
    return image instanceof HTMLImageElement ? this.rasters.of(keyOfFile(ref), image, pixels) : image;
  }

  private request(slot: string, ref: ImageRef): void {
    if (this.waiting.has(slot) || this.closed) return;
    this.waiting.set(slot, ref);
    void this.store.load(ref).then(() => {
      this.waiting.delete(slot);
      // The playhead may have moved on, but this is nearer to it than what the slot has.
      if (this.store.get(ref)) this.drawn.set(slot, ref);
      this.announce();
    });
  }

  /** Many images that arrive together cause one drawing. */
  private announce(): void {
    if (this.announcing) return;
    this.announcing = true;
    requestAnimationFrame(() => {
      this.announcing = false;
      if (!this.closed) this.arrivals.value++;
    });
  }
}
