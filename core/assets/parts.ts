// The children and poses that an actor.json declares.
import type { Node } from 'jsonc-parser';
import { parentCycle, repeatedName, unknownPart, unusableName } from '../diagnostics/assets.js';
import { unknownAmong } from '../diagnostics/guesses.js';
import type { Problem } from '../diagnostics/problem.js';
import { soundValuesOf, valueOf } from '../json/format.js';
import type { JsonFile } from '../json/json-file.js';
import { type Member, membersOf, nodeAt, spanOf, spanWithComma } from '../json/tree.js';
import type { AssetChild, ChildPose, Vector } from '../project/catalogue.js';
import { formatColour, parseColour } from '../text/colour.js';
import { cleanName } from '../text/spelling.js';
import type { ChildKind } from '../vocabulary/kinds.js';

import { ANCHOR, PART, POINT, POSE, TEXT } from './actor-schema.js';
import type { PartFiles } from './part-files.js';
import { faultOfPartName, freeName } from './part-names.js';

/** The keys that declare children. */
export const SECTIONS: ReadonlyMap<string, ChildKind> = new Map([
  ['layers', '场景图层'],
  ['views', '道具视图'],
  ['bones', '骨骼'],
  ['texts', '道具文本'],
  ['anchors', '定位点'],
]);

/** Added to `z` for each part before, so that the written order still decides after parents are moved to the front. */
const Z_STEP = 1e-6;

export type Poses = Readonly<Record<string, ChildPose>>;

interface Declared {
  readonly node?: Node;
  child: AssetChild;
}

const colourOf = (text: string): string => formatColour(parseColour(text) ?? []);

export function placingIn(node: Node | undefined): ChildPose {
  const { position, rotation, scale, visible } = soundValuesOf(node, POSE);
  const both = typeof scale === 'number' ? [scale, scale] : scale;
  return { position: position as Vector | undefined, rotation, scale: both as Vector | undefined, visible };
}

function letteringIn(node: Node | undefined): AssetChild['text'] {
  const { text, fontSize, color, outlineWidth, outlineColor, width } = soundValuesOf(node, TEXT);
  return {
    content: text ?? '',
    fontSize: fontSize ?? 40,
    colour: colourOf(color ?? '#000000'),
    outlineWidth: outlineWidth ?? 0,
    outlineColour: colourOf(outlineColor ?? '#FFFFFF'),
    width,
  };
}

export class Parts {
  readonly children: readonly AssetChild[];
  readonly poses = new Map<string, Poses>();
  private readonly declared = new Map<string, Declared>();
  private readonly aliases = new Map<string, Declared>();

  /** `bones` are a skeleton's, on which the other parts can hang. */
  constructor(
    bones: readonly AssetChild[],
    private readonly file: JsonFile,
    private readonly files: PartFiles,
    private readonly problems: Problem[],
  ) {
    for (const child of bones) {
      const part = { child };
      this.declared.set(child.name, part);
      if (child.alias !== undefined) this.aliases.set(child.alias, part);
    }
    for (const { name, value } of membersOf(file.root).values()) {
      const kind = SECTIONS.get(name);
      if (kind) for (const member of membersOf(value).values()) this.declare(member, kind);
    }
    for (const part of this.declared.values()) this.hang(part);
    this.children = this.parentsFirst();
    for (const member of membersOf(nodeAt(file.root, 'poses')).values()) this.pose(member);
  }

  /** Whether any part names a picture. */
  get wantsArt(): boolean {
    return [...this.declared.values()].some(({ node }) => nodeAt(node, 'file')?.type === 'string');
  }

  /** The child that a key or a value names. An unknown one is reported. */
  childAt(node: Node): AssetChild | undefined {
    return this.find(node)?.child;
  }

  private declare({ name: typed, key, value: node }: Member, kind: ChildKind): void {
    const name = cleanName(typed);
    const twin = this.declared.get(name) ?? this.aliases.get(name);
    if (twin) {
      const free = freeName(name, this.declared);
      this.problems.push(repeatedName.at(spanOf(key), { name, other: twin.child.kind, free }));
      return;
    }
    const reason = faultOfPartName(name);
    if (reason) {
      const free = `${name.replace(/[【】\r\n]/g, '')}${kind === '定位点' ? '点' : '部件'}`;
      this.problems.push(unusableName.at(spanOf(key), { name, reason, free }));
    }
    this.declared.set(name, { node, child: { name, kind, ...this.looksOf(node, kind) } });
  }

  private looksOf(node: Node | undefined, kind: ChildKind): Omit<AssetChild, 'name' | 'kind'> {
    if (kind === '定位点') {
      const [x = 0, y = 0] = valueOf(node, POINT) ?? soundValuesOf(node, ANCHOR).position ?? [];
      return { position: [x, y] };
    }
    const { z = 0, foreground, pivot } = soundValuesOf(node, PART);
    const { position = [0, 0], ...placing } = placingIn(node);
    const common = { ...placing, position, z: z + this.declared.size * Z_STEP, onTop: foreground };
    if (kind === '道具文本') return { ...common, text: letteringIn(node) };
    const file = nodeAt(node, 'file');
    return { ...common, art: file?.type === 'string' ? this.files.artAt(file, pivot) : undefined };
  }

  /** The link that would close a ring is the one that is left out. */
  private hang(part: Declared): void {
    const node = nodeAt(part.node, 'parent');
    const parent = node?.type === 'string' ? this.find(node, part) : undefined;
    if (!node || !parent) return;
    const ring = [part, ...this.lineOf(parent)];
    if (ring.at(-1) !== part) part.child = { ...part.child, parent: parent.child.name };
    else {
      const member = spanWithComma(this.file.text, node.parent ?? node);
      this.problems.push(parentCycle.at(spanOf(node), { ring: ring.map(({ child }) => child.name), member }));
    }
  }

  /** A part and those that it hangs from, the nearest first. */
  private lineOf(part: Declared): Declared[] {
    const line = [part];
    for (const { child } of line) {
      const parent = child.parent === undefined ? undefined : this.declared.get(child.parent);
      if (parent && !line.includes(parent)) line.push(parent);
    }
    return line;
  }

  private parentsFirst(): AssetChild[] {
    const ordered = new Set([...this.declared.values()].flatMap((part) => this.lineOf(part).reverse()));
    return [...ordered].map(({ child }) => child);
  }

  private find(node: Node, asker?: Declared): Declared | undefined {
    const name = cleanName(node.value as string);
    const part = this.declared.get(name) ?? this.aliases.get(name);
    if (part) return part;
    const known = [...this.declared.keys(), ...this.aliases.keys()].filter((other) => other !== asker?.child.name);
    this.problems.push(unknownPart.at(spanOf(node), unknownAmong(name, known)));
    return undefined;
  }

  private pose({ name: typed, key, value }: Member): void {
    const name = cleanName(typed);
    if (this.poses.has(name)) {
      this.problems.push(repeatedName.at(spanOf(key), { name, other: '姿势', free: freeName(name, this.poses) }));
      return;
    }
    const changes = [...membersOf(value).values()].flatMap((member) => {
      const part = this.find(member.key);
      return part ? [[part.child.name, this.changeOf(part, member.value)] as const] : [];
    });
    this.poses.set(name, Object.fromEntries(changes));
  }

  private changeOf(part: Declared, node: Node | undefined): ChildPose {
    const { pivot } = soundValuesOf(node, POSE);
    const file = nodeAt(node, 'file') ?? (pivot && part.child.art && nodeAt(part.node, 'file'));
    if (file?.type !== 'string') return placingIn(node);
    return { ...placingIn(node), art: this.files.artAt(file, pivot ?? soundValuesOf(part.node, PART).pivot) };
  }
}
