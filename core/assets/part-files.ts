// The files that an actor.json names.
import type { Node } from 'jsonc-parser';
import { missingFile, outsideAssets, unusableAsset } from '../diagnostics/assets.js';
import type { Problem } from '../diagnostics/problem.js';
import { spanOf } from '../json/tree.js';
import type { Art } from '../project/catalogue.js';
import { resembling } from '../text/likeness.js';
import { type Artwork, framesIn, isPicture, LINK_FAULTS, listed, type Pivot } from './artwork.js';
import type { Entry } from './shelf.js';
import { sameNamed, trailTo, withSlashes } from './written-path.js';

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

  private find(node: Node): Entry | undefined {
    const path = withSlashes(node.value as string);
    const trail = trailTo(this.artwork.shelf, this.trail, path);
    if (trail === 'missing') this.problems.push(this.missing(node, path));
    if (trail === 'outside') {
      const inside = sameNamed(path, this.choices)[0];
      this.problems.push(outsideAssets.at(spanOf(node), { path: node.value as string, inside }));
    }
    if (typeof trail === 'string') return undefined;
    for (const entry of trail) this.used.add(entry.path);
    return trail.at(-1);
  }

  private missing(node: Node, path: string): Problem {
    const guesses = sameNamed(path, this.choices);
    const like = guesses.length > 0 ? { guesses } : resembling(path, this.choices);
    return missingFile.at(spanOf(node), { name: path, known: this.choices, like });
  }
}
