// All the names that a place can take. Completion lists them, and hover and go to definition look one up.
import { graphNamed } from '../../../core/assets/graphs/graph-file.js';
import { SUPPLIED, WHOLE_BODY } from '../../../core/graph/data.js';

import type { Asset } from '../../../core/project/catalogue.js';
import type { Place } from '../../../core/project/inventory.js';
import type { Span } from '../../../core/text/span.js';

import { AssetPlaces } from '../../inventory/places.js';
import { escapeMarkdown } from '../../markdown.js';
import { sectionCard, sectionLines } from '../../script/features/cards/montages.js';
import { assetCard } from '../../script/features/cards/names.js';
import { boneFacts, clipCard, clipDetail, clipOf } from '../../script/features/cards/rigs.js';
import { card, nameList, title } from '../../script/features/cards/writing.js';
import { clipNotes, nodeCard, nodeDetail, notifyCard, parameterCard, stateCard } from './cards.js';
import { type Kind, type Mention, mentionAt, mentionsIn, type Role } from './mentions.js';
import { familyOf, montageIn, type Setting, type Source } from './setting.js';

export interface Named {
  readonly name: string;
  /** One line of plain text. */
  readonly detail: string;
  readonly about: () => string;
  readonly places: () => Place[];
}

/** The assets folder, the kind's and the actor's own. */
const ACTOR_DEPTH = 3;

const found = (place: Place | undefined): Place[] => (place ? [place] : []);

/** Where names of a kind are given in these files, by name. */
function declared(
  setting: Setting,
  sources: readonly Source[],
  kind: Kind,
  within?: string,
): (name: string) => Place[] {
  return (name) => {
    const places = new AssetPlaces(setting.project, setting.asset);
    return sources.flatMap((source) =>
      declarationsIn(source, kind, within)
        .filter((mention) => mention.name === name)
        .flatMap(({ span }) => found(places.inFile(source, span))),
    );
  };
}

const declarationsIn = (source: Source, kind: Kind, within?: string): Mention[] =>
  mentionsIn(source).filter((each) => each.declares && each.kind === kind && (within ?? each.within) === each.within);

/** The names that a writer gave come before a skeleton's own. */
function clips(setting: Setting, asset: Asset): Named[] {
  const { project, fps } = setting;
  const isRenamed = (name: string): number => Number(asset.actions.some(({ aliasOf }) => aliasOf === name));
  return asset.actions
    .toSorted((a, b) => isRenamed(a.name) - isRenamed(b.name))
    .flatMap((action): Named[] => {
      const clip = clipOf(asset, action);
      if (!clip) return [];
      const places = (): Place[] => found(new AssetPlaces(project, asset).action(action.name));
      const about = (): string => card(clipCard(asset, action, fps, clipNotes(asset, action.clip, fps)));
      return [{ name: action.name, detail: clipDetail(clip, action, fps), about, places }];
    });
}

function bones({ project }: Setting, asset: Asset): Named[] {
  const all = asset.children.filter(({ bone }) => bone !== undefined);
  const pairs = [
    ...all.filter(({ alias }) => alias !== undefined).map((child) => [child.name, child] as const),
    ...all.map((child) => [child.alias ?? child.name, child] as const),
  ];
  return pairs.map(([name, child]) => ({
    name,
    detail: child.parent === undefined ? '根骨骼' : `骨骼，挂在 ${child.parent} 上`,
    about: () => card(title(name, `${escapeMarkdown(asset.name)}的骨骼`), boneFacts(asset, child, name)),
    places: () => found(new AssetPlaces(project, asset).child(name)),
  }));
}

/** Other actors, as "名字" or "名字/形态". */
function actors({ project }: Setting, names: readonly string[]): Named[] {
  return names.flatMap((name): Named[] => {
    const [own, form] = name.split('/');
    const asset = project.catalogue.assets.find((each) => each.name === own);
    if (!asset) return [];
    const places = (): Place[] => {
      const inArt = new AssetPlaces(project, asset);
      return found(form === undefined ? inArt.whole : inArt.form(form));
    };
    return [{ name, detail: asset.kind, about: () => assetCard(asset), places }];
  });
}

function graphs(setting: Setting): Named[] {
  const files = familyOf(setting).filter(({ is }) => is === 'graph');
  return (setting.known.graph ?? []).flatMap((name): Named[] => {
    const file = files.filter(({ path }) => path.endsWith(`/${name}`)).sort((a, b) => a.path.length - b.path.length)[0];
    if (!file || file === setting) return [];
    const nodes = (): string[] => declarationsIn(file, 'node').map((node) => node.name);
    return [
      {
        name,
        detail: '动画图',
        about: () => card(title(name, '动画图'), nodes().length > 0 && `节点：${nameList(nodes())}`),
        places: () => found(new AssetPlaces(setting.project, setting.asset).inFile(file, { start: 0, end: 0 })),
      },
    ];
  });
}

function slotCard({ asset }: Setting, name: string): string {
  const montages = asset.rigging?.animation?.montages.filter(({ slot }) => slot === name) ?? [];
  return card(
    title(name, '插槽'),
    name === WHOLE_BODY && '单独的动画和没写 slot 的蒙太奇都播在这里，盖住整个姿势。',
    montages.length > 0 ? `播在这里的蒙太奇：${nameList(montages.map((each) => each.name))}` : '还没有蒙太奇播在这里。',
  );
}

function curveCard({ asset }: Setting, sources: readonly Source[], name: string): string {
  const keyed = sources.flatMap((source) => declarationsIn(source, 'curve')).filter((each) => each.name === name);
  const owners = [...new Set(keyed.map(({ path }) => String(path[1])))];
  return card(title(name, `${escapeMarkdown(asset.name)}的曲线`), owners.length > 0 && `跟着${nameList(owners)}变化。`);
}

export function namesFor(setting: Setting, { kind, within, declares }: Role): Named[] {
  const { known, fps, lenders } = setting;
  const asset = setting.is === 'actor' && within !== undefined ? lenders?.find(within) : setting.asset;
  if (!asset) return [];
  const family = familyOf(setting);
  const given = (
    [of, sources, scope]: readonly [Kind, readonly Source[], string?],
    others: readonly string[],
    detail: (name: string) => string,
    about: (name: string) => string,
  ): Named[] => {
    const written = sources.flatMap((source) => declarationsIn(source, of, scope)).map(({ name }) => name);
    const places = declared(setting, sources, of, scope);
    return [...new Set([...written, ...others])]
      .filter(Boolean)
      .map((name) => ({ name, detail: detail(name), about: () => about(name), places: () => places(name) }));
  };
  switch (kind) {
    case 'clip':
      return clips(setting, asset);
    case 'bone':
      return bones(setting, asset);
    case 'node':
      return given(
        [kind, [setting]],
        [],
        (name) => nodeDetail(setting, name),
        (name) => nodeCard(setting, name),
      );
    case 'input':
      return [...namesFor(setting, { kind: 'node' }), ...clips(setting, asset)];
    case 'state':
      return given(
        [kind, [setting], within],
        [],
        () => '状态',
        (name) => stateCard(setting, within ?? '', name),
      );
    case 'parameter': {
      const supplied = new Map<string, string>(SUPPLIED);
      return given(
        [kind, family],
        [...supplied.keys()],
        (name) => supplied.get(name) ?? '参数',
        (name) => parameterCard(setting, name),
      ).filter(({ name }) => known.parameter?.includes(name));
    }
    case 'slot': {
      // A graph is offered the slots that montages ask for, and a montage those that the graph in use has.
      const asked = family.flatMap(mentionsIn).flatMap((each) => (each.kind === kind ? each.name : []));
      const slots = given(
        [kind, family],
        [...asked, WHOLE_BODY],
        () => '插槽',
        (name) => slotCard(setting, name),
      );
      return slots.filter(({ name }) => declares || name === WHOLE_BODY || known.slot?.includes(name));
    }
    case 'curve':
      return given(
        [kind, family],
        known.curve ?? [],
        () => '曲线',
        (name) => curveCard(setting, family, name),
      );
    case 'section': {
      const own = [montageIn(setting) ?? []].flat();
      return given(
        [kind, [setting]],
        [],
        (name) => sectionLines(own, name, fps)[0] ?? '片段',
        (name) => sectionCard(own, name, fps),
      );
    }
    // Each of the two leads to the other: a notify to what it sets off, and that to where it is fired.
    case 'notify':
    case 'response': {
      const other = kind === 'notify' ? 'response' : 'notify';
      return given(
        [other, family],
        known.notify ?? [],
        () => '通知',
        (name) => notifyCard(setting, name),
      );
    }
    case 'sound':
    case 'effect':
      return actors(setting, known[kind] ?? []);
    case 'lender':
      return actors(
        setting,
        lenders?.names.filter((name) => name !== asset.name && lenders.find(name)?.rigging?.rig.clips.length) ?? [],
      );
    case 'graph':
      return graphs(setting);
    case 'condition':
    case 'duration':
      return [];
  }
}

/** As the reader finds it: from the link's own folder or the actor's, with or without its ending. */
function linkedName({ path }: Setting, names: readonly Named[], written: string): string | undefined {
  const from = path.split('/').slice(ACTOR_DEPTH).join('/');
  return graphNamed(
    names.map((sheet) => ({ sheet })),
    written,
    from,
  )?.sheet.name;
}

export function namedAt(setting: Setting, offset: number): { readonly span: Span; readonly named: Named } | undefined {
  const mention = mentionAt(setting, offset);
  if (!mention) return undefined;
  const names = namesFor(setting, mention);
  const wanted = mention.kind === 'graph' ? linkedName(setting, names, mention.name) : mention.name;
  const named = names.find(({ name }) => name === wanted);
  return named && { span: mention.span, named };
}
