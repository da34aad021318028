// Turns entries into pictures and sounds, and keeps what is wrong with them.
import { assetClash, strayAsset, unusableAsset } from '../diagnostics/assets.js';
import type { Problem } from '../diagnostics/problem.js';
import type { Art, MediaFile, Sound } from '../project/catalogue.js';
import { type PivotName, PIVOTS } from './actor-schema.js';
import { inNaturalOrder, isLitter, mediumOf, seriesOf } from './file-names.js';
import { type Entry, type Probe, type Shelf, type Size, unusable } from './shelf.js';

export type Pivot = PivotName | readonly number[];

/** A problem of a file that has no text to mark. */
export interface Fault {
  /** The actor that it concerns, whether or not that has an asset. */
  readonly name: string;
  readonly path: string;
  readonly problem: Problem;
}

export type Medium = { readonly art: Art } | { readonly sound: Sound };

export const NO_SPAN = { start: 0, end: 0 };

export const LINK_FAULTS = {
  outside: '它是一个指向项目以外的链接，请把文件本身复制进来',
  dangling: '它是一个链接，指向的文件已经不在了',
} as const;

export const listed = (shelf: Shelf, folder: Entry): Entry[] =>
  folder.badLink ? [] : inNaturalOrder(shelf.list(folder).filter(({ name }) => !isLitter(name)));

export const framesIn = (shelf: Shelf, folder: Entry): Entry[] =>
  listed(shelf, folder).filter((entry) => seriesOf(entry) !== undefined);

export const isPicture = ({ name, isFolder }: Entry): boolean => !isFolder && (mediumOf(name) ?? 'sound') !== 'sound';

function boxAround({ width, height }: Size, pivot: Pivot = '中心'): Art['box'] {
  const [x = 0, y = 0] = typeof pivot === 'string' ? [PIVOTS[pivot][0] * width, PIVOTS[pivot][1] * height] : pivot;
  return { x: 0 - x, y: 0 - y, width, height };
}

/** Reads the files of one actor. */
export class Artwork {
  constructor(
    readonly shelf: Shelf,
    readonly name: string,
    private readonly faults: Fault[],
  ) {}

  stray({ path }: Pick<Entry, 'path'>, cause: string): void {
    this.note(path, strayAsset.at(NO_SPAN, { path, cause }));
  }

  clash(name: string, { path }: Pick<Entry, 'path'>, winner: string): void {
    this.note(path, assetClash.at(NO_SPAN, { name, path, winner }));
  }

  unusable({ path }: Entry, cause: string): void {
    this.note(path, unusableAsset.at(NO_SPAN, { path, cause }));
  }

  /** One file, or the frames of a sequence. Undefined if any of them cannot be used. */
  read(entries: readonly Entry[], pivot?: Pivot): Medium | undefined {
    const found = entries.map((entry) => this.probe(entry, entries.length > 1));
    const [bad, ...alsoBad] = entries.flatMap((entry, i) => {
      const probe = found[i]?.probe;
      return probe?.is === 'unusable' ? [{ entry, cause: probe.cause }] : [];
    });
    if (bad) this.unusable(bad.entry, bad.cause + (alsoBad.length ? `。这一组里还有 ${alsoBad.length} 张用不了` : ''));
    const files = found.flatMap((one) => one?.file ?? []);
    const [file, probe] = [files[0], found[0]?.probe];
    if (bad || files.length < entries.length || !file || !probe || probe.is === 'unusable') return undefined;
    if (probe.is === 'sound') return { sound: { file, durationMs: probe.durationMs } };
    const box = boxAround(probe, pivot);
    if (files.length > 1) return { art: { is: 'sequence', box, files } };
    if (probe.is === 'gif') return { art: { is: 'gif', box, file, delaysMs: probe.delaysMs } };
    if (probe.is === 'still') return { art: { is: 'still', box, file } };
    return { art: { is: 'video', box, file, durationMs: probe.durationMs, hasSound: probe.hasSound } };
  }

  probe(entry: Entry, isFrame: boolean): { file?: MediaFile; probe: Probe } | undefined {
    return entry.badLink ? { probe: unusable(LINK_FAULTS[entry.badLink]) } : this.shelf.probe(entry, isFrame);
  }

  note(path: string, problem: Problem): void {
    if (!this.faults.some((fault) => fault.name === this.name && fault.problem.message === problem.message))
      this.faults.push({ name: this.name, path, problem });
  }
}
