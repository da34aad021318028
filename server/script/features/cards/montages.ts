// What a montage says of itself and of its sections, in scripts and in its own file.
import type { MontageData } from '../../../../core/graph/data.js';
import { passOf, routeOf } from '../../../../core/graph/montage/pass.js';
import type { Asset, AssetAction } from '../../../../core/project/catalogue.js';
import { escapeMarkdown, markdownTable } from '../../../markdown.js';
import { framesIn } from './rigs.js';
import { card, named, nameList, plainNumber, title } from './writing.js';

const MOST_SECTIONS = 12;

export const montageOf = ({ rigging }: Asset, { montage = -1 }: AssetAction): MontageData | undefined =>
  rigging?.animation?.montages[montage];

export const montagesWith = ({ rigging }: Asset, section: string): MontageData[] =>
  rigging?.animation?.montages.filter(({ sections }) => sections.some(({ name }) => name === section)) ?? [];

/** One line, for a list of completions. */
export const montageDetail = (montage: MontageData, fps: number): string =>
  `蒙太奇，${framesIn(passOf(montage), fps)} 帧，${Math.round(1000 * passOf(montage))} 毫秒`;

interface SectionFacts {
  readonly name: string;
  readonly frames: number;
  readonly loops: boolean;
  /** What follows it, as plain text. */
  readonly then: string;
}

/** As they are played, at the montage's rate and in its direction. */
function sectionsOf(montage: MontageData, fps: number): SectionFacts[] {
  const { sections } = routeOf(montage);
  if (montage.sections.length === 0) return [];
  return sections.map(({ name, start, end, next }, index) => ({
    name,
    frames: framesIn((end - start) / (Math.abs(montage.rate) || 1), fps),
    loops: next === index,
    then: next === index ? '循环' : next < 0 ? '结束' : `接【${sections[next]?.name ?? ''}】`,
  }));
}

export function montageCard(asset: Asset, montage: MontageData, fps: number, here?: string): string {
  const { name, slot, rate, blendIn, blendOut, holds, notifies } = montage;
  const sections = sectionsOf(montage, fps);
  const rows = sections.map((each) => [escapeMarkdown(each.name), each.frames, escapeMarkdown(each.then)]);
  const loop = sections.findIndex(({ loops }) => loops);
  const wayOut = sections[loop + Math.sign(rate)];
  const traits = [
    `播在插槽${named(slot)}里。`,
    rate < 0 && '倒着播。',
    Math.abs(rate) !== 1 && `速度是 ${plainNumber(Math.abs(rate))} 倍。`,
    `淡入 ${framesIn(blendIn, fps)} 帧，`,
    holds ? '演完停在最后的姿势。' : `淡出 ${framesIn(blendOut, fps)} 帧。`,
  ];
  return card(
    title(name, `${escapeMarkdown(asset.name)}的蒙太奇`),
    `演一遍是 **${framesIn(passOf(montage), fps)} 帧**（${fps} fps），${Math.round(1000 * passOf(montage))} 毫秒。`,
    rows.length > 0 && markdownTable(['片段', '帧数', '之后'], rows.slice(0, MOST_SECTIONS)),
    rows.length > MOST_SECTIONS && `还有 ${rows.length - MOST_SECTIONS} 个片段没有列出。`,
    loop >= 0 &&
      wayOut &&
      `剧本只等一遍，循环的片段会接着演。要跳出来，写${named(asset.name)}的【片段】变更为${named(wayOut.name)}。`,
    traits.filter(Boolean).join(''),
    notifies.length > 0 && `通知：${nameList([...new Set(notifies.map((each) => each.name))])}`,
    here,
  );
}

/** One line of plain text for each montage that has the section. */
export function sectionLines(montages: readonly MontageData[], name: string, fps: number): string[] {
  return montages.flatMap((montage) =>
    sectionsOf(montage, fps)
      .filter((section) => section.name === name)
      .map(({ frames, then }) => `【${montage.name}】的片段，${frames} 帧，演完${then}`),
  );
}

export function sectionCard(montages: readonly MontageData[], name: string, fps: number, here?: string): string {
  const lines = sectionLines(montages, name, fps);
  return card(title(name, '片段'), ...lines.map((line) => `${escapeMarkdown(line)}。`), here);
}
