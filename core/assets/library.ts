// The actors of a project's assets folder.
import { faultyActorFile } from '../diagnostics/assets.js';
import { faultyAnimationFile } from '../diagnostics/graphs.js';
import { faultyParticleFile } from '../diagnostics/particles.js';
import { withStates } from '../ledger/cast.js';
import type { Asset } from '../project/catalogue.js';
import { resembling } from '../text/likeness.js';
import { LineIndex } from '../text/line-index.js';
import { lexiconOf } from '../text/spelling.js';
import { BUILT_INS } from '../vocabulary/built-ins.js';
import { ASSET_KINDS, type AssetKind } from '../vocabulary/kinds.js';
import { type ActorFile, type Holding, readActor } from './actor.js';
import { Artwork, type Fault, LINK_FAULTS, listed, NO_SPAN } from './artwork.js';
import { ACTOR_FILE, animationKindOf, isActorFile, isAtlas, isParticleFile, mediumOf, nameOf } from './file-names.js';
import { misfitOf, suits } from './form-files.js';
import type { AnimationFile } from './graphs/animation-file.js';
import type { Neighbours } from './neighbours.js';
import type { EffectFile } from './particles/effect-file.js';
import type { Tempo } from './rigging/rigging.js';
import type { Entry, Shelf } from './shelf.js';
import { looseExportsIn } from './spine/loose-exports.js';
import type { ExportFile } from './spine/pictures.js';

/** Where an asset comes from. Paths are from the project's folder. */
export interface Source {
  /** Its file, or its folder. */
  readonly path: string;
  /** Its actor.json, which need not exist. */
  readonly actorPath: string;
  /** The file of its Spine skeleton. */
  readonly skeletonPath?: string;
  readonly atlasPath?: string;
}

export interface Library {
  /** With the ledger's characters. */
  readonly assets: readonly Asset[];
  /** By the asset's name. A character that only the ledger has is not here. */
  readonly sources: ReadonlyMap<string, Source>;
  readonly actorFiles: readonly ActorFile[];
  readonly animationFiles: readonly AnimationFile[];
  readonly effectFiles: readonly EffectFile[];
  /** The skeletons and atlases in use. */
  readonly exportFiles: readonly ExportFile[];
  readonly faults: readonly Fault[];
}

const KIND_NAMES = lexiconOf(ASSET_KINDS);

const declares = (kind: AssetKind, entry: Entry): boolean =>
  entry.isFolder || (kind === '粒子特效' ? isParticleFile(entry) : suits(kind, entry) || isAtlas(entry));

function faultOfName(name: string): string | undefined {
  if (name === '' || /[【】\r\n]/.test(name)) return '这样的名字写不进【】里，请改名';
  return BUILT_INS.find(name) && `【${name}】是内置的名字，请改名`;
}

class LibraryReader implements Library {
  readonly assets: Asset[] = [];
  readonly sources = new Map<string, Source>();
  readonly actorFiles: ActorFile[] = [];
  readonly exportFiles: ExportFile[] = [];
  readonly animationFiles: AnimationFile[] = [];
  readonly effectFiles: EffectFile[] = [];
  readonly faults: Fault[] = [];
  private readonly found = new Map<string, { artwork: Artwork; holding: Holding; source: Source; bare?: Asset }>();

  constructor(
    private readonly shelf: Shelf,
    private readonly cast: readonly Asset[],
    private readonly tempo: Tempo,
  ) {}

  read(top: Entry): void {
    if (top.badLink) this.artworkOf('').unusable(top, LINK_FAULTS[top.badLink]);
    const entries = listed(this.shelf, top);
    const kindOf = (entry: Entry): AssetKind | undefined =>
      entry.isFolder ? KIND_NAMES.find(nameOf(entry)) : undefined;
    for (const kind of ASSET_KINDS)
      for (const folder of entries.filter((entry) => kindOf(entry) === kind)) this.readKind(kind, top, folder);
    const neighbours: Neighbours = { names: [...this.found.keys()], find: (name) => this.bareAsset(name) };
    for (const { artwork, holding, source } of this.found.values())
      this.add(artwork, { ...holding, neighbours }, source);
    for (const entry of entries.filter((one) => !kindOf(one))) this.noteUnsorted(entry);
  }

  /** A ledger's character has one name, whichever of its two the files bear. */
  private characterOf(name: string): Asset | undefined {
    return this.cast.find((character) => character.name === name || character.aliases.includes(name));
  }

  private bareAsset(name: string): Asset | undefined {
    const actor = this.found.get(this.characterOf(name)?.name ?? name);
    return actor && (actor.bare ??= readActor(new Artwork(this.shelf, actor.artwork.name, []), actor.holding).asset);
  }

  private artworkOf(name: string): Artwork {
    return new Artwork(this.shelf, this.characterOf(name)?.name ?? name, this.faults);
  }

  /** Files outside the kinds' folders matter only while their actor has no art, as they may be sketches of it. */
  private noteUnsorted(entry: Entry): void {
    const guess = resembling(nameOf(entry), ASSET_KINDS).guesses[0];
    const kinds = guess ? `。是不是「${guess}」？请改名` : `，种类有 ${ASSET_KINDS.join('、')}`;
    const cause = entry.isFolder ? `「${entry.name}」不是素材的种类${kinds}` : '请按种类放好，如 素材/道具/';
    for (const file of entry.isFolder ? listed(this.shelf, entry) : [entry]) {
      const artwork = this.artworkOf(nameOf(file));
      if ((file.isFolder || mediumOf(file.name) || isParticleFile(file)) && !this.sources.has(artwork.name))
        artwork.stray(file, cause);
    }
  }

  private readKind(kind: AssetKind, top: Entry, folder: Entry): void {
    if (folder.badLink) this.artworkOf('').unusable(folder, LINK_FAULTS[folder.badLink]);
    const byName = new Map<string, Entry[]>();
    const all = listed(this.shelf, folder);
    const exports = looseExportsIn(this.shelf, kind === '粒子特效' || kind === '音频' ? [] : all);
    const serving = new Set([...exports.values()].flat());
    for (const entry of all.filter((one) => !serving.has(one))) {
      if (isActorFile(entry) || (!entry.isFolder && animationKindOf(entry.name)))
        this.artworkOf('').stray(entry, `它要放在演员自己的文件夹里：${folder.path}/名字/`);
      else byName.set(nameOf(entry), [...(byName.get(nameOf(entry)) ?? []), entry]);
    }
    for (const [name, entries] of byName) {
      const artwork = this.artworkOf(name);
      const main =
        entries.find((entry) => exports.has(entry)) ??
        entries.find((entry) => !entry.isFolder && declares(kind, entry));
      const [own, ...twins] = entries.filter(({ isFolder }) => isFolder);
      // A folder of images beside particle files serves them, and is no actor.
      const isImages = kind === '粒子特效' && own && !own.badLink && !listed(this.shelf, own).some(isParticleFile);
      const first = main ?? (isImages ? undefined : own);
      const [winner, unnameable] = [this.found.get(artwork.name)?.source, faultOfName(name)];
      if (!first) this.noteMisfits(artwork, kind, entries);
      else if (unnameable) artwork.stray(first, unnameable);
      else if (winner) artwork.clash(artwork.name, first, winner.path);
      else {
        for (const twin of twins) artwork.clash(name, twin, own?.path ?? '');
        if (own?.badLink) artwork.unusable(own, LINK_FAULTS[own.badLink]);
        const loose = [
          ...new Set(entries.flatMap((entry) => (entry.isFolder ? [] : [entry, ...(exports.get(entry) ?? [])]))),
        ];
        const actorPath = `${own?.path ?? `${folder.path}/${name}`}/${ACTOR_FILE}`;
        const holding = { kind, above: [top, folder], folder: own, loose, tempo: this.tempo };
        this.found.set(artwork.name, { artwork, holding, source: { path: first.path, actorPath } });
      }
    }
  }

  private noteMisfits(artwork: Artwork, kind: AssetKind, entries: readonly Entry[]): void {
    for (const entry of kind === '粒子特效' ? [] : entries) {
      const cause = misfitOf(kind, entry);
      if (cause) artwork.stray(entry, cause);
    }
  }

  private add(artwork: Artwork, holding: Holding, source: Source): void {
    const { name } = artwork;
    const { asset, actorFile, spine, animationFiles, effectFiles } = readActor(artwork, holding);
    this.assets.push(withStates(asset, this.characterOf(name)));
    this.sources.set(name, {
      ...source,
      actorPath: actorFile?.path ?? source.actorPath,
      skeletonPath: spine?.path,
      atlasPath: spine?.files[1]?.path,
    });
    const isNew = ({ path }: ExportFile): boolean => !this.exportFiles.some((known) => known.path === path);
    this.exportFiles.push(...(spine?.files.filter(isNew) ?? []));
    this.animationFiles.push(...animationFiles);
    this.effectFiles.push(...effectFiles);
    for (const file of effectFiles) this.noteError(name, file, faultyParticleFile);
    if (actorFile) {
      this.actorFiles.push(actorFile);
      this.noteError(name, actorFile, faultyActorFile);
    }
    for (const file of animationFiles) this.noteError(name, file, faultyAnimationFile);
  }

  private noteError(
    name: string,
    { path, text, problems }: ActorFile | AnimationFile | EffectFile,
    fault: typeof faultyActorFile,
  ): void {
    const error = problems.find(({ severity }) => severity === 'error');
    if (!error) return;
    const line = new LineIndex(text).positionAt(error.start).line + 1;
    this.faults.push({ name, path, problem: fault.at(NO_SPAN, { path, line, message: error.message }) });
  }
}

/** `cast` are the ledger's characters. One that has art of its name is one actor with it. */
export function readLibrary(shelf: Shelf | undefined, cast: readonly Asset[], tempo: Tempo): Library {
  if (!shelf?.top)
    return {
      assets: cast,
      sources: new Map(),
      actorFiles: [],
      animationFiles: [],
      effectFiles: [],
      exportFiles: [],
      faults: [],
    };
  const reader = new LibraryReader(shelf, cast, tempo);
  reader.read(shelf.top);
  const { assets, sources, actorFiles, animationFiles, effectFiles, exportFiles, faults } = reader;
  return {
    assets: [...assets, ...cast.filter(({ name }) => !sources.has(name))],
    sources,
    actorFiles,
    animationFiles,
    effectFiles,
    exportFiles,
    faults,
  };
}
