import { createHash } from 'node:crypto';
import { URI, UriUtils } from 'langium';
import type { ActorFile } from '../../core/assets/actor.js';
import { isParticleName } from '../../core/assets/file-names.js';
import type { AnimationFile } from '../../core/assets/graphs/animation-file.js';
import type { Library } from '../../core/assets/library.js';
import { type EffectFile, readEffectFile } from '../../core/assets/particles/effect-file.js';
import { ImageFolder } from '../../core/assets/particles/image-folder.js';
import type { ExportFile } from '../../core/assets/spine/pictures.js';
import { trailTo } from '../../core/assets/written-path.js';
import type { Problem } from '../../core/diagnostics/problem.js';
import { readJson } from '../../core/json/json-file.js';
import { RealLengths } from '../../core/ledger/clips.js';
import type { Ledger } from '../../core/ledger/ledger.js';
import { readVisualSpec, type VisualSpec } from '../../core/ledger/visual-spec.js';
import { actorsOf, assembleProject, type LedgerFile, type Project } from '../../core/project/project.js';
import { type AnimationTarget, readSettings, SETTINGS_FILE } from '../../core/project/settings.js';
import { RECORDINGS_FOLDER } from '../../core/speech/recording-name.js';
import { DiskShelf } from '../assets/disk-shelf.js';
import { Probes } from '../assets/probes.js';
import { isActorName, isExportName, isSettingsName, ledgerIn } from '../config/config-document.js';
import type { ProjectFiles } from './project-files.js';
import { foldersUpFrom, jsonFilesIn, likelyRoots, type Root, rootOf } from './project-layout.js';

/** Where an asset lies on disk. */
export interface AssetPlace {
  /** Its file or its folder. */
  readonly uri: URI;
  /** Its actor.json, which need not exist yet, nor the folder that it belongs in. */
  readonly actorUri: URI;
  /** What is wrong with its files. They have no span. */
  readonly problems: readonly Problem[];
}

export interface OpenProject extends Project {
  /** By the asset's name. A character that only the ledger has is not here. */
  readonly places: ReadonlyMap<string, AssetPlace>;
  /** Left out for a document that has no place on disk. */
  readonly root?: Root;
  /** Its juben.json, if it has one. */
  readonly settingsUri?: URI;
  readonly animationTarget: AnimationTarget;
  /** Equal for two readings of a project that no build can tell apart. */
  readonly fingerprint: string;
}

/** Paths in configs are often written on Windows. */
const resolve = (folder: URI, path: string): URI => UriUtils.resolvePath(folder, path.trim().replaceAll('\\', '/'));

const asText = (text: string): string => text;
const mentionsTokens = (text: string): boolean => text.includes('"tokens"');

function placesIn(root: URI, { sources, faults }: Library): Map<string, AssetPlace> {
  return new Map(
    [...sources].map(([name, { path, actorPath }]) => {
      const problems = faults.filter((fault) => fault.name === name).map(({ problem }) => problem);
      return [name, { uri: UriUtils.joinPath(root, path), actorUri: UriUtils.joinPath(root, actorPath), problems }];
    }),
  );
}

/** A rig can be a megabyte, and its key stands for all of it. */
const abridged = (name: string, value: unknown): unknown =>
  name === 'rig' && typeof value === 'object' && value !== null && 'key' in value ? value.key : value;

const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value, abridged)).digest('base64');

/** Gives each file its project. One is read when it is first asked for, and again after any change to its files. */
export class Projects {
  private readonly byRoot = new Map<string, OpenProject>();
  /** The particle files that are no asset's, by their path. */
  private readonly looseEffects = new WeakMap<OpenProject, Map<string, EffectFile | undefined>>();
  private readonly probes = new Probes();
  private version = -1;

  /** `strict` turns strict mode on, whatever a project says. */
  constructor(
    private readonly files: ProjectFiles,
    private strict: boolean,
  ) {}

  /** Says whether that changed anything. The next build then checks every script again. */
  setStrict(strict: boolean): boolean {
    if (strict === this.strict) return false;
    this.strict = strict;
    this.byRoot.clear();
    return true;
  }

  of(file: URI): OpenProject {
    if (file.scheme !== 'file')
      return {
        ...assembleProject({ strict: this.strict }, []),
        places: new Map(),
        animationTarget: 'nothing',
        fingerprint: String(this.strict),
      };
    const version = this.files.version + this.probes.version;
    if (this.version !== version) this.byRoot.clear();
    this.version = version;
    const root = rootOf(this.files, file);
    const project = this.byRoot.get(root.uri.toString()) ?? this.read(root);
    this.byRoot.set(root.uri.toString(), project);
    return project;
  }

  /** Set while media files are being read. Until it ends, their forms are stand-ins in the projects that `of` gives. */
  get pending(): Promise<void> | undefined {
    return this.probes.pending;
  }

  /** What its project makes of an actor.json, or would if it had this text. Undefined for one that belongs to no actor. */
  actorFileOf(file: URI, text?: string): ActorFile | undefined {
    const { root, library } = this.of(file);
    const read = root && library.actorFiles.find(({ path }) => file.path.endsWith(`/${path}`));
    return read && text !== undefined ? read.withText(text) : read;
  }

  /** The same for a graph or a montage. */
  animationFileOf(file: URI, text?: string): AnimationFile | undefined {
    const read = this.of(file).library.animationFiles.find(({ path }) => file.path.endsWith(`/${path}`));
    return read && text !== undefined ? read.withText(text) : read;
  }

  /** What is made of a particle file, wherever it lies. */
  particleFileOf(file: URI): EffectFile | undefined {
    const project = isParticleName(file.path) ? this.of(file) : undefined;
    if (!project?.root) return undefined;
    const path = UriUtils.relative(project.root.uri, file);
    const known = this.looseEffects.get(project) ?? new Map<string, EffectFile | undefined>();
    this.looseEffects.set(project, known);
    const owned = project.library.effectFiles.find((one) => one.path === path);
    if (!known.has(path)) known.set(path, owned ?? this.readEffect(project.root, project.library, path));
    return known.get(path);
  }

  /** What its project makes of a Spine skeleton or atlas. Undefined for a file that no actor uses. */
  exportFileOf(file: URI): ExportFile | undefined {
    if (!isExportName(file)) return undefined;
    return this.of(file).library.exportFiles.find(({ path }) => file.path.endsWith(`/${path}`));
  }

  /** Whether a JSON file can be part of a project. No project is read for the sake of another tool's file. */
  concerns(file: URI): boolean {
    return (
      isSettingsName(file) ||
      isActorName(file) ||
      isExportName(file) ||
      isParticleName(file.path) ||
      !!this.files.read(file, ledgerIn) ||
      !!this.files.read(file, mentionsTokens)
    );
  }

  /** The visual spec that the ledger in a file names. */
  specOf(file: URI, ledger: Ledger): VisualSpec | undefined {
    return this.specIn(this.of(file).root, file, ledger);
  }

  /** How long the clips are that play the states of the ledger in a file. */
  realLengthsOf(file: URI, ledger: Ledger): RealLengths {
    return new RealLengths(ledger, actorsOf(this.of(file), file.toString()));
  }

  /** Equal for as long as nothing that a file's build depends on has changed. */
  fingerprintOf(file: URI, isScript: boolean): string {
    if (isScript || isSettingsName(file) || isActorName(file)) return this.of(file).fingerprint;
    if (isParticleName(file.path))
      return digestOf([
        this.of(file).fingerprint,
        this.particleFileOf(file)?.file,
        this.particleFileOf(file)?.problems,
      ]);
    const ledger = this.files.read(file, ledgerIn);
    if (!ledger) return isExportName(file) ? this.of(file).fingerprint : '';
    const spec = this.specUriOf(this.of(file).root, file, ledger);
    return JSON.stringify([this.of(file).fingerprint, spec && this.files.read(spec, asText)]);
  }

  private readEffect(root: Root, { assets }: Library, path: string): EffectFile | undefined {
    const shelf = new DiskShelf(this.files, this.probes, root.uri, '');
    const json = shelf.readJson({ name: path, path, isFolder: false });
    if (!json || !shelf.top) return undefined;
    const trail = trailTo(shelf, [shelf.top], path.slice(0, path.lastIndexOf('/') + 1));
    const folder = new ImageFolder(shelf, typeof trail === 'string' ? [shelf.top] : trail);
    const names = assets.map(({ name }) => name);
    return readEffectFile(path, json, folder, { names, find: (name) => assets[names.indexOf(name)] });
  }

  private specIn(root: Root | undefined, file: URI, ledger: Ledger): VisualSpec | undefined {
    const uri = this.specUriOf(root, file, ledger);
    return uri && this.files.read(uri, readVisualSpec);
  }

  private specUriOf(root: Root | undefined, file: URI, { specRef }: Ledger): URI | undefined {
    if (!root || specRef === undefined) return undefined;
    const own = UriUtils.dirname(file);
    const folders = root.marked
      ? foldersUpFrom(own).filter((folder) => UriUtils.contains(root.uri, folder))
      : likelyRoots(own);
    return folders.map((folder) => resolve(folder, specRef)).find((uri) => this.files.isFile(uri));
  }

  private read(root: Root): OpenProject {
    const settingsUri = UriUtils.joinPath(root.uri, SETTINGS_FILE);
    const file = this.files.read(settingsUri, readJson);
    const settings = file ? readSettings(file) : {};
    const namedUri = settings.animation === undefined ? undefined : resolve(root.uri, settings.animation);
    const found = jsonFilesIn(this.files, root);
    const uris = namedUri && !found.some((uri) => UriUtils.equals(uri, namedUri)) ? [namedUri, ...found] : found;
    const ledgers = uris.flatMap((uri): LedgerFile[] => {
      const ledger = this.files.read(uri, ledgerIn);
      return ledger ? [{ uri: uri.toString(), path: UriUtils.relative(root.uri, uri), ledger }] : [];
    });
    const named = ledgers.find(({ uri }) => UriUtils.equals(uri, namedUri));
    const animationTarget = named ? 'ledger' : namedUri && this.files.isFile(namedUri) ? 'other file' : 'nothing';
    const texts = ledgers.map(({ uri, ledger }) => [uri, ledger.file.text]);
    const shelf = new DiskShelf(this.files, this.probes, root.uri);
    const recorded = new DiskShelf(this.files, this.probes, root.uri, RECORDINGS_FOLDER);
    const project = assembleProject(
      this.strict ? { ...settings, strict: true } : settings,
      ledgers,
      named,
      shelf,
      recorded,
      ({ uri, ledger }) => this.specIn(root, URI.parse(uri), ledger),
    );
    const { recordings, generated } = project.catalogue.dubbing;
    const speech = [generated, ...recordings.values()].map((takes) => [...takes.values()]);
    const { assets, faults, actorFiles, animationFiles, effectFiles, exportFiles, sources } = project.library;
    const art = [
      assets,
      faults,
      [...actorFiles, ...animationFiles, ...effectFiles, ...exportFiles].map(({ problems }) => problems),
      [...sources],
    ];
    return {
      ...project,
      places: placesIn(root.uri, project.library),
      root,
      settingsUri: this.files.isFile(settingsUri) ? settingsUri : undefined,
      animationTarget,
      fingerprint: digestOf([root.uri.path, this.strict, file?.text, animationTarget, texts, art, speech]),
    };
  }
}
