// What hover and completion say of a graph's nodes, states, parameters and notifies.
import { getNodeValue } from 'jsonc-parser';
import { ENDED } from '../../../core/graph/condition-tokens.js';
import type { Notify } from '../../../core/graph/data.js';
import { framesOf } from '../../../core/graph/durations.js';
import { nodeTypeOf, referencesOf } from '../../../core/graph/registry.js';
import { itemsOf, membersOf, nodeAt } from '../../../core/json/tree.js';
import type { Asset } from '../../../core/project/catalogue.js';
import { ownProperties } from '../../../core/project/properties.js';
import { cleanName } from '../../../core/text/spelling.js';
import { escapeMarkdown, markdownTable } from '../../markdown.js';
import { clipOf, framesIn } from '../../script/features/cards/rigs.js';
import { propertyCard } from '../../script/features/cards/vocabulary.js';
import { card, named, nameList, plainNumber, title } from '../../script/features/cards/writing.js';
import { mentionsIn } from './mentions.js';
import type { Setting } from './setting.js';
import { timeIn } from './times.js';

const MOST_ROWS = 12;

function jsonOf({ root }: Setting, name: string): { readonly type?: unknown } | undefined {
  const node = nodeAt(root, 'nodes', name);
  return node?.type === 'object' ? (getNodeValue(node) as object) : undefined;
}

/** The frames of the clip that an input names, where it names no node. */
export function clipFrames({ asset, fps, root }: Setting, name: string, isInput = true): number | undefined {
  if (isInput && membersOf(nodeAt(root, 'nodes')).has(name)) return undefined;
  const action = asset.actions.find((each) => each.name === name && each.clip !== undefined);
  const clip = action && clipOf(asset, action);
  return clip && framesIn(clip.duration, fps);
}

/** One line of plain text. */
export function nodeDetail(setting: Setting, name: string): string {
  const json = jsonOf(setting, name);
  const type = nodeTypeOf(json?.type);
  if (!type) return '节点';
  return type.schema.safeParse(json).success ? `${type.title}：${type.describe(json)}` : type.title;
}

export function nodeCard(setting: Setting, name: string): string {
  const json = jsonOf(setting, name);
  const type = nodeTypeOf(json?.type);
  const inputs = referencesOf(json).filter(({ kind }) => kind === 'input' || kind === 'clip');
  const rows = inputs.map(({ kind, value }) => {
    const frames = clipFrames(setting, cleanName(String(value)), kind === 'input');
    const other = nodeTypeOf(jsonOf(setting, String(value))?.type)?.title ?? '找不到';
    return [escapeMarkdown(String(value)), frames === undefined ? other : `动画，${frames} 帧`];
  });
  const uses = mentionsIn(setting).filter((each) => each.kind === 'input' && each.name === name);
  const users = [...new Set(uses.flatMap(({ within }) => within ?? []))];
  return card(
    title(name, type ? `节点 · ${type.title}` : '节点'),
    type && escapeMarkdown(type.help),
    rows.length > 0 && markdownTable(['用到', '是什么'], rows.slice(0, MOST_ROWS)),
    uses.some(({ within }) => within === undefined) && '它是这张图的输出。',
    users.length > 0 && `${nameList(users)}用到它。`,
    uses.length === 0 && '还没有谁用到它。',
  );
}

export function stateCard(setting: Setting, machine: string, name: string): string {
  const node = nodeAt(setting.root, 'nodes', machine);
  const input = String(nodeAt(node, 'states', name)?.value ?? '');
  const frames = clipFrames(setting, cleanName(input));
  const ways = itemsOf(nodeAt(node, 'transitions')).flatMap((way) => {
    const [from, to, when] = ['from', 'to', 'when'].map((key) => nodeAt(way, key));
    const leaves = from ? [from, ...itemsOf(from)].some(({ value }) => value === name) : to?.value !== name;
    const time = timeIn(nodeAt(way, 'duration'));
    const length = time === undefined ? '默认' : `${framesOf(time, setting.fps)} 帧`;
    const cells = [String(to?.value ?? ''), String(when?.value ?? ENDED)].map(escapeMarkdown);
    return leaves ? [[...cells, length]] : [];
  });
  return card(
    title(name, `${escapeMarkdown(machine)}的状态`),
    input !== '' && (frames === undefined ? `播节点${named(input)}。` : `播${named(input)}，一遍 **${frames} 帧**。`),
    ways.length > 0 ? markdownTable(['去', '条件', '过渡'], ways.slice(0, MOST_ROWS)) : '没有从这里出去的过渡。',
  );
}

export function parameterCard({ asset }: Setting, name: string): string {
  const property = ownProperties(asset.kind, asset).find((each) => each.name === name);
  return property ? propertyCard(property) : card(title(name, '参数'), '用上这张图之后，它就是角色的属性。');
}

const framesOfNotify = ({ at, until }: Notify, fps: number): string =>
  `第 ${framesIn(at, fps)}${until === undefined ? '' : ` 到 ${framesIn(until, fps)}`} 帧`;

export function notifyCard({ asset, fps }: Setting, name: string): string {
  const { clips = [], montages = [], responses = [] } = asset.rigging?.animation ?? {};
  const nameOf = (clip: number): string =>
    asset.actions.find((action) => action.clip === clip && action.aliasOf !== undefined)?.name ??
    asset.rigging?.rig.clips[clip]?.name ??
    '';
  const rows = [...clips.map(({ notifies }, clip) => ({ name: nameOf(clip), notifies })), ...montages].flatMap(
    (source) => {
      const times = source.notifies.filter((each) => each.name === name).map((each) => framesOfNotify(each, fps));
      return times.length > 0 ? [[escapeMarkdown(source.name), times.slice(0, MOST_ROWS).join('，')]] : [];
    },
  );
  const { sound, effect } = responses.find(({ notify }) => notify === name) ?? {};
  const results = [sound && `一段 ${plainNumber(sound.durationMs / 1000)} 秒的声音`, effect && '一个特效'].filter(
    Boolean,
  );
  return card(
    title(name, '通知'),
    rows.length > 0 && markdownTable(['在哪里发出', `时刻（${fps} fps）`], rows.slice(0, MOST_ROWS)),
    results.length > 0 ? `每次放出${results.join('和')}。` : '它还不放出声音或特效。',
  );
}

/** What the character's graphs and montages add to a clip. */
export function clipNotes({ rigging }: Asset, clip: number | undefined, fps: number): string {
  const { notifies = [], rootMotion, speed } = rigging?.animation?.clips[clip ?? -1] ?? {};
  const events = new Set(rigging?.rig.clips[clip ?? -1]?.events.map(({ name }) => name));
  const added = notifies.filter(({ name }) => !events.has(name)).slice(0, MOST_ROWS);
  return card(
    added.length > 0 &&
      `通知：${added.map((each) => `${framesOfNotify(each, fps)} ${escapeMarkdown(each.name)}`).join('，')}`,
    speed !== undefined && `脚下的速度是每秒 ${plainNumber(speed)} 点。`,
    rootMotion && '有根运动：动画里的位移会带动角色。',
  );
}
