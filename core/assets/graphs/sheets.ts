// Finding an actor's graphs and montages, and what can be said of one without its actor.
import type { Problem } from '../../diagnostics/problem.js';
import type { JsonFile } from '../../json/json-file.js';
import { lintVersioned } from '../../json/versions.js';
import { type Artwork, LINK_FAULTS } from '../artwork.js';
import { animationKindOf, inNaturalOrder } from '../file-names.js';
import type { Entry } from '../shelf.js';
import { filesAmong } from '../spine/export-files.js';
import { GRAPH_FORMAT } from './graph-schema.js';
import { MONTAGE_FORMAT } from './montage-schema.js';
import { GRAPH_SCHEMA_VERSION } from './shared-keys.js';
import { Sheet } from './sheet.js';
import { emptyAnimationFile } from '../../diagnostics/graphs.js';

export const ANIMATION_FORMATS = { graph: GRAPH_FORMAT, montage: MONTAGE_FORMAT } as const;

/** `draftOf` gives a draft that takes the place of a file. */
export function sheetsIn(
  artwork: Artwork,
  folder: Entry,
  fps: number,
  draftOf: (entry: Entry) => JsonFile | undefined,
): Sheet[] {
  const { shelf } = artwork;
  const files = filesAmong(shelf, folder.badLink ? [] : shelf.list(folder));
  const depthOf = ({ path }: Entry): number => path.split('/').length;
  const entries = inNaturalOrder(files.filter(({ name }) => animationKindOf(name))).sort(
    (a, b) => depthOf(a) - depthOf(b),
  );
  return entries.flatMap((entry) => {
    const is = animationKindOf(entry.name);
    const file = entry.badLink ? undefined : (draftOf(entry) ?? shelf.readJson(entry));
    if (!file)
      artwork.unusable(entry, entry.badLink ? LINK_FAULTS[entry.badLink] : '读不了这个文件，或者它超过了 1 MB');
    return is && file ? [new Sheet(is, entry.path, entry.path.slice(folder.path.length + 1), file, fps)] : [];
  });
}

/** `found` are the problems that the schema cannot see. */
export function lintAnimationFile(is: Sheet['is'], file: JsonFile, found: readonly Problem[] = []): Problem[] {
  if (!file.root && file.problems.length === 0)
    return [emptyAnimationFile.at({ start: 0, end: 0 }, { is, end: file.text.length })];
  return lintVersioned(file, ANIMATION_FORMATS[is], GRAPH_SCHEMA_VERSION, found);
}
