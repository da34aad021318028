// One actor, from its files and its actor.json.
import type { Node } from 'jsonc-parser';
import { unknownAssetForm, unknownPart } from '../diagnostics/assets.js';
import { needsRig } from '../diagnostics/graphs.js';
import type { Problem } from '../diagnostics/problem.js';
import { unknownInRig } from '../diagnostics/rigging.js';
import { soundValuesOf, valueOf } from '../json/format.js';
import { type JsonFile, readJson } from '../json/json-file.js';
import { membersOf, nodeAt, spanOf } from '../json/tree.js';
import { lintVersioned } from '../json/versions.js';
import type { Asset, AssetForm } from '../project/catalogue.js';
import { resembling } from '../text/likeness.js';
import { cleanName } from '../text/spelling.js';
import type { AssetKind } from '../vocabulary/kinds.js';
import { ACTOR, ACTOR_FORMAT, ACTOR_SCHEMA_VERSION } from './actor-schema.js';
import { Artwork, listed, type Medium } from './artwork.js';
import { isActorFile } from './file-names.js';
import { formFilesOf } from './form-files.js';
import { dressedForms, formsOf } from './forms.js';
import type { AnimationFile } from './graphs/animation-file.js';
import { animated } from './graphs/animation.js';
import { actionNameOf } from './graphs/montage.js';
import { lintAnimationFile, sheetsIn } from './graphs/sheets.js';
import type { Neighbours } from './neighbours.js';
import type { EffectFile } from './particles/effect-file.js';
import { readEffects } from './particles/effect-forms.js';
import { PartFiles } from './part-files.js';
import { Parts } from './parts.js';
import { collidersIn } from './physics/colliders.js';
import { physiqueIn } from './physics/physique.js';
import { childrenOfBones } from './rigging/bones.js';
import { Naming } from './rigging/names.js';
import { riggingOf, type Tempo } from './rigging/rigging.js';
import type { Entry } from './shelf.js';
import { readExport, type SpineExport } from './spine/export.js';
import { skinForms } from './spine/skins.js';

/** Where an actor's files are. */
export interface Holding {
  readonly kind: AssetKind;
  /** The assets folder and the kind's. */
  readonly above: readonly Entry[];
  readonly folder?: Entry;
  /** The files in the kind's folder that bear the actor's name, and what serves a skeleton among them. */
  readonly loose: readonly Entry[];
  readonly tempo: Tempo;
  /** Without them the actor is read as its own art makes it, with nothing borrowed, no graph and no physique. */
  readonly neighbours?: Neighbours;
}

/** An actor.json as it was read. */
export interface ActorFile {
  readonly path: string;
  readonly text: string;
  readonly problems: readonly Problem[];
  /** What `file` can be. */
  readonly pictures: readonly string[];
  /** What `skeleton` can be. */
  readonly skeletons: readonly string[];
  /** What `graph` can be. */
  readonly graphs: readonly string[];
  /** Those that `borrow` can name are among these. */
  readonly lenders: Neighbours;
  /** What its times in frames are counted in. */
  readonly fps: number;
  readonly asset: Asset;
  /** How it would be read with another text. */
  withText(text: string): ActorFile | undefined;
}

export interface Actor {
  readonly asset: Asset;
  readonly actorFile?: ActorFile;
  readonly spine?: SpineExport;
  readonly animationFiles: readonly AnimationFile[];
  readonly effectFiles: readonly EffectFile[];
}

/** A text that takes the place of one of an actor's files. */
interface Draft {
  readonly path: string;
  readonly file: JsonFile;
}

const NO_FILE: JsonFile = { text: '', problems: [] };
const NOBODY: Neighbours = { names: [], find: () => undefined };

/** `found` are the problems that the schema cannot see. */
export const lintActorFile = (file: JsonFile, found: readonly Problem[] = []): Problem[] =>
  lintVersioned(file, ACTOR_FORMAT, ACTOR_SCHEMA_VERSION, found);

/** Without its skeleton, nothing can be said of the names that an actor.json uses. */
const NEEDS_SKELETON = new Set([unknownPart.code, unknownInRig.code, needsRig.code]);

export function readActor(artwork: Artwork, holding: Holding, draft?: Draft): Actor {
  const { kind, above, folder, loose, tempo, neighbours } = holding;
  const { shelf, name } = artwork;
  const inside = folder ? listed(shelf, folder) : [];
  const entry = inside.find((one) => isActorFile(one) && !one.badLink);
  const draftOf = ({ path }: Entry): JsonFile | undefined => (path === draft?.path ? draft.file : undefined);
  const file = (entry && (draftOf(entry) ?? shelf.readJson(entry))) ?? NO_FILE;
  if (entry && file === NO_FILE) artwork.unusable(entry, '读不了这个文件，或者它大得不像是演员的设置');
  const settings = soundValuesOf(file.root, ACTOR);
  const found: Problem[] = [];
  const files = new PartFiles(artwork, folder ? [...above, folder] : [], found);
  const canBeRigged = kind !== '粒子特效' && kind !== '音频';
  const spine = canBeRigged
    ? readExport(artwork, [...loose, ...inside], nodeAt(file.root, 'skeleton'), found)
    : undefined;
  const rig = spine?.rig;
  const boneNames = new Naming('骨骼', rig?.bones ?? [], nodeAt(file.root, 'names', 'bones'), found);
  const skinNames = new Naming('皮肤', rig?.skins ?? [], nodeAt(file.root, 'names', 'skins'), found);
  const parts = new Parts(rig ? childrenOfBones(rig, boneNames) : [], file, files, found);
  const rigged = riggingOf(file.root, rig, parts, holding, found);
  const sheets = folder && neighbours ? sheetsIn(artwork, folder, tempo.fps, draftOf) : [];
  const bare = spine && !rig ? { children: parts.children, actions: [], unread: true } : rigged;
  const setting = { artwork, neighbours: neighbours ?? NOBODY, fps: tempo.fps, actorFile: file, problems: found };
  const animation = animated(sheets, bare, setting);

  // Particles and skeletons are not drawn from their images, which are only their textures.
  const isTextured = kind === '粒子特效' || spine !== undefined;
  const unused = inside.filter(({ path }) => !files.used.has(path));
  const pivots = [...membersOf(nodeAt(file.root, 'pivots')).values()];
  const media = new Map<string, Medium | undefined>();
  for (const [form, entries] of isTextured ? [] : formFilesOf(artwork, kind, loose, unused)) {
    const own = pivots.find((member) => cleanName(member.name) === form)?.value;
    media.set(form, artwork.read(entries, valueOf(own, ACTOR.shape.pivot) ?? settings.pivot));
  }
  const skins = rig ? skinForms(rig, skinNames) : [];
  const effects = kind === '粒子特效' ? readEffects(artwork, holding, inside) : undefined;
  const effectFiles = effects?.files ?? [];
  const forms = effects?.forms ?? (spine ? dressedForms(skins, parts, spine.lacksArt) : formsOf(media, parts));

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
  const { rigging } = animation.rigged;
  const physique = neighbours && physiqueIn(file, animation.rigged, parts, tempo.fps, found);
  const colliders = collidersIn(file, parts, found);
  const asset: Asset = {
    name,
    aliases: [],
    kind,
    forms: first ? [first, ...forms.filter((form) => form !== first)] : forms,
    ...animation.rigged,
    ...(rigging && physique && { rigging: { ...rigging, physique } }),
    ...(colliders.length > 0 && { colliders }),
    voice: cleanName(settings.voice ?? '') || undefined,
    frameRate: settings.frameRate,
  };
  const reread = (path: string, text: string): Actor =>
    readActor(new Artwork(shelf, name, []), holding, { path, file: readJson(text) });
  const animationFiles = sheets.map((sheet): AnimationFile => {
    const { is, path, fps } = sheet;
    const problems = lintAnimationFile(is, sheet.file, sheet.problems);
    const withText = (text: string): AnimationFile | undefined =>
      reread(path, text).animationFiles.find((one) => one.path === path);
    const own = is === 'graph' ? sheet.name : actionNameOf(sheet);
    return {
      is,
      name: own,
      path,
      text: sheet.file.text,
      problems,
      fps,
      asset,
      known: animation.knownIn(sheet),
      withText,
    };
  });
  if (!entry) return { asset, spine, animationFiles, effectFiles };
  const problems = lintActorFile(file, asset.unread ? found.filter(({ code }) => !NEEDS_SKELETON.has(code)) : found);
  const withText = (text: string): ActorFile | undefined => reread(entry.path, text).actorFile;
  const graphs = sheets.flatMap((sheet) => (sheet.is === 'graph' ? [sheet.name] : []));
  const offers = {
    pictures: files.choices,
    skeletons: spine?.choices ?? [],
    graphs,
    lenders: setting.neighbours,
    fps: tempo.fps,
  };
  return {
    asset,
    spine,
    animationFiles,
    effectFiles,
    actorFile: { path: entry.path, text: file.text, problems, ...offers, asset, withText },
  };
}
