// Where an asset, or one of its forms, children or actions, is to be found.
import { type Node, parseTree } from 'jsonc-parser';
import { UriUtils } from 'langium';
import type { ActorFile } from '../../core/assets/actor.js';
import type { AnimationFile } from '../../core/assets/graphs/animation-file.js';
import { SECTIONS } from '../../core/assets/parts.js';
import type { EffectFile } from '../../core/assets/particles/effect-file.js';
import type { ExportFile } from '../../core/assets/spine/pictures.js';
import { readJson } from '../../core/json/json-file.js';
import { itemsOf, membersOf, nodeAt, spanOf } from '../../core/json/tree.js';
import type { Asset, AssetForm, MediaFile } from '../../core/project/catalogue.js';
import type { Place } from '../../core/project/inventory.js';
import { LineIndex } from '../../core/text/line-index.js';
import type { Span } from '../../core/text/span.js';
import { cleanName } from '../../core/text/spelling.js';
import type { OpenProject } from '../workspace/projects.js';

const fileOf = ({ art, sound }: AssetForm): MediaFile | undefined =>
  art?.is === 'sequence' ? art.files[0] : (art ?? sound)?.file;

type Section = 'bones' | 'skins' | 'animations';
type Range = NonNullable<Place['range']>;

let outlined: readonly { readonly text: string; readonly ranges: ReadonlyMap<string, Range> }[] = [];
const MOST_OUTLINED = 16;

/** Where a skeleton names its things, by section and name. The tree asks again after each build, and a skeleton is large. */
function outlineOf(text: string): ReadonlyMap<string, Range> {
  const known = outlined.find((one) => one.text === text);
  if (known) return known.ranges;
  const [root, lines] = [
    parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true }),
    new LineIndex(text),
  ];
  const ranges = new Map<string, Range>();
  for (const section of ['bones', 'skins', 'animations'] satisfies Section[]) {
    const node = nodeAt(root, section);
    const keys = [...membersOf(node).values()].map(({ key }) => key);
    for (const name of [...keys, ...itemsOf(node).flatMap((item) => nodeAt(item, 'name') ?? [])])
      ranges.set(`${section}/${cleanName(String(name.value))}`, rangeIn(lines, spanOf(name)));
  }
  outlined = [{ text, ranges }, ...outlined].slice(0, MOST_OUTLINED);
  return ranges;
}

const rangeIn = (lines: LineIndex, { start, end }: Span): Range => ({
  start: lines.positionAt(start),
  end: lines.positionAt(end),
});

export class AssetPlaces {
  readonly actorFile?: ActorFile;
  /** Its skeleton and its atlas. */
  readonly exportFiles: readonly ExportFile[];
  readonly animationFiles: readonly AnimationFile[];
  readonly effectFiles: readonly EffectFile[];
  private readonly skeletonPath?: string;
  private readonly tree?: Node;
  private readonly lines = new Map<string, LineIndex>();

  constructor(
    private readonly project: OpenProject,
    private readonly asset: Asset,
  ) {
    const { sources, actorFiles, animationFiles, effectFiles, exportFiles } = project.library;
    const { actorPath, skeletonPath, atlasPath } = sources.get(asset.name) ?? {};
    this.actorFile = actorFiles.find(({ path }) => path === actorPath);
    this.exportFiles = exportFiles.filter(({ path }) => path === skeletonPath || path === atlasPath);
    this.animationFiles = animationFiles.filter((file) => file.asset.name === asset.name);
    this.effectFiles = effectFiles.filter(({ owner }) => owner?.actor === asset.name);
    this.skeletonPath = skeletonPath;
    this.tree = this.actorFile && readJson(this.actorFile.text).root;
  }

  /** A file, as no editor opens a folder: its actor.json or its skeleton if it is made of parts, or else its first form's. */
  get whole(): Place | undefined {
    const [first] = this.asset.forms;
    const drawn = this.asset.children.length === 0 && first ? this.form(first.name) : undefined;
    return drawn ?? this.at(this.actorFile?.path ?? this.skeletonPath) ?? this.brokenFile();
  }

  form(name: string): Place | undefined {
    const form = this.asset.forms.find((each) => each.name === name);
    if (!form) return undefined;
    const effect = this.effectFiles.find(({ owner }) => owner?.form === name);
    if (effect) return this.at(effect.path);
    if (form.skin !== undefined)
      return this.inRig('skins', name) ?? this.keyIn(['poses'], name) ?? this.at(this.skeletonPath);
    if (form.broken) return this.brokenFile(name);
    return this.keyIn(['poses'], name) ?? this.at(fileOf(form)?.path ?? this.actorFile?.path);
  }

  child(name: string): Place | undefined {
    return this.inRig('bones', name) ?? this.keyIn([...SECTIONS.keys()], name);
  }

  /** Undefined for one that only a ledger declares. */
  action(name: string): Place | undefined {
    return this.inRig('animations', name) ?? this.keyIn(['actions'], name) ?? this.loanOf(name);
  }

  /** Where a clip is asked for by name, or else where all of a lender's are. */
  private loanOf(name: string): Place | undefined {
    const clip = this.asset.actions.find((action) => action.name === name)?.clip;
    const loans = clip === undefined ? [] : [...membersOf(nodeAt(this.tree, 'borrow')).values()];
    const lists = loans.map(({ value }) => nodeAt(value, 'clips'));
    const asked = lists.flatMap((list) => [
      ...itemsOf(list),
      ...[...membersOf(list).values()].map(({ value }) => value),
    ]);
    const named = asked.find((node) => node?.type === 'string' && cleanName(node.value as string) === name);
    const lends = (lender: string): boolean =>
      this.actorFile?.lenders.find(cleanName(lender))?.actions.some((action) => action.name === name) ?? false;
    return this.inActorFile(named ?? loans.find((loan, i) => !lists[i] && lends(loan.name))?.key);
  }

  inFile({ path, text }: Pick<ExportFile, 'path' | 'text'>, span: Span): Place | undefined {
    const [file, lines] = [this.at(path), this.lines.get(path) ?? new LineIndex(text)];
    this.lines.set(path, lines);
    return file && { ...file, range: rangeIn(lines, span) };
  }

  private inActorFile(node: Node | undefined): Place | undefined {
    return node && this.actorFile && this.inFile(this.actorFile, spanOf(node));
  }

  /** A skeleton's own name leads into the skeleton, and a given one to where it is given. */
  private inRig(section: Section, name: string): Place | undefined {
    const skeleton = this.exportFiles.find(({ path }) => path === this.skeletonPath);
    const [file, range] = [this.at(skeleton?.path), skeleton && outlineOf(skeleton.text).get(`${section}/${name}`)];
    if (file && range) return { ...file, range };
    const given = [...membersOf(nodeAt(this.tree, 'names', section)).values()].map(({ value }) => value);
    return this.inActorFile(given.find((node) => node?.type === 'string' && cleanName(node.value as string) === name));
  }

  private brokenFile(form?: string): Place | undefined {
    const faults = this.project.library.faults.filter(({ name }) => name === this.asset.name);
    const isOfForm = (path: string): boolean =>
      path.split('/').some((step, depth) => depth > 2 && cleanName(step.replace(/\.[^.]+$/, '')) === form);
    return this.at((faults.find(({ path }) => isOfForm(path)) ?? faults[0])?.path);
  }

  private keyIn(sections: readonly string[], name: string): Place | undefined {
    const members = sections.flatMap((section) => [...membersOf(nodeAt(this.tree, section)).values()]);
    const key = members.find((member) => cleanName(member.name) === name)?.key;
    return this.inActorFile(key);
  }

  private at(path: string | undefined): Place | undefined {
    const { root } = this.project;
    return root && path !== undefined ? { uri: UriUtils.joinPath(root.uri, path).toString() } : undefined;
  }
}
