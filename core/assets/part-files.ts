// The files that an actor.json names.
import type { Node } from 'jsonc-parser';
import { missingFile, outsideAssets, unusableAsset } from '../diagnostics/assets.js';
import type { Problem } from '../diagnostics/problem.js';
import { spanOf } from '../json/tree.js';
import type { Art } from '../project/catalogue.js';
import { resembling } from '../text/likeness.js';
import { cleanName } from '../text/spelling.js';
import { type Artwork, framesIn, isPicture, LINK_FAULTS, listed, type Pivot } from './artwork.js';
import { nameOf } from './file-names.js';
import type { Entry } from './shelf.js';

const comparable = (name: string): string => cleanName(name).toLowerCase();

export class PartFiles {
  /** The paths that parts use, with the folders on the way to them. They are no forms. */
  readonly used = new Set<string>();
  private offered?: string[];

  /** `trail` runs from the assets folder down to the actor's. */
  constructor(
    private readonly artwork: Artwork,
    private readonly trail: readonly Entry[],
    private readonly problems: Problem[],
  ) {}

  /** What `file` can be, from the actor's folder. */
  get choices(): string[] {
    const { shelf } = this.artwork;
    const within = (folder: Entry, depth: number): string[] =>
      listed(shelf, folder).flatMap((entry) => {
        if (!entry.isFolder) return isPicture(entry) ? [entry.name] : [];
        if (depth === 2) return [];
        const inner = within(entry, depth + 1);
        const frames = framesIn(shelf, entry).length;
        return frames > 1 && frames === inner.length ? [entry.name] : inner.map((path) => `${entry.name}/${path}`);
      });
    return (this.offered ??= this.trail.slice(-1).flatMap((folder) => within(folder, 0)));
  }

  artAt(node: Node, pivot: Pivot | undefined): Art | undefined {
    const entry = this.find(node);
    const entries = entry ? this.picturesOf(entry, node) : [];
    const medium = entries.length > 0 ? this.artwork.read(entries, pivot) : undefined;
    return medium && 'art' in medium ? medium.art : undefined;
  }

  private picturesOf(entry: Entry, node: Node): Entry[] {
    const entries = entry.isFolder ? framesIn(this.artwork.shelf, entry) : [entry].filter(isPicture);
    if (entries.length > 0) return entries;
    const wrongKind = entry.isFolder ? '这个文件夹里没有带编号的图' : '它不是认识的图片或视频格式';
    const cause = entry.badLink ? LINK_FAULTS[entry.badLink] : wrongKind;
    this.problems.push(unusableAsset.at(spanOf(node), { path: node.value as string, cause }));
    return [];
  }

  /** Paths are often written on Windows, where neither the slash nor the letter case matters. */
  private find(node: Node): Entry | undefined {
    const path = (node.value as string).trim().replaceAll('\\', '/');
    const steps = path.split('/').filter((step) => step !== '' && step !== '.');
    const trail = [...this.trail];
    let isOutside = /^(\/|~\/|[a-z][a-z\d+.-]*:)/i.test(path);
    for (const step of isOutside ? [] : steps) {
      const folder = trail.at(-1);
      if (!folder || folder.badLink) break;
      if (step === '..') {
        trail.pop();
        isOutside = trail.length === 0;
        continue;
      }
      const entries = folder.isFolder ? this.artwork.shelf.list(folder) : [];
      const next =
        entries.find(({ name }) => name === step) ?? entries.find(({ name }) => comparable(name) === comparable(step));
      if (!next) {
        this.problems.push(this.missing(node, path));
        return undefined;
      }
      trail.push(next);
    }
    if (isOutside) {
      const inside = this.sameNamed(path)[0];
      this.problems.push(outsideAssets.at(spanOf(node), { path: node.value as string, inside }));
      return undefined;
    }
    if (steps.length === 0) {
      this.problems.push(this.missing(node, path));
      return undefined;
    }
    for (const entry of trail) this.used.add(entry.path);
    return trail.at(-1);
  }

  /** The files that differ from a path only by their folder or extension. */
  private sameNamed(path: string): string[] {
    const stemOf = (whole: string): string =>
      comparable(nameOf({ name: whole.replace(/.*\//, ''), path: whole, isFolder: false }));
    return this.choices.filter((choice) => stemOf(choice) === stemOf(path));
  }

  private missing(node: Node, path: string): Problem {
    const guesses = this.sameNamed(path);
    const like = guesses.length > 0 ? { guesses } : resembling(path, this.choices);
    return missingFile.at(spanOf(node), { name: path, known: this.choices, like });
  }
}
