// The art that scripts still lack, and where each file of it would go.
import type { LangiumDocument } from 'langium';
import type { Analysis, ScriptSymbol } from '../../core/build/analysis.js';
import type { Look } from '../../core/film/film.js';
import type { MissingArt, Place } from '../../core/project/inventory.js';
import { inFile } from '../../core/syntax/script.js';
import { commandOf } from '../../core/vocabulary/commands.js';
import type { AssetKind } from '../../core/vocabulary/kinds.js';
import { rangeOf } from '../ranges.js';
import { type Occurrence, Occurrences } from '../script/features/places/occurrences.js';
import { nameIn, subjectNames } from '../script/features/places/subjects.js';

const KINDS: Readonly<Record<Look, AssetKind>> = {
  figure: '角色',
  scene: '场景',
  prop: '道具',
  face: '表情',
  sound: '音频',
};

interface Want {
  readonly kind: AssetKind;
  readonly place: Place;
  readonly forms: Map<string, Place>;
  readonly children: Set<string>;
}

/** By the rules of Windows, the strictest, since projects travel. A leading dot would hide the file. */
const isFileName = (name: string): boolean => !/[\\/:*?"<>|\p{Cc}]|^\.|[. ]$|^$/u.test(name);

const pathOf = (kind: AssetKind, names: readonly string[], ending: string): string | undefined =>
  names.every(isFileName) ? ['素材', kind, ...names].join('/') + ending : undefined;

/** What each stand-in is taken for, by its template's name. */
function kindsIn({ film }: Analysis): Map<string, AssetKind> {
  const kinds = new Map<string, AssetKind>();
  const play = commandOf('play').number;
  for (const { actors, clips } of [...film.insets, film]) {
    const played = new Set(clips.flatMap((clip) => (clip.command === play ? clip.actors : [])));
    for (const [id, { standIn, part }] of actors.entries()) {
      if (!standIn || part) continue;
      const { look, template } = standIn;
      if (look === 'prop' && played.has(id)) kinds.set(template, '图片序列特效');
      else if (!kinds.has(template)) kinds.set(template, KINDS[look]);
    }
  }
  return kinds;
}

/** Actors that are made from one another need one set of art. */
function templateOf(occurrences: Occurrences, symbol: ScriptSymbol): string {
  const seen = new Set<ScriptSymbol>();
  let origin = symbol;
  while (!seen.has(origin)) {
    seen.add(origin);
    const { phrase } = origin.clause.read;
    const template = phrase && nameIn(phrase, 'template');
    origin = (template === undefined ? undefined : occurrences.symbol(['actor'], template)) ?? origin;
  }
  return origin.asset ?? origin.name;
}

function formUsesIn(occurrences: Occurrences): Map<string, Occurrence[]> {
  const uses = new Map<string, Occurrence[]>();
  for (const clause of occurrences.analysis.script.clauses) {
    if (clause.read.phrase?.command.id !== 'morph') continue;
    const use = occurrences.inClause(clause).find(({ meaning }) => meaning?.is === 'form');
    if (use && !uses.get(use.entity.name)?.push(use)) uses.set(use.entity.name, [use]);
  }
  return uses;
}

function noteWants(document: LangiumDocument, wants: Map<string, Want>): void {
  const occurrences = Occurrences.in(document);
  if (!occurrences) return;
  const { analysis } = occurrences;
  const artless = new Map(analysis.catalogue.assets.flatMap((one) => (one.forms.length > 0 ? [] : [[one.name, one]])));
  const kinds = kindsIn(analysis);
  const uses = formUsesIn(occurrences);
  const uri = document.uri.toString();
  for (const symbol of analysis.symbols) {
    const asset = artless.get(symbol.asset ?? '');
    if (symbol.type !== 'actor' || (symbol.kind !== '替身' && !asset)) continue;
    const name = templateOf(occurrences, symbol);
    const want: Want = wants.get(name) ?? {
      kind: asset?.kind ?? kinds.get(name) ?? '道具',
      place: { uri, range: rangeOf(document, inFile(symbol.clause, symbol.entity.inner)) },
      forms: new Map(),
      children: new Set(),
    };
    wants.set(name, want);
    for (const child of symbol.used.children)
      if (!asset?.children.some((declared) => declared.name === child)) want.children.add(child);
    for (const form of symbol.used.forms) {
      if (want.forms.has(form)) continue;
      const candidates = uses.get(form) ?? [];
      const use = candidates.find(({ clause }) => subjectNames(analysis.script, clause).includes(symbol.name));
      const shown = use ?? candidates[0];
      want.forms.set(form, shown ? { uri, range: rangeOf(document, shown) } : want.place);
    }
  }
}

export function missingArt(documents: readonly LangiumDocument[]): MissingArt[] {
  const wants = new Map<string, Want>();
  for (const document of documents) noteWants(document, wants);
  return [...wants].map(([name, { kind, place, forms, children }]) => {
    const ending = kind === '音频' ? '.mp3' : kind === '图片序列特效' ? '/1.png' : '.png';
    // An actor.json needs a folder, and so does a run of numbered pictures.
    const alone = children.size > 0 || kind === '图片序列特效' ? [name, '默认'] : [name];
    const files = [...forms].map(([form, at]) => ({ form, path: pathOf(kind, [name, form], ending), place: at }));
    return {
      name,
      kind,
      place,
      files: files.length > 0 ? files : [{ path: pathOf(kind, alone, ending), place }],
      children: children.size > 0 ? { names: [...children], path: pathOf(kind, [name], '/actor.json') } : undefined,
    };
  });
}
