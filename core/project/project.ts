// A project once its files are read: what it gives its scripts, and what it asks of its ledgers.
import { type Library, readLibrary } from '../assets/library.js';
import type { Shelf } from '../assets/shelf.js';
import { castOf } from '../ledger/cast.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Surroundings } from '../ledger/lint.js';
import { readDubbing } from '../speech/dubbing.js';
import { type Catalogue, EMPTY_CATALOGUE } from './catalogue.js';
import { SETTINGS_FILE, type Settings } from './settings.js';

export interface LedgerFile {
  readonly uri: string;
  /** From the project's folder. */
  readonly path: string;
  readonly ledger: Ledger;
}

export interface Project {
  readonly settings: Settings;
  readonly ledgers: readonly LedgerFile[];
  /** The ledger whose characters are actors: the one that juben.json names, or the only one. */
  readonly chosen?: LedgerFile;
  readonly catalogue: Catalogue;
  readonly library: Library;
}

/** `named` is the one among `ledgers` that the settings name. */
export function assembleProject(
  settings: Settings,
  ledgers: readonly LedgerFile[],
  named?: LedgerFile,
  shelf?: Shelf,
  recordings?: Shelf,
): Project {
  const chosen = settings.animation === undefined && ledgers.length === 1 ? ledgers[0] : named;
  const library = readLibrary(shelf, chosen ? castOf(chosen.ledger, chosen.uri) : []);
  const catalogue: Catalogue = {
    size: settings.size ?? EMPTY_CATALOGUE.size,
    fps: settings.fps ?? chosen?.ledger.fps ?? EMPTY_CATALOGUE.fps,
    strict: settings.strict ?? EMPTY_CATALOGUE.strict,
    assets: library.assets,
    dubbing: readDubbing(recordings, settings.voices ?? new Map()),
  };
  return { settings, ledgers, chosen, catalogue, library };
}

/** Where juben.json gives a frame rate, a ledger that agrees with it is right whatever the others say. */
export function placeOf({ settings, ledgers }: Project, uri: string): Omit<Surroundings, 'spec'> {
  const own = ledgers.find((file) => file.uri === uri);
  const others = ledgers.flatMap(({ ledger: { fps }, path }) =>
    path === own?.path || fps === undefined ? [] : [{ fps, where: path }],
  );
  const isUnchosen = own && ledgers.length > 1 && settings.animation === undefined;
  return {
    rates: settings.fps === undefined ? others : [{ fps: settings.fps, where: SETTINGS_FILE }],
    unchosen: isUnchosen ? { count: ledgers.length, path: own.path } : undefined,
  };
}
