// An actor's children and forms, as completion and hover in its actor.json tell of them.
import type { Art, Asset, AssetChild, AssetForm } from '../../core/project/catalogue.js';
import { cleanName } from '../../core/text/spelling.js';
import { escapeMarkdown } from '../markdown.js';

export interface NameOffer {
  readonly value: string | false;
  readonly detail?: string;
  readonly start?: unknown;
}

export const childNamed = ({ children }: Asset, name: unknown): AssetChild | undefined =>
  children.find((child) => [child.name, child.alias].includes(cleanName(String(name))));

/** A cut-out's root has none. */
export const boneName = ({ children }: Asset, bone: number): string | undefined =>
  children.find((child) => child.bone === bone)?.name;

/** The names of a child and of those that it hangs from, the nearest first. */
export function lineOf(asset: Asset, child: AssetChild | undefined): string[] {
  return child
    ? [child.name, ...lineOf(asset, child.parent === undefined ? undefined : childNamed(asset, child.parent))]
    : [];
}

export function aboutArt(art: Art | undefined): string {
  if (!art) return '';
  const { x, y, width, height } = art.box;
  const frames = art.is === 'sequence' ? art.files.length : art.is === 'gif' ? art.delaysMs.length : undefined;
  const length = art.is === 'video' ? `，${(art.durationMs / 1000).toFixed(2)} 秒` : frames ? `，${frames} 帧` : '';
  return `${width}×${height} 像素${length}，轴心在图上的 (${0 - x}, ${0 - y})。`;
}

export function aboutChild(asset: Asset, child: AssetChild | undefined): string[] {
  if (!child) return [];
  const line = [asset.name, ...lineOf(asset, child).reverse()].map(escapeMarkdown).join(' → ');
  return [
    `**${child.kind}** ${line}`,
    child.alias === undefined ? '' : `在骨架里叫 ${escapeMarkdown(child.alias)}。`,
    aboutArt(child.art),
    escapeMarkdown(`剧本里写【${asset.name}】的【${child.name}】。`),
  ];
}

function aboutSkin({ rigging }: Asset, { skin = -1, box }: AssetForm): string {
  const worn = rigging?.rig.skins[skin];
  const size = box.width > 0 ? `${Math.round(box.width)}×${Math.round(box.height)} 像素` : '平时什么也不显示';
  return worn ? `**皮肤** ${escapeMarkdown(worn.name)}：${worn.entries.length} 个附件，${size}。` : '';
}

export function aboutForm(asset: Asset, name: unknown): string[] {
  const form = asset.forms.find((one) => [one.name, one.aliasOf].includes(cleanName(String(name))));
  if (!form) return [];
  const changed = Object.keys(form.poses ?? {}).map(escapeMarkdown);
  return [
    form.skin === undefined ? aboutArt(form.art) : aboutSkin(asset, form),
    changed.length > 0 ? `改变的部件：${changed.join('、')}。` : '',
    escapeMarkdown(`剧本里写【${asset.name}】变换为【${form.name}】。`),
  ];
}
