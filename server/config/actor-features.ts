// What completion and hover know of an actor.json beyond its schema: files, parts and forms.
import type { JSONPath, Node } from 'jsonc-parser';
import type { ActorFile } from '../../core/assets/actor.js';
import { SECTIONS } from '../../core/assets/parts.js';
import type { Art, Asset, AssetChild } from '../../core/project/catalogue.js';
import { cleanName } from '../../core/text/spelling.js';
import { escapeMarkdown } from '../markdown.js';

export interface NameOffer {
  readonly value: string;
  readonly detail?: string;
  readonly start?: unknown;
}

const childNamed = ({ children }: Asset, name: unknown): AssetChild | undefined =>
  children.find((child) => child.name === cleanName(String(name)));

/** The names of a child and of those that it hangs from, the nearest first. */
function lineOf(asset: Asset, child: AssetChild | undefined): string[] {
  return child
    ? [child.name, ...lineOf(asset, child.parent === undefined ? undefined : childNamed(asset, child.parent))]
    : [];
}

const formOffers = ({ forms }: Asset, start?: unknown): NameOffer[] =>
  forms.map(({ name }) => ({ value: name, detail: '形态', start }));

/** The keys of an object whose keys are the writer's own names. */
export function actorKeys({ asset }: ActorFile, path: JSONPath): NameOffer[] {
  if (path[0] === 'poses' && path.length === 2)
    return asset.children.map(({ name, kind }) => ({ value: name, detail: kind, start: {} }));
  if (path.length !== 1) return [];
  return path[0] === 'poses' ? formOffers(asset, {}) : path[0] === 'pivots' ? formOffers(asset, '下') : [];
}

export function actorValues({ asset, pictures }: ActorFile, path: JSONPath): NameOffer[] {
  const isInPart = path.length === 3 && SECTIONS.has(String(path[0]));
  if (path.length === 1 && path[0] === 'defaultForm') return formOffers(asset);
  if (path.at(-1) === 'file' && (isInPart || (path[0] === 'poses' && path.length === 4)))
    return pictures.map((value) => ({ value, detail: '图' }));
  if (!isInPart || path[2] !== 'parent') return [];
  const own = cleanName(String(path[1]));
  return asset.children
    .filter((child) => !lineOf(asset, child).includes(own))
    .map(({ name, kind }) => ({ value: name, detail: kind }));
}

function aboutArt(art: Art | undefined): string {
  if (!art) return '';
  const { x, y, width, height } = art.box;
  const frames = art.is === 'sequence' ? art.files.length : art.is === 'gif' ? art.delaysMs.length : undefined;
  const length = art.is === 'video' ? `，${(art.durationMs / 1000).toFixed(2)} 秒` : frames ? `，${frames} 帧` : '';
  return `${width}×${height} 像素${length}，轴心在图上的 (${0 - x}, ${0 - y})。`;
}

function aboutChild(asset: Asset, child: AssetChild | undefined): string[] {
  if (!child) return [];
  const line = [asset.name, ...lineOf(asset, child).reverse()].map(escapeMarkdown).join(' → ');
  return [
    `**${child.kind}** ${line}`,
    aboutArt(child.art),
    escapeMarkdown(`剧本里写【${asset.name}】的【${child.name}】。`),
  ];
}

function aboutForm(asset: Asset, name: unknown): string[] {
  const form = asset.forms.find((one) => one.name === cleanName(String(name)));
  if (!form) return [];
  const changed = Object.keys(form.poses ?? {}).map(escapeMarkdown);
  return [
    aboutArt(form.art),
    changed.length > 0 ? `改变的部件：${changed.join('、')}。` : '',
    escapeMarkdown(`剧本里写【${asset.name}】变换为【${form.name}】。`),
  ];
}

/** `told` is what the schema says of the key, and `node` is the key or value under the pointer. */
export function aboutActor({ asset }: ActorFile, path: JSONPath, node: Node, told: string): string[] {
  const [section, name, key] = path;
  const isOfForm = section === 'poses' || section === 'pivots';
  const isValue = node.parent?.children?.[0] !== node;
  if (section === 'defaultForm' && isValue) return [told, ...aboutForm(asset, node.value)];
  if (isOfForm && path.length === 2) return [told, ...aboutForm(asset, name)];
  if (section === 'poses' && path.length === 3) return aboutChild(asset, childNamed(asset, key));
  if (section === 'poses' && path[3] === 'file') {
    const form = asset.forms.find((one) => one.name === cleanName(String(name)));
    return [told, aboutArt(form?.poses?.[cleanName(String(key))]?.art)];
  }
  if (!SECTIONS.has(String(section)) || name === undefined) return [told];
  const child = childNamed(asset, name);
  if (key === undefined) return aboutChild(asset, child);
  if (key === 'parent' && isValue) return aboutChild(asset, childNamed(asset, node.value));
  return [told, key === 'file' || key === 'pivot' ? aboutArt(child?.art) : ''];
}
