// Spine 4.2's JSON export as a rig.
import { getNodeValue, type Node, parseTree } from 'jsonc-parser';
import type { Problem } from '../diagnostics/problem.js';
import { binarySkeleton, missingSpineImage, spineVersion } from '../diagnostics/spine.js';
import { readJson } from '../json/json-file.js';
import { nodeAt, spanOf } from '../json/tree.js';
import type { Cutting, RigData } from '../rig/data.js';
import type { Span } from '../text/span.js';
import { clipAt } from './animation.js';
import { readBones } from './bones.js';
import { readConstraints } from './constraints.js';
import { digestOf } from './digest.js';
import { readEvents } from './events.js';
import { type ImageSource, NO_CUTTING } from './images.js';
import { Damage, type Fault, MOST_FAULTS, Place } from './place.js';
import { Skins } from './skins.js';
import { Slots } from './slots.js';

/** The header is first in an export, and short. */
const HEADER_LENGTH = 4096;

/** True for a skeleton of any version, also a damaged one, so that it gets its message. */
export function isSkeletonText(text: string): boolean {
  if (/"skeleton"\s*:\s*\{[^{}]*"(spine|hash)"\s*:/.test(text.slice(0, HEADER_LENGTH)) || isBinary(text)) return true;
  return /"bones"\s*:\s*\[/.test(text) && /"(slots|skins)"\s*:\s*\[|"skeleton"\s*:\s*\{/.test(text);
}

/** Where the editor had the loose images, as the artist's machine spelt it. */
export function imagesFolderOf(text: string): string | undefined {
  const header = /"skeleton"\s*:\s*(\{(?:"(?:\\.|[^"\\]){0,1000}"|[^"{}[\]]){0,4096})/.exec(text)?.[1];
  const folder: unknown = nodeAt(parseTree(`${header ?? '{'}}`), 'images')?.value;
  return typeof folder === 'string' && folder !== '' ? folder : undefined;
}

/** A binary export opens with a hash and then its version, after a byte that gives the version's length. */
const isBinary = (text: string): boolean => /^[^"]{0,40}[^\P{Cc}\t\n\r][2-9]\.\d\.\d/su.test(text.slice(0, 64));

function checkVersion(place: Place): void {
  const version = place.text('4.2');
  const [, major, minor] = /^(\d+)\.(\d+)/.exec(version) ?? place.expect('一个版本号，如 "4.2.43"');
  const age = Number(major) - 4 || Number(minor) - 2;
  if (age !== 0) place.report((span) => spineVersion.at(span, { version, isNewer: age > 0 }));
}

function rigAt(root: Place, cuttingOf: (path: string, at: Place) => Cutting): Omit<RigData, 'key' | 'pages'> {
  checkVersion(root.at('skeleton').at('spine'));
  const bones = readBones(root.at('bones'));
  const slots = new Slots(root.at('slots'), bones);
  const constraints = readConstraints(root, bones, slots);
  const skins = new Skins(root.at('skins'), { bones, slots, cuttingOf }, constraints);
  const setup = { bones, slots, constraints, skins, events: readEvents(root.at('events')) };
  const clips = Place.each(root.at('animations').members(), (place) => clipAt(place, setup));
  return {
    bones: bones.list,
    slots: slots.list,
    attachments: skins.attachments,
    skins: skins.list,
    defaultSkin: skins.defaultSkin,
    constraints: constraints.list,
    clips,
    curves: [],
    referenceScale: root.at('skeleton').at('referenceScale').positive(100),
  };
}

/** A list or an object can run for pages, so its key or its opening bracket stands for it. */
function spanAt(root: Node | undefined, { path, atKey }: Fault): Span {
  let node = root;
  let depth = 0;
  for (const step of path) {
    const inner = nodeAt(node, step);
    if (!inner) break;
    [node, depth] = [inner, depth + 1];
  }
  if (!node) return { start: 0, end: 0 };
  if (!node.children && !(atKey && depth === path.length)) return spanOf(node);
  const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
  return key ? spanOf(key) : { start: node.offset, end: node.offset + 1 };
}

function problemsOf(text: string, faults: readonly Fault[]): Problem[] {
  if (faults.length === 0) return [];
  const { root } = readJson(text);
  const problems = faults.map((fault) => fault.word(spanAt(root, fault)));
  // Linked meshes that share a damaged source each come upon its fault.
  const distinct = new Map(problems.map((problem) => [`${problem.start}/${problem.message}`, problem]));
  return [...distinct.values()].sort((a, b) => a.start - b.start);
}

/** The slower parser tells where a syntax error is, and lets comments and trailing commas pass. */
function parse(text: string): { value: unknown } | { errors: Problem[] } {
  try {
    return { value: JSON.parse(text.replace(/^\uFEFF/, '')) };
  } catch {
    if (isBinary(text)) return { errors: [binarySkeleton.at({ start: 0, end: 1 }, {})] };
    const { root, problems } = readJson(text);
    const errors = problems.filter(({ severity }) => severity === 'error').slice(0, MOST_FAULTS);
    return errors.length > 0 ? { errors } : { value: root && getNodeValue(root) };
  }
}

/** Each image is told of once, at the first attachment that needs it. The last warning counts the rest. */
function imageFaults(missing: ReadonlyMap<string, Place>): Fault[] {
  return [...missing].slice(0, MOST_FAULTS).map(([path, place], i): Fault => {
    const more = i === MOST_FAULTS - 1 ? missing.size - MOST_FAULTS : 0;
    return { path: place.path, atKey: true, word: (span) => missingSpineImage.at(span, { path, more }) };
  });
}

/** There is no rig when there is an error. */
export function readSkeleton(text: string, images: ImageSource): { rig?: RigData; problems: Problem[] } {
  const parsed = parse(text);
  if ('errors' in parsed) return { problems: parsed.errors };
  const faults: Fault[] = [];
  const missing = new Map<string, Place>();
  const cuttingOf = (path: string, attachment: Place): Cutting => {
    const cutting = images.cuttingOf(path);
    if (!cutting && !missing.has(path)) missing.set(path, attachment);
    return cutting ?? NO_CUTTING;
  };
  try {
    const rig = rigAt(new Place(parsed.value, faults), cuttingOf);
    return {
      rig: { key: digestOf(`${images.stamp}\n${text}`), ...rig, pages: [...images.pages] },
      problems: problemsOf(text, imageFaults(missing)),
    };
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    return { problems: problemsOf(text, faults) };
  }
}
