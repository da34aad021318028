// Spine's texture atlas: pages parted by blank lines, each a name with properties and then its regions likewise.
import { damagedAtlas, missingAtlasPage } from '../diagnostics/spine.js';
import { brief } from '../diagnostics/phrasing.js';
import type { Problem } from '../diagnostics/problem.js';
import type { MediaFile } from '../project/media.js';
import type { Cutting, PageData } from '../rig/data.js';
import type { Span } from '../text/span.js';
import { digestOf } from './digest.js';
import { type ImageSource, NO_CUTTING } from './images.js';
import { MOST_FAULTS } from './place.js';

type Pair = readonly [number, number];

export interface Atlas {
  readonly pages: readonly AtlasPage[];
  readonly stamp: string;
}

/** Its span is its name's. */
export interface AtlasPage extends Span {
  readonly name: string;
  /** As packed. Regions are measured against it, so the image may have been resized since. */
  readonly size?: Pair;
  readonly premultiplied: boolean;
  readonly regions: readonly AtlasRegion[];
}

/** In the page's pixels. Sizes are those before the region was turned. */
export interface AtlasRegion {
  readonly name: string;
  readonly corner: Pair;
  readonly size: Pair;
  /** What trimming took from the left and from the bottom. */
  readonly trimmed: Pair;
  readonly wholeSize: Pair;
  /** Anticlockwise. */
  readonly quarterTurns: number;
}

export type PageFinder = (name: string) => { file: MediaFile; width: number; height: number } | undefined;

interface Line extends Span {
  readonly text: string;
}

interface Entry extends Line {
  readonly followsBlank: boolean;
  /** Each has the text of its value and the span of its whole line. */
  readonly properties: Map<string, Line>;
}

type Complain = (span: Span, cause: string) => void;

const IMAGE_FILE = /\.(png|jpe?g|webp)$/i;
const QUARTER_TURNS = new Map(Object.entries({ false: 0, true: 1, 0: 0, 90: 1, 180: 2, 270: 3, 360: 0 }));

function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  let followsBlank = true;
  for (const { 1: whole = '', index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const line = whole.trim();
    const start = index + whole.length - whole.trimStart().length;
    const span = { start, end: start + line.length };
    const colon = line.indexOf(':');
    if (line === '') followsBlank = true;
    else if (colon >= 0) {
      entries.at(-1)?.properties.set(line.slice(0, colon).trim(), { ...span, text: line.slice(colon + 1).trim() });
    } else {
      entries.push({ ...span, text: line, followsBlank, properties: new Map() });
      followsBlank = false;
    }
  }
  return entries;
}

function pairsIn({ properties }: Entry, key: string, count: number, complain: Complain): Pair[] | undefined {
  const line = properties.get(key);
  if (!line) return undefined;
  const parts = line.text.split(',').map((part) => part.trim());
  // A mesh may reach beyond its image, so only what was trimmed can be negative.
  const isSound = (part: string, i: number): boolean =>
    /^-?\d{1,6}(\.\d+)?$/.test(part) && (Number(part) >= 0 || (key.startsWith('offset') && i < 2));
  if (parts.length !== count * 2 || !parts.every(isSound)) {
    complain(line, `${key} 后面应该是 ${count * 2} 个用英文逗号隔开的像素数，这里却是「${brief(line.text)}」`);
    return Array.from({ length: count }, () => [0, 0]);
  }
  return Array.from({ length: count }, (_, i) => [Number(parts[i * 2]), Number(parts[i * 2 + 1])]);
}

function regionOf(entry: Entry, pageSize: Pair | undefined, complain: Complain): AtlasRegion[] {
  const { text: name, properties } = entry;
  const pairs = (key: string, count: number): Pair[] | undefined => pairsIn(entry, key, count, complain);
  // Before Spine 4 each pair had a line of its own, and other packers still write that.
  const [corner, size] = pairs('bounds', 2) ?? [pairs('xy', 1)?.[0], pairs('size', 1)?.[0]];
  if (!corner || !size) {
    complain(entry, `「${brief(name)}」下面少了 bounds，不知道它在大图的什么位置`);
    return [];
  }
  const [trimmed = [0, 0] as const, whole] = pairs('offsets', 2) ?? [pairs('offset', 1)?.[0], pairs('orig', 1)?.[0]];
  const rotate = properties.get('rotate');
  const quarterTurns = QUARTER_TURNS.get(rotate?.text ?? '0');
  if (quarterTurns === undefined) {
    complain(rotate ?? entry, 'rotate 只能是 0、90、180、270、true 或 false');
    return [];
  }
  const [across, down] = quarterTurns % 2 === 0 ? size : [size[1], size[0]];
  // Where meshes are packed by their outlines, a region's empty edge may hang over the page's.
  if (pageSize && (corner[0] + across / 2 > pageSize[0] || corner[1] + down / 2 > pageSize[1])) {
    complain(properties.get('bounds') ?? entry, `「${brief(name)}」超出了这一页的大小 ${pageSize.join(' × ')}`);
  }
  return [{ name, corner, size, trimmed, wholeSize: whole && whole[0] * whole[1] > 0 ? whole : size, quarterTurns }];
}

/** Editors add and drop blank lines, so those alone do not decide. */
const isPage = ({ text, followsBlank, properties }: Entry): boolean =>
  !properties.has('bounds') && !properties.has('xy') && (followsBlank || IMAGE_FILE.test(text));

function pageOf(entry: Entry, complain: Complain): AtlasPage & { regions: AtlasRegion[] } {
  const { text: name, start, end, properties } = entry;
  const [size] = pairsIn(entry, 'size', 1, complain) ?? [];
  const pma = properties.get('pma');
  if (pma && !/^(true|false)$/.test(pma.text)) complain(pma, 'pma 只能是 true 或 false');
  const premultiplied = pma?.text === 'true';
  return { name, start, end, size: size && size[0] * size[1] > 0 ? size : undefined, premultiplied, regions: [] };
}

/** There is no atlas when there is an error. */
export function readAtlas(text: string): { atlas?: Atlas; problems: Problem[] } {
  const problems: Problem[] = [];
  const complain: Complain = (span, cause) => {
    if (problems.length < MOST_FAULTS) problems.push(damagedAtlas.at(span, { cause }));
  };
  const opening = { start: 0, end: Math.min(1, text.length) };
  if (text.includes('\0')) return { problems: [damagedAtlas.at(opening, { cause: '这不是文字格式的图集' })] };
  const pages: ReturnType<typeof pageOf>[] = [];
  for (const entry of entriesOf(text)) {
    const page = pages.at(-1);
    if (isPage(entry)) pages.push(pageOf(entry, complain));
    else if (page) page.regions.push(...regionOf(entry, page.size, complain));
    else return { problems: [damagedAtlas.at(entry, { cause: '图集的开头少了第一页的图片文件名' })] };
  }
  if (problems.length === 0 && pages.every(({ regions }) => regions.length === 0)) {
    complain(pages[0] ?? opening, '图集里一张小图也没有');
  }
  return problems.length > 0 ? { problems } : { atlas: { pages, stamp: digestOf(text) }, problems };
}

function cut(region: AtlasRegion, page: number, [pageWidth, pageHeight]: Pair): Cutting {
  const { corner, size, trimmed, wholeSize, quarterTurns } = region;
  const [[width, height], [wholeWidth, wholeHeight]] = [size, wholeSize];
  if (width * height === 0) return NO_CUTTING;
  const [left, top] = [trimmed[0], wholeHeight - height - trimmed[1]];
  // Each takes a point of the whole image to pixels from the region's corner on the page.
  const turned: readonly (readonly number[])[] = [
    [wholeWidth, 0, 0, wholeHeight, -left, -top],
    [0, -wholeWidth, wholeHeight, 0, -top, left + width],
    [-wholeWidth, 0, 0, -wholeHeight, left + width, top + height],
    [0, wholeWidth, -wholeHeight, 0, top + height, -left],
  ];
  const shift = [0, 0, 0, 0, ...corner];
  return {
    page,
    map: (turned[quarterTurns] ?? []).map((n, i) => (n + (shift[i] ?? 0)) / (i % 2 === 0 ? pageWidth : pageHeight)),
    kept: [left / wholeWidth, top / wholeHeight, (left + width) / wholeWidth, (top + height) / wholeHeight],
  };
}

/** The regions of a page that is not found are drawn as nothing. `missingPages` tells of it once. */
export function atlasImages(atlas: Atlas, find: PageFinder): ImageSource {
  const pages: PageData[] = [];
  const cuttings = new Map<string, Cutting>();
  const sizes = atlas.pages.map(({ name, size, premultiplied, regions }) => {
    const found = find(name);
    const page = found ? pages.push({ file: found.file, premultiplied }) - 1 : -1;
    const measure = found && (size ?? ([found.width, found.height] as const));
    for (const region of regions) {
      if (!cuttings.has(region.name)) cuttings.set(region.name, measure ? cut(region, page, measure) : NO_CUTTING);
    }
    return measure;
  });
  return { pages, cuttingOf: (path) => cuttings.get(path.trim()), stamp: JSON.stringify([atlas.stamp, pages, sizes]) };
}

/** A warning at the name of each page that is not found. */
export function missingPages({ pages }: Atlas, find: PageFinder): Problem[] {
  return pages.filter(({ name }) => !find(name)).map((page) => missingAtlasPage.at(page, page));
}
