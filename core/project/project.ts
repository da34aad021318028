// A project once its files are read: what it gives its scripts, and what it asks of its ledgers.
import { type Library, readLibrary } from '../assets/library.js';
import type { Shelf } from '../assets/shelf.js';
import { castOf } from '../ledger/cast.js';
import { flashColourOf, withFlash } from '../ledger/flash.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Surroundings } from '../ledger/lint.js';
import type { VisualSpec } from '../ledger/visual-spec.js';
import { readDubbing } from '../speech/dubbing.js';
import { type Asset, type Catalogue, EMPTY_CATALOGUE } from './catalogue.js';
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
  specOf?: (file: LedgerFile) => VisualSpec | undefined,
): Project {
  const chosen = settings.animation === undefined && ledgers.length === 1 ? ledgers[0] : named;
  const fps = settings.fps ?? chosen?.ledger.fps ?? EMPTY_CATALOGUE.fps;
  const tempo = { fps, blendMs: chosen?.ledger.blend?.measure?.durationMs };
  const read = readLibrary(shelf, chosen ? castOf(chosen.ledger, chosen.uri) : [], tempo);
  const flashColour = chosen && flashColourOf(chosen.ledger, specOf?.(chosen));
  const library = { ...read, assets: read.assets.map((asset) => withFlash(asset, flashColour)) };
  const catalogue: Catalogue = {
    size: settings.size ?? EMPTY_CATALOGUE.size,
    fps,
    solverIterations: settings.solverIterations,
    strict: settings.strict ?? EMPTY_CATALOGUE.strict,
    assets: library.assets,
    dubbing: readDubbing(recordings, settings.voices ?? new Map()),
  };
  return { settings, ledgers, chosen, catalogue, library };
}

/** The actors that a ledger's characters are. Only the one that scripts use has any. */
export const actorsOf = ({ chosen, catalogue }: Project, uri: string): readonly Asset[] =>
  chosen?.uri === uri ? catalogue.assets : [];

/** Where juben.json gives a frame rate, a ledger that agrees with it is right whatever the others say. */
export function placeOf(project: Project, uri: string): Omit<Surroundings, 'spec'> {
  const { settings, ledgers } = project;
  const own = ledgers.find((file) => file.uri === uri);
  const others = ledgers.flatMap(({ ledger: { fps }, path }) =>
    path === own?.path || fps === undefined ? [] : [{ fps, where: path }],
  );
  const isUnchosen = own && ledgers.length > 1 && settings.animation === undefined;
  return {
    actors: actorsOf(project, uri),
    rates: settings.fps === undefined ? others : [{ fps: settings.fps, where: SETTINGS_FILE }],
    unchosen: isUnchosen ? { count: ledgers.length, path: own.path } : undefined,
  };
}
