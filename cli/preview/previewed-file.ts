import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { JSONPath } from 'jsonc-parser';
import { type Disposable, type LangiumDocument, URI } from 'langium';
import { DiagnosticSeverity } from 'vscode-languageserver';
import type { Film } from '../../core/film/film.js';
import { filesOf, filesOfAsset } from '../../core/images/film-files.js';
import type { CharactersPreview } from '../../core/panel/character/preview.js';
import { originsOf, spanWithin } from '../../core/panel/graph/origins.js';
import type { Note, ToPanel, Wants } from '../../core/panel/messages.js';
import type { ScriptPreview } from '../../core/panel/preview.js';
import type { MediaFile } from '../../core/project/catalogue.js';
import { mixOf } from '../../core/sound/mix.js';
import { LineIndex } from '../../core/text/line-index.js';
import { Batch } from '../../server/batch.js';
import { projectFile } from '../project-file.js';

const MOST_PROBLEMS = 200;
const FOLDER = '/project';
/** A particle effect's images, which need not lie in a project. */
const EFFECT_FOLDER = '/effect';

interface Listed {
  readonly root: string;
  readonly paths: ReadonlySet<string>;
}

const placeOf = ({ uri }: LangiumDocument, line: number): string => `${path.basename(uri.fsPath)}:${line + 1}`;

/** Every sound of a notify counts, as a pinned parameter can set off one that the film never does. */
function soundsOf(film: Film): MediaFile[] {
  const responses = [film, ...film.insets]
    .flatMap(({ assets }) => assets)
    .flatMap(({ rigging }) => rigging?.animation?.responses ?? []);
  return [...mixOf(film, () => []), ...responses.flatMap(({ sound }) => sound ?? [])].map(({ file }) => file);
}

/** Answers a browser's panel about one script, config, effect or character, as the disk has it now. */
export class PreviewedFile {
  private readonly batch = new Batch();
  /** The files of the film that the panel was given last. */
  private listed?: Listed;

  private effect?: Listed;

  /** The graphs and montages of that film. */
  private quotable: ReadonlySet<string> = new Set();

  /** The files of the characters that panels have asked for, by name. */
  private readonly characters = new Map<string, Listed>();

  constructor(private readonly file: string) {}

  /** Calls back when the file, or anything that it depends on, has been saved and built. */
  watch(onBuilt: () => void): Disposable {
    return this.batch.watch(onBuilt);
  }

  async subject(wants?: Wants): Promise<ToPanel> {
    const name = path.basename(this.file);
    const script = (await this.batch.scriptPreview(this.file, wants)) ?? undefined;
    const ledgers = await this.batch.ledgerPreviews(this.file);
    const characters = (await this.batch.charactersPreview(this.file, wants)) ?? undefined;
    if (!existsSync(this.file)) return { type: 'failed', reason: `找不到 ${name}。` };
    const uri = URI.file(this.file).toString();
    const read = await this.batch.particlesPreview(this.file);
    if (read) {
      const paths = new Set(Object.values(read.images).map(({ file }) => file.path));
      this.effect = { root: URI.parse(read.root).fsPath, paths };
      this.listCharacter(characters);
      const particles = { ...read, folder: EFFECT_FOLDER };
      return { type: 'show', subject: { uri, name, ledgers: [], characters, folder: FOLDER, particles } };
    }
    if (!script && ledgers.length === 0 && characters?.own === undefined)
      return { type: 'failed', reason: `${name} 读不出剧本或动画配置。` };
    this.list(script);
    this.listCharacter(characters);
    return {
      type: 'show',
      subject: { uri, name, script, ledgers, characters, folder: FOLDER },
    };
  }

  /** The file on disk that an address stands for, if the film or a character on show lists it. */
  async fileAt(pathname: string): Promise<string | undefined> {
    const folder = [FOLDER, EFFECT_FOLDER].find((each) => pathname.startsWith(`${each}/`));
    if (folder === undefined) return undefined;
    try {
      const file = decodeURIComponent(pathname.slice(folder.length + 1));
      const lists = folder === FOLDER ? [this.listed, ...this.characters.values()] : [this.effect];
      const listed = lists.find((each) => each?.paths.has(file));
      return listed && (await projectFile(listed.root, file));
    } catch {
      return undefined;
    }
  }

  /** One line of the file or of one of its ledgers. No other file is read. */
  async line(uri: string, line: number): Promise<ToPanel | undefined> {
    const isOwn =
      uri === URI.file(this.file).toString() ||
      (await this.batch.ledgerPreviews(this.file)).some((ledger) => ledger.uri === uri);
    if (!isOwn) return undefined;
    const document = await this.batch.open(URI.parse(uri).fsPath);
    const lines = new LineIndex(document.textDocument.getText());
    if (!Number.isInteger(line) || line < 0 || line >= lines.lineCount) return undefined;
    return { type: 'notes', notes: [{ place: placeOf(document, line), text: lines.textOf(line).trim() }] };
  }

  /** The line at an offset in one of the film's graphs or montages. No other file is read. */
  async origin(file: string, start: number, within: JSONPath): Promise<ToPanel | undefined> {
    if (!this.listed || !this.quotable.has(file) || !Number.isInteger(start) || start < 0) return undefined;
    const text = new TextDecoder().decode(await readFile(await projectFile(this.listed.root, file)));
    const lines = new LineIndex(text);
    const { line } = lines.positionAt(spanWithin(text, { start, end: start }, within).start);
    return { type: 'notes', notes: [{ place: `${path.basename(file)}:${line + 1}`, text: lines.textOf(line).trim() }] };
  }

  async problems(): Promise<ToPanel> {
    const document = await this.batch.open(this.file);
    const notes = (document.diagnostics ?? [])
      .filter(({ severity = DiagnosticSeverity.Error }) => severity <= DiagnosticSeverity.Warning)
      .slice(0, MOST_PROBLEMS)
      .map(({ range, message, severity }): Note => ({
        place: placeOf(document, range.start.line),
        text: message,
        severity: severity === DiagnosticSeverity.Warning ? 'warning' : 'error',
      }));
    return { type: 'notes', notes };
  }

  private listCharacter(characters: CharactersPreview | undefined): void {
    const asset = characters?.wanted?.asset;
    if (!characters || !asset?.rigging) return;
    const paths = new Set(filesOfAsset(asset).map((file) => file.path));
    this.characters.set(asset.name, { root: URI.parse(characters.root).fsPath, paths });
  }

  private list(script: ScriptPreview | undefined): void {
    // Where errors leave nothing to play, the panel goes on with the film before.
    if (script && script.errors > 0 && script.film.clips.length === 0) return;
    this.quotable = new Set(script && originsOf(script.film).map((origin) => origin.path));
    if (script?.root === undefined) this.listed = undefined;
    else
      this.listed = {
        root: URI.parse(script.root).fsPath,
        paths: new Set([...filesOf(script.film), ...soundsOf(script.film)].map((file) => file.path)),
      };
  }
}
