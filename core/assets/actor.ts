// One actor, from its files and its actor.json.
import type { Node } from 'jsonc-parser';
import { unknownAssetForm } from '../diagnostics/assets.js';
import { newerFormat } from '../diagnostics/config.js';
import type { Problem } from '../diagnostics/problem.js';
import { soundValuesOf, valueOf } from '../json/format.js';
import { type JsonFile, problemsIn, readJson } from '../json/json-file.js';
import { membersOf, nodeAt, spanOf } from '../json/tree.js';
import type { Asset, AssetForm } from '../project/catalogue.js';
import { resembling } from '../text/likeness.js';
import { cleanName } from '../text/spelling.js';
import type { AssetKind } from '../vocabulary/kinds.js';
import { ACTOR, ACTOR_FORMAT, ACTOR_SCHEMA_VERSION } from './actor-schema.js';
import { Artwork, listed, type Medium } from './artwork.js';
import { extentOf } from './extent.js';
import { isActorFile, isSkeleton } from './file-names.js';
import { formFilesOf, PLAIN_FORM } from './form-files.js';
import { PartFiles } from './part-files.js';
import { Parts } from './parts.js';
import type { Entry } from './shelf.js';

/** Where an actor's files are. */
export interface Holding {
  readonly kind: AssetKind;
  /** The assets folder and the kind's. */
  readonly above: readonly Entry[];
  readonly folder?: Entry;
  /** The files in the kind's folder that bear the actor's name. */
  readonly loose: readonly Entry[];
}

/** An actor.json as it was read. */
export interface ActorFile {
  readonly path: string;
  readonly text: string;
  readonly problems: readonly Problem[];
  /** What `file` can be. */
  readonly pictures: readonly string[];
  readonly asset: Asset;
  /** How it would be read with another text. */
  withText(text: string): ActorFile | undefined;
}

const NO_FILE: JsonFile = { text: '', problems: [] };

/** A later format's keys cannot be judged by this one's. `found` are the problems that the schema cannot see. */
export function lintActorFile(file: JsonFile, found: readonly Problem[] = []): Problem[] {
  const node = nodeAt(file.root, 'schemaVersion');
  const version = valueOf(node, ACTOR.shape.schemaVersion) ?? ACTOR_SCHEMA_VERSION;
  if (node && version > ACTOR_SCHEMA_VERSION)
    return problemsIn(file, [newerFormat.at(spanOf(node), { version, known: ACTOR_SCHEMA_VERSION })]);
  return problemsIn(file, [...ACTOR_FORMAT.check(file), ...found]);
}

/** A pose that has no file of its name keeps the actor's first picture. */
function formsOf(media: ReadonlyMap<string, Medium | undefined>, parts: Parts): AssetForm[] {
  const { children, poses, wantsArt } = parts;
  const hasLooks = wantsArt || children.some(({ text }) => text) || poses.size > 0;
  const names = new Set([...media.keys(), ...poses.keys()]);
  if (media.size === 0 && !hasLooks) return [];
  return [...(names.size > 0 ? names : [PLAIN_FORM])].map((name): AssetForm => {
    const medium = media.has(name) ? media.get(name) : [...media.values()][0];
    const pose = poses.get(name);
    const art = medium && 'art' in medium ? medium.art : undefined;
    const box = extentOf(art, children, pose);
    const shown = [...children, ...Object.values(pose ?? {})];
    const isEmpty = !shown.some((part) => part.art) && (wantsArt || !children.some(({ text }) => text));
    const broken = !medium && (media.size > 0 || isEmpty);
    return { name, box, ...medium, ...(pose && { poses: pose }), ...(broken && { broken }) };
  });
}

/** `draft` takes the place of its actor.json. */
export function readActor(artwork: Artwork, holding: Holding, draft?: JsonFile): [Asset, ActorFile?] {
  const { kind, above, folder, loose } = holding;
  const { shelf, name } = artwork;
  const inside = folder ? listed(shelf, folder) : [];
  const entry = inside.find((one) => isActorFile(one) && !one.badLink);
  const file = draft ?? (entry && shelf.readJson(entry)) ?? NO_FILE;
  if (entry && file === NO_FILE) artwork.unusable(entry, '读不了这个文件，或者它大得不像是演员的设置');
  const settings = soundValuesOf(file.root, ACTOR);
  const found: Problem[] = [];
  const files = new PartFiles(artwork, folder ? [...above, folder] : [], found);
  const parts = new Parts(file, files, found);

  // Particles and skeletons are not drawn from their images, which are only their textures.
  const isStandIn = kind === '粒子特效' || [...loose, ...inside].some(isSkeleton);
  const unused = inside.filter(({ path }) => !files.used.has(path));
  const pivots = [...membersOf(nodeAt(file.root, 'pivots')).values()];
  const media = new Map<string, Medium | undefined>();
  for (const [form, entries] of isStandIn ? [] : formFilesOf(artwork, kind, loose, unused)) {
    const own = pivots.find((member) => cleanName(member.name) === form)?.value;
    media.set(form, artwork.read(entries, valueOf(own, ACTOR.shape.pivot) ?? settings.pivot));
  }
  const forms = isStandIn ? [] : formsOf(media, parts);

  const known = forms.map((form) => form.name);
  const formAt = (node: Node | undefined): AssetForm | undefined => {
    if (node?.type !== 'string' || known.length === 0) return undefined;
    const typed = cleanName(node.value as string);
    if (known.includes(typed)) return forms[known.indexOf(typed)];
    const like = resembling(typed.replace(/\.\w+$/, ''), known);
    const guesses = known.filter((form) => typed.startsWith(`${form}.`));
    found.push(unknownAssetForm.at(spanOf(node), { name: typed, known, like: guesses.length ? { guesses } : like }));
    return undefined;
  };
  for (const { key } of pivots) formAt(key);
  const first = formAt(nodeAt(file.root, 'defaultForm'));
  const asset: Asset = {
    name,
    aliases: [],
    kind,
    forms: first ? [first, ...forms.filter((form) => form !== first)] : forms,
    children: parts.children,
    actions: [],
    voice: cleanName(settings.voice ?? '') || undefined,
    frameRate: settings.frameRate,
  };
  if (!entry) return [asset];
  const problems = lintActorFile(file, found);
  const withText = (text: string): ActorFile | undefined =>
    readActor(new Artwork(shelf, name, []), holding, readJson(text))[1];
  return [asset, { path: entry.path, text: file.text, problems, pictures: files.choices, asset, withText }];
}
