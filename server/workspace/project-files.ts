import { realpathSync, type Stats, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { type FileSystemNode, type FileSystemProvider, type URI, UriUtils } from 'langium';
import type { LangiumSharedServices } from 'langium/lsp';
import type { TextDocument } from 'vscode-languageserver-textdocument';

/** What was seen at one path. */
interface Sight {
  readonly uri: URI;
  /** Left out if there was nothing. */
  readonly stats?: Stats;
  entries?: readonly FileSystemNode[];
  realPath?: string;
  /** Set on a picture or a sound, of which there can be thousands. */
  isMedia?: boolean;
  /** What each reader made of the text. */
  readonly readings: Map<Reader<unknown>, unknown>;
}

type Reader<T> = (text: string) => T;

/** A poll looks at this many media files in turn, and at as many of those that were written just before. */
const MEDIA_PER_POLL = 200;
const JUST_WRITTEN_MS = 60_000;

const parentOf = ({ path }: URI): string => path.slice(0, path.lastIndexOf('/'));

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

// A file that is replaced, or whose permissions change, can keep its size and its time of writing.
const stampOf = (stats: Stats | undefined): string =>
  stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';

async function changedAmong(sights: readonly Sight[]): Promise<Sight[]> {
  const now = await Promise.all(sights.map(({ uri }) => stat(uri.fsPath).catch(() => undefined)));
  return sights.filter(({ stats }, i) => stampOf(stats) !== stampOf(now[i]));
}

/**
 * The files that projects are made of, with an editor's unsaved text before the disk's. It remembers every path that
 * it was asked about, also where there was nothing, so it knows which changes matter. What cannot be read is absent.
 */
export class ProjectFiles {
  /** Grows whenever an answer may have changed. */
  version = 0;
  private readonly sights = new Map<string, Sight>();
  private readonly drafts = new WeakMap<TextDocument, Pick<Sight, 'readings'> & { readonly text: string }>();
  private turn = 0;
  private readonly disk: FileSystemProvider;
  private readonly editor: LangiumSharedServices['workspace']['TextDocuments'];

  constructor(services: LangiumSharedServices) {
    this.disk = services.workspace.FileSystemProvider;
    this.editor = services.workspace.TextDocuments;
    const edited = ({ document }: { document: TextDocument }): void => {
      if (document.languageId !== 'juben') this.version++;
    };
    this.editor.onDidChangeContent(edited);
    this.editor.onDidClose(edited);
  }

  isFile(uri: URI): boolean {
    return this.editor.get(uri) !== undefined || (this.look(uri).stats?.isFile() ?? false);
  }

  isFolder(uri: URI): boolean {
    return this.look(uri).stats?.isDirectory() ?? false;
  }

  sizeOf(uri: URI): number {
    return this.editor.get(uri)?.getText().length ?? this.look(uri).stats?.size ?? 0;
  }

  entriesOf(folder: URI): readonly FileSystemNode[] {
    const sight = this.look(folder);
    return (sight.entries ??= attempt(() => this.disk.readDirectorySync(folder)) ?? []);
  }

  /** What a reader makes of a file's text. Only that is kept, so the texts of other tools' files take no memory. */
  read<T>(uri: URI, reader: Reader<T>): T | undefined {
    const open = this.editor.get(uri);
    if (open) return this.readOpen(open, reader);
    const { stats, readings } = this.look(uri);
    if (stats?.isFile() && !readings.has(reader)) {
      const text = attempt(() => this.disk.readFileSync(uri));
      readings.set(reader, text === undefined ? undefined : reader(text));
    }
    return readings.get(reader) as T | undefined;
  }

  /** Changes whenever the file does. */
  stampOfMedia(uri: URI): string {
    const sight = this.look(uri);
    sight.isMedia = true;
    return stampOf(sight.stats).replaceAll(' ', '-');
  }

  /** Where a path leads once its links are followed. */
  realPathOf(uri: URI): string | undefined {
    return (this.look(uri).realPath ??= attempt(() => realpathSync.native(uri.fsPath)));
  }

  /** Starts to follow a file that is read elsewhere. */
  follow(uri: URI): void {
    this.look(uri);
  }

  /** Takes a watcher's word that a path has changed, and returns the known paths that this may touch. */
  forget(changed: URI): URI[] {
    const parent = UriUtils.dirname(changed).path;
    // A watcher may tell of a new file and not of the new folders above it.
    const isNewsTo = ({ uri, stats, entries }: Sight): boolean => {
      if (!UriUtils.contains(uri, changed)) return false;
      if (!entries) return !stats;
      return uri.path === parent || !entries.some((entry) => UriUtils.contains(entry.uri, changed));
    };
    const inside = `${changed.path}/`;
    // Comparing a media file's path directly keeps a burst of changes among thousands of them quick.
    const isTouched = (sight: Sight): boolean =>
      sight.isMedia
        ? sight.uri.path === changed.path || sight.uri.path.startsWith(inside)
        : UriUtils.contains(changed, sight.uri) || isNewsTo(sight);
    return this.drop([...this.sights.values()].filter(isTouched));
  }

  /**
   * Looks at the known paths again, and returns those that have changed. A poll leaves most media files to their folder,
   * which changes when one is added, removed or replaced. One that is written in place is found when its turn comes.
   */
  async sweep(isPoll = false): Promise<URI[]> {
    const sights = [...this.sights.values()].filter(({ uri }) => uri.scheme === 'file');
    const media = isPoll ? sights.filter(({ isMedia }) => isMedia) : [];
    const due = new Set([...sights.filter(({ isMedia }) => !isPoll || !isMedia), ...this.dueAmong(media)]);
    const changed = await changedAmong([...due]);
    const folders = new Set(changed.map(({ uri }) => uri.path));
    const inFolders = media.filter((sight) => folders.has(parentOf(sight.uri)) && !due.has(sight));
    return this.drop([...changed, ...(await changedAmong(inFolders))]);
  }

  forgetAll(): void {
    this.drop([...this.sights.values()]);
  }

  private readOpen<T>(document: TextDocument, reader: Reader<T>): T {
    const text = document.getText();
    let draft = this.drafts.get(document);
    if (draft?.text !== text) this.drafts.set(document, (draft = { text, readings: new Map() }));
    if (!draft.readings.has(reader)) draft.readings.set(reader, reader(text));
    return draft.readings.get(reader) as T;
  }

  private dueAmong(media: readonly Sight[]): Sight[] {
    if (this.turn >= media.length) this.turn = 0;
    const since = Date.now() - JUST_WRITTEN_MS;
    const fresh = media.filter(({ stats }) => !stats || stats.ctimeMs > since);
    return [...media.slice(this.turn, (this.turn += MEDIA_PER_POLL)), ...fresh.slice(-MEDIA_PER_POLL)];
  }

  private drop(sights: readonly Sight[]): URI[] {
    for (const { uri } of sights) this.sights.delete(uri.toString());
    if (sights.length > 0) this.version++;
    return sights.map(({ uri }) => uri);
  }

  private look(uri: URI): Sight {
    let sight = this.sights.get(uri.toString());
    if (!sight) {
      const stats = uri.scheme === 'file' ? attempt(() => statSync(uri.fsPath, { throwIfNoEntry: false })) : undefined;
      this.sights.set(uri.toString(), (sight = { uri, stats, readings: new Map() }));
    }
    return sight;
  }
}
