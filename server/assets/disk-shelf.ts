import { isAbsolute, relative, sep } from 'node:path';
import { type URI, UriUtils } from 'langium';
import type { Entry, Shelf } from '../../core/assets/shelf.js';
import { type JsonFile, readJson } from '../../core/json/json-file.js';
import { ASSETS_FOLDER } from '../../core/project/settings.js';
import type { ProjectFiles } from '../workspace/project-files.js';
import { LARGEST_CONFIG } from '../workspace/project-layout.js';
import type { Probes } from './probes.js';

const LARGEST_TEXT = 64 << 20;

/** A project's assets or recordings on disk, or with '' for a folder all of it. It shows nothing that lies outside the project. */
export class DiskShelf implements Shelf {
  readonly top?: Entry;
  private readonly uris = new Map<string, URI>();
  private readonly lists = new Map<string, Entry[]>();

  constructor(
    private readonly files: ProjectFiles,
    private readonly probes: Probes,
    private readonly root: URI,
    folder = ASSETS_FOLDER,
  ) {
    const uri = UriUtils.joinPath(root, folder);
    if (files.isFolder(uri)) this.top = this.linked(folder, folder, uri);
  }

  list(folder: Entry): readonly Entry[] {
    const uri = this.uriOf(folder);
    let entries = this.lists.get(folder.path);
    entries ??= (folder.badLink ? [] : this.files.entriesOf(uri)).map(({ uri: own, isFile, isDirectory }) => {
      const name = own.path.slice(own.path.lastIndexOf('/') + 1);
      const path = folder.path === '' ? name : `${folder.path}/${name}`;
      this.uris.set(path, own);
      return isFile || isDirectory ? { name, path, isFolder: isDirectory } : this.linked(name, path, own);
    });
    this.lists.set(folder.path, entries);
    return entries;
  }

  probe(entry: Entry, isFrame: boolean): ReturnType<Shelf['probe']> {
    const uri = this.uriOf(entry);
    const stamp = this.files.stampOfMedia(uri);
    const probe = this.probes.of(uri.fsPath, stamp, isFrame);
    return probe && { file: { path: entry.path, stamp }, probe };
  }

  readJson(entry: Entry): JsonFile | undefined {
    const uri = this.uriOf(entry);
    return this.files.sizeOf(uri) > LARGEST_CONFIG ? undefined : this.files.read(uri, readJson);
  }

  read<T>(entry: Entry, reader: (text: string) => T): T | undefined {
    const uri = this.uriOf(entry);
    return this.files.sizeOf(uri) > LARGEST_TEXT ? undefined : this.files.read(uri, reader);
  }

  private uriOf({ path }: Entry): URI {
    return this.uris.get(path) ?? UriUtils.joinPath(this.root, path);
  }

  /** An entry that may be a link. */
  private linked(name: string, path: string, uri: URI): Entry {
    const [target, home] = [this.files.realPathOf(uri), this.files.realPathOf(this.root)];
    const entry = { name, path, isFolder: this.files.isFolder(uri) };
    if (target === undefined || home === undefined) return { ...entry, badLink: 'dangling' };
    const way = relative(home, target);
    return way.split(sep)[0] === '..' || isAbsolute(way) ? { ...entry, badLink: 'outside' } : entry;
  }
}
