import { type Stats, statSync } from 'node:fs';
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
  /** What each reader made of the text. */
  readonly readings: Map<Reader<unknown>, unknown>;
}

type Reader<T> = (text: string) => T;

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

/**
 * The files that projects are made of, with an editor's unsaved text before the disk's. It remembers every path that
 * it was asked about, also where there was nothing, so it knows which changes matter. What cannot be read is absent.
 */
export class ProjectFiles {
  /** Grows whenever an answer may have changed. */
  version = 0;
  private readonly sights = new Map<string, Sight>();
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
    if (open) return reader(open.getText());
    const { stats, readings } = this.look(uri);
    if (stats?.isFile() && !readings.has(reader)) {
      const text = attempt(() => this.disk.readFileSync(uri));
      readings.set(reader, text === undefined ? undefined : reader(text));
    }
    return readings.get(reader) as T | undefined;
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
    return this.drop(
      [...this.sights.values()].filter((sight) => UriUtils.contains(changed, sight.uri) || isNewsTo(sight)),
    );
  }

  /** Looks at every known path again, and returns those that have changed. */
  async sweep(): Promise<URI[]> {
    const sights = [...this.sights.values()].filter(({ uri }) => uri.scheme === 'file');
    const now = await Promise.all(sights.map(({ uri }) => stat(uri.fsPath).catch(() => undefined)));
    return this.drop(sights.filter(({ stats }, i) => stampOf(stats) !== stampOf(now[i])));
  }

  forgetAll(): void {
    this.drop([...this.sights.values()]);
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
