import { type URI, UriUtils } from 'langium';
import { readJson } from '../../core/json/json-file.js';
import type { Ledger } from '../../core/ledger/ledger.js';
import { readVisualSpec, type VisualSpec } from '../../core/ledger/visual-spec.js';
import { assembleProject, type LedgerFile, type Project } from '../../core/project/project.js';
import { type AnimationTarget, readSettings, SETTINGS_FILE } from '../../core/project/settings.js';
import { isSettingsName, ledgerIn } from '../config/config-document.js';
import type { ProjectFiles } from './project-files.js';
import { foldersUpFrom, jsonFilesIn, likelyRoots, type Root, rootOf } from './project-layout.js';

export interface OpenProject extends Project {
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

/** Gives each file its project. One is read when it is first asked for, and again after any change to its files. */
export class Projects {
  private readonly byRoot = new Map<string, OpenProject>();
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
        animationTarget: 'nothing',
        fingerprint: String(this.strict),
      };
    if (this.version !== this.files.version) this.byRoot.clear();
    this.version = this.files.version;
    const root = rootOf(this.files, file);
    const project = this.byRoot.get(root.uri.toString()) ?? this.read(root);
    this.byRoot.set(root.uri.toString(), project);
    return project;
  }

  /** Whether a JSON file can be part of a project. No project is read for the sake of another tool's file. */
  concerns(file: URI): boolean {
    return isSettingsName(file) || !!this.files.read(file, ledgerIn) || !!this.files.read(file, mentionsTokens);
  }

  /** The visual spec that the ledger in a file names. */
  specOf(file: URI, ledger: Ledger): VisualSpec | undefined {
    const uri = this.specUriOf(file, ledger);
    return uri && this.files.read(uri, readVisualSpec);
  }

  /** Equal for as long as nothing that a file's build depends on has changed. */
  fingerprintOf(file: URI, isScript: boolean): string {
    if (isScript || isSettingsName(file)) return this.of(file).fingerprint;
    const ledger = this.files.read(file, ledgerIn);
    if (!ledger) return '';
    const spec = this.specUriOf(file, ledger);
    return JSON.stringify([this.of(file).fingerprint, spec && this.files.read(spec, asText)]);
  }

  private specUriOf(file: URI, { specRef }: Ledger): URI | undefined {
    const { root } = this.of(file);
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
    return {
      ...assembleProject(this.strict ? { ...settings, strict: true } : settings, ledgers, named),
      root,
      settingsUri: this.files.isFile(settingsUri) ? settingsUri : undefined,
      animationTarget,
      fingerprint: JSON.stringify([root.uri.path, this.strict, file?.text, animationTarget, texts]),
    };
  }
}
