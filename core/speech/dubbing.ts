// The recordings and the generated speech of a project.
import { LINK_FAULTS } from '../assets/artwork.js';
import { extensionOf, isForeign, isLitter, mediumOf, nameOf } from '../assets/file-names.js';
import type { Entry, Shelf } from '../assets/shelf.js';
import type { Dubbing, Take } from '../project/catalogue.js';
import { EVERY, lineKey, RECORDINGS_FOLDER, speakerKey } from './recording-name.js';

const GENERATED = '.生成';
export const GENERATED_FOLDER = `${RECORDINGS_FOLDER}/${GENERATED}`;

/** Of two files for one line, that in the earlier format is used. */
const FORMATS = ['wav', 'flac', 'ogg', 'opus', 'mp3', 'm4a'];

const rankOf = ({ name }: Entry): number => FORMATS.indexOf(extensionOf(name)) + 1 || FORMATS.length + 1;

const inOrder = (entries: readonly Entry[]): Entry[] =>
  entries.toSorted((a, b) => rankOf(a) - rankOf(b) || (a.name < b.name ? -1 : 1));

/** Undefined while the file is being read. */
function takeOf(shelf: Shelf, entry: Entry): Take | undefined {
  const { path, name, badLink } = entry;
  if (badLink) return { path, cause: LINK_FAULTS[badLink] };
  if (mediumOf(name) !== 'sound') return { path, cause: '配音要用 WAV、MP3、Ogg 或 FLAC 格式，请先转换' };
  const { file, probe } = shelf.probe(entry, false) ?? {};
  if (probe?.is === 'unusable') return { path, cause: probe.cause };
  return file && probe?.is === 'sound' ? { file, durationMs: probe.durationMs } : undefined;
}

function gather(shelf: Shelf, folder: Entry, keyOf: (name: string) => string, takes: Map<string, Take>): void {
  if (folder.badLink) takes.set(EVERY, { path: folder.path, cause: LINK_FAULTS[folder.badLink] });
  for (const entry of inOrder(shelf.list(folder))) {
    const { name, isFolder } = entry;
    const mayBeSound = mediumOf(name) === 'sound' || mediumOf(name) === 'video' || isForeign(name);
    const take = mayBeSound && !isFolder && !isLitter(name) ? takeOf(shelf, entry) : undefined;
    if (!take) continue;
    const key = keyOf(nameOf(entry));
    const first = takes.get(key);
    if (!first || ('cause' in first && 'file' in take)) takes.set(key, take);
  }
}

/** `shelf` shows the recordings' folder. */
export function readDubbing(shelf: Shelf | undefined, voices: Dubbing['voices']): Dubbing {
  const [recordings, generated] = [new Map<string, Map<string, Take>>(), new Map<string, Take>()];
  const top = shelf?.top;
  if (!top) return { voices, recordings, generated };
  for (const folder of top.badLink ? [top] : inOrder(shelf.list(top))) {
    if (!folder.isFolder) continue;
    if (folder.name === GENERATED) gather(shelf, folder, (name) => name, generated);
    else if (!isLitter(folder.name)) {
      const speaker = folder === top ? EVERY : speakerKey(nameOf(folder));
      const takes = recordings.get(speaker) ?? new Map<string, Take>();
      gather(shelf, folder, lineKey, takes);
      recordings.set(speaker, takes);
    }
  }
  return { voices, recordings, generated };
}
