// The images that a particle file can name.
import type { Node } from 'jsonc-parser';
import { unusableAsset } from '../../diagnostics/assets.js';
import { missingParticleImage } from '../../diagnostics/particles.js';
import type { Problem } from '../../diagnostics/problem.js';
import { spanOf } from '../../json/tree.js';
import type { Images } from '../../particles/data.js';
import { resembling } from '../../text/likeness.js';
import { LINK_FAULTS, listed } from '../artwork.js';
import { mediumOf } from '../file-names.js';
import { type Entry, type Shelf, type Unusable, unusable } from '../shelf.js';
import { sameNamed, trailTo, withSlashes } from '../written-path.js';

/** A particle file can lie in any folder, however much that holds. */
const SEARCH = { depth: 3, folders: 100, images: 1000 };

const NOT_STILL = unusable('粒子要用静止的图片，如 PNG。会动的图请拆成一张张，写在 frames 里');

export class ImageFolder {
  private offered?: string[];

  /** `trail` runs from the folder that paths may not leave down to the file's. */
  constructor(
    private readonly shelf: Shelf,
    private readonly trail: readonly Entry[],
  ) {}

  /** The images in and below the file's folder, as it would write them. */
  get choices(): readonly string[] {
    return (this.offered ??= this.search());
  }

  readonly images: Images = (path) => {
    const found = this.look(path);
    return typeof found === 'object' && 'width' in found ? found : undefined;
  };

  problemsAt(node: Node): Problem[] {
    const path = node.value as string;
    const found = this.look(path);
    if (found === 'missing') {
      const [name, known] = [withSlashes(path), this.choices];
      const guesses = sameNamed(name, known);
      const like = guesses.length > 0 ? { guesses } : resembling(name, known);
      return [missingParticleImage.at(spanOf(node), { name, known, like })];
    }
    return found && 'cause' in found ? [unusableAsset.at(spanOf(node), { path, cause: found.cause })] : [];
  }

  /** Undefined while the image is being read. */
  private look(path: string): ReturnType<Images> | Unusable | 'missing' {
    const trail = trailTo(this.shelf, this.trail, path);
    if (trail === 'outside') {
      const top = this.trail[0]?.path;
      return unusable(`它不是${top ? ` ${top}/ ` : '项目'}里的相对路径，请把图片复制到粒子文件的旁边`);
    }
    const entry = trail === 'missing' ? undefined : trail.at(-1);
    if (!entry) return 'missing';
    if (entry.badLink) return unusable(LINK_FAULTS[entry.badLink]);
    if (entry.isFolder) return unusable('这是一个文件夹。序列帧要一张张写在 frames 里');
    if (mediumOf(entry.name) !== 'image') return NOT_STILL;
    const read = this.shelf.probe(entry, false);
    if (!read) return undefined;
    const { file, probe } = read;
    if (probe.is === 'still') return { file, width: probe.width, height: probe.height };
    return probe.is === 'unusable' ? probe : NOT_STILL;
  }

  private search(): string[] {
    const found: string[] = [];
    const queue = this.trail.slice(-1).map((folder) => ({ folder, prefix: '', depth: 0 }));
    for (const { folder, prefix, depth } of queue) {
      for (const entry of listed(this.shelf, folder)) {
        if (!entry.isFolder && mediumOf(entry.name) === 'image') found.push(prefix + entry.name);
        if (entry.isFolder && depth < SEARCH.depth && queue.length < SEARCH.folders)
          queue.push({ folder: entry, prefix: `${prefix}${entry.name}/`, depth: depth + 1 });
      }
    }
    return found.slice(0, SEARCH.images);
  }
}
