// What a Langium document holds when it is a JSON file.
import {
  type AstNode,
  type AsyncParser,
  type LangiumDocument,
  type LanguageMetaData,
  type ParseResult,
  type URI,
  UriUtils,
} from 'langium';
import { ACTOR_FORMAT } from '../../core/assets/actor-schema.js';
import { ACTOR_FILE, animationKindOf, isParticleName } from '../../core/assets/file-names.js';
import { ANIMATION_FORMATS } from '../../core/assets/graphs/sheets.js';
import type { Format } from '../../core/json/format.js';
import { type JsonFile, readJson } from '../../core/json/json-file.js';
import { isLedger, type Ledger, mayBeLedger, readLedger } from '../../core/ledger/ledger.js';
import { LEDGER_FORMAT } from '../../core/ledger/schema.js';
import { PARTICLES_FORMAT } from '../../core/particles/reading.js';
import { ASSETS_FOLDER, SETTINGS_FILE, SETTINGS_FORMAT } from '../../core/project/settings.js';

export const CONFIG_LANGUAGE = {
  languageId: 'json',
  fileExtensions: ['.json', '.jsonc'],
  caseInsensitive: false,
  mode: 'production',
} as const satisfies LanguageMetaData;

interface ConfigRoot extends AstNode {
  readonly text: string;
  readonly ledger?: Ledger;
}

/** One of our JSON files. */
export type Config = { readonly file: JsonFile; readonly format: Format } & (
  | { readonly is: 'settings' }
  | { readonly is: 'actor' }
  | { readonly is: 'particles' }
  | { readonly is: 'graph' | 'montage' }
  | { readonly is: 'ledger'; readonly ledger: Ledger }
);

export const isJsonName = (uri: URI): boolean => /\.jsonc?$/i.test(uri.path);
export const isSettingsName = (uri: URI): boolean => UriUtils.basename(uri) === SETTINGS_FILE;

/** Other tools have files of this name too, so it counts only in an actor's folder. */
export function isActorName({ path }: URI): boolean {
  const steps = path.split('/');
  return steps.at(-1)?.toLowerCase() === ACTOR_FILE && steps.at(-4) === ASSETS_FOLDER;
}

/** What a file is that is named like a graph or a montage and lies in an actor's folder, or in one below it. */
export function animationKindAt({ path }: URI): 'graph' | 'montage' | undefined {
  return path.split('/').slice(0, -3).includes(ASSETS_FOLDER) ? animationKindOf(path) : undefined;
}

/** Whether a file lies where a Spine export can, and is named like its skeleton or its atlas. */
export function isExportName({ path }: URI): boolean {
  return /\.(json|atlas)(\.txt)?$/i.test(path) && path.split('/').slice(0, -2).includes(ASSETS_FOLDER);
}

export function ledgerIn(text: string): Ledger | undefined {
  const file = mayBeLedger(text) ? readJson(text) : undefined;
  return file && isLedger(file) ? readLedger(file) : undefined;
}

/** An editor sends every JSON file that is opened. Those of other tools are not even parsed. */
export class ConfigParser implements AsyncParser {
  parse<T extends AstNode>(text: string): Promise<ParseResult<T>> {
    const root: ConfigRoot = { $type: 'Config', text, ledger: ledgerIn(text) };
    return Promise.resolve({ value: root as AstNode as T, lexerErrors: [], parserErrors: [] });
  }
}

/** Undefined for a script, and for a JSON file that is not ours. */
export function configOf({ uri, parseResult: { value } }: LangiumDocument): Config | undefined {
  if (value.$type !== 'Config') return undefined;
  const { text, ledger } = value as ConfigRoot;
  if (isSettingsName(uri)) return { is: 'settings', file: readJson(text), format: SETTINGS_FORMAT };
  if (isActorName(uri)) return { is: 'actor', file: readJson(text), format: ACTOR_FORMAT };
  if (isParticleName(uri.path)) return { is: 'particles', file: readJson(text), format: PARTICLES_FORMAT };
  const is = animationKindAt(uri);
  if (is) return { is, file: readJson(text), format: ANIMATION_FORMATS[is] };
  return ledger && { is: 'ledger', file: ledger.file, format: LEDGER_FORMAT, ledger };
}
