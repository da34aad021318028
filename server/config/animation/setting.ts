// A graph, a montage or an actor.json, with the character and the project that give its names their meaning.
import type { Node } from 'jsonc-parser';
import type { URI } from 'langium';
import type { ActorFile } from '../../../core/assets/actor.js';
import type { AnimationFile } from '../../../core/assets/graphs/animation-file.js';
import type { MontageData } from '../../../core/graph/data.js';
import { type JsonFile, readJson } from '../../../core/json/json-file.js';
import type { Asset } from '../../../core/project/catalogue.js';
import type { OpenProject, Projects } from '../../workspace/projects.js';
import type { Config } from '../config-document.js';

export interface Source {
  readonly is: 'graph' | 'montage' | 'actor';
  /** From the project's folder. */
  readonly path: string;
  readonly text: string;
  readonly root?: Node;
  /** The names that the character's files, taken together, give to each kind of thing. */
  readonly known: Partial<AnimationFile['known']>;
}

export interface Setting extends Source {
  readonly project: OpenProject;
  readonly asset: Asset;
  /** What its times in frames are counted in. */
  readonly fps: number;
  readonly lenders?: ActorFile['lenders'];
}

/** `draft` takes the place of the file's text, with what is being typed made sound. */
export function settingOf(projects: Projects, uri: URI, config: Config, draft?: string): Setting | undefined {
  const { is } = config;
  if (is === 'settings' || is === 'ledger' || is === 'particles') return undefined;
  const { text, root } = draft === undefined ? config.file : readJson(draft);
  const shared = { is, text, root, project: projects.of(uri) };
  if (is !== 'actor') {
    const file = projects.animationFileOf(uri, draft);
    return file && { ...shared, path: file.path, asset: file.asset, fps: file.fps, known: file.known };
  }
  const file = projects.actorFileOf(uri, draft);
  if (!file) return undefined;
  const { path, asset, fps, graphs, lenders } = file;
  return { ...shared, path, asset, fps, lenders, known: { graph: graphs } };
}

const trees = new WeakMap<AnimationFile, Source>();

/** The file itself, then the character's other graphs and montages. */
export function familyOf(setting: Setting): Source[] {
  const others = setting.project.library.animationFiles
    .filter(({ asset, path }) => asset.name === setting.asset.name && path !== setting.path)
    .map((file) => {
      const source = trees.get(file) ?? { is: file.is, path: file.path, known: file.known, ...readJson(file.text) };
      trees.set(file, source);
      return source;
    });
  return [setting, ...others];
}

/** What a montage's file has come to, unless it could not be used. */
export const montageIn = ({ asset, path }: Setting): MontageData | undefined =>
  asset.rigging?.animation?.montages.find(({ origin }) => origin.path === path);

/** Whether a file holds nothing yet, or only a pair of braces. */
export const isBlank = ({ text, root, brokenAt }: JsonFile): boolean =>
  root ? /^\{\s*\}$/.test(text.slice(root.offset, root.offset + root.length)) : brokenAt === undefined;
