// What completion and hover know of the keys of an actor.json that are about its rig.
import type { JSONPath, Node } from 'jsonc-parser';
import type { ActorFile } from '../../core/assets/actor.js';
import { bonesAbove } from '../../core/assets/rigging/chains.js';
import type { Asset, AssetAction, AssetChild } from '../../core/project/catalogue.js';
import { cleanName } from '../../core/text/spelling.js';
import { escapeMarkdown } from '../markdown.js';
import { aboutChild, aboutForm, childNamed, type NameOffer } from './actor-names.js';
import { fits, isKey } from './paths.js';

const MOST_EVENTS = 12;

const framesOf = (seconds: number, fps: number): number => Number((seconds * fps).toFixed(1));

const lengthOf = ({ durationMs }: AssetAction, fps: number): string =>
  `${framesOf(durationMs / 1000, fps)} 帧（${durationMs} 毫秒）`;

const bonesOf = ({ children }: Asset): AssetChild[] => children.filter(({ bone }) => bone !== undefined);

const boneOffers = (bones: readonly AssetChild[], start: unknown): NameOffer[] =>
  bones.map(({ name, alias, kind }) => ({
    value: name,
    detail: alias === undefined ? kind : `${kind} ${alias}`,
    start,
  }));

const isSkeletal = ({ forms }: Asset): boolean => forms.some(({ skin }) => skin !== undefined);

/** A cut-out's part joins its rig by being moved, but what hangs on a skeleton never does. */
const movable = (asset: Asset): readonly AssetChild[] => (isSkeletal(asset) ? bonesOf(asset) : asset.children);

export function rigKeys({ asset, fps }: ActorFile, path: JSONPath): NameOffer[] {
  const { rigging, actions, children } = asset;
  if (fits(path, 'names/bones') && isSkeletal(asset))
    return bonesOf(asset).map(({ name, alias = name, parent }) => ({
      value: alias,
      detail: parent === undefined ? '根骨骼' : `骨骼，挂在 ${parent} 上`,
    }));
  if (fits(path, 'names/animations'))
    return actions
      .filter(({ aliasOf }) => aliasOf === undefined)
      .map((action) => ({ value: action.name, detail: lengthOf(action, fps) }));
  if (fits(path, 'names/skins')) return (rigging?.rig.skins ?? []).map(({ name }) => ({ value: name, detail: '皮肤' }));
  if (fits(path, 'ik'))
    return boneOffers(
      bonesOf(asset).filter(({ parent }) => parent !== undefined),
      {},
    );
  if (fits(path, 'actions/*/keys/*/bones')) return boneOffers(movable(asset), {});
  const tip = fits(path, 'ik/*/limits') ? childNamed(asset, path[1]) : undefined;
  return tip ? boneOffers(bonesAbove(children, tip), [-90, 90]) : [];
}

export function rigValues({ asset, fps, skeletons }: ActorFile, path: JSONPath): NameOffer[] {
  if (fits(path, 'skeleton')) return skeletons.map((value) => ({ value, detail: '骨架' }));
  if (fits(path, 'actions/*/keys/*/pose'))
    return asset.forms.filter(({ poses }) => poses).map(({ name }) => ({ value: name, detail: '姿势' }));
  if (fits(path, 'actions/*/keys/*/event')) {
    const events = asset.rigging?.rig.clips.flatMap((clip) => clip.events.map(({ name }) => name));
    return [...new Set(events)].map((value) => ({ value, detail: '事件' }));
  }
  const clips = asset.actions.map((action) => ({ value: action.name, detail: lengthOf(action, fps) }));
  if (fits(path, 'idle')) return [...clips, { value: false, detail: '站着不动' }];
  return fits(path, 'holds/*') ? clips : [];
}

function aboutAction({ asset, fps }: ActorFile, name: unknown): string[] {
  const { actions, rigging } = asset;
  const clip = actions.find((one) => one.name === cleanName(String(name)))?.clip;
  const action = actions.find((one) => one.clip === clip);
  const events = rigging?.rig.clips[clip ?? -1]?.events;
  if (!action || !events) return [];
  const marks = events.slice(0, MOST_EVENTS).map((event) => `${event.name}（第 ${framesOf(event.time, fps)} 帧）`);
  const title = action.aliasOf === undefined ? action.name : `${action.name}（${action.aliasOf}）`;
  return [
    `**动画** ${escapeMarkdown(title)}：${fps} fps 下是 ${lengthOf(action, fps)}`,
    clip === rigging.idle ? '没有别的动作时循环播放。' : action.holds ? '播完后停在最后一帧。' : '',
    marks.length > 0 ? escapeMarkdown(`事件：${marks.join('、')}${events.length > MOST_EVENTS ? ' 等' : ''}。`) : '',
    escapeMarkdown(`剧本里写【${asset.name}】执行动作【${action.name}】。`),
  ];
}

function aboutChain(asset: Asset, tip: AssetChild | undefined): string[] {
  const chain = asset.rigging?.chains.find((one) => one.tip === tip?.bone);
  if (!tip || !chain) return [];
  const turning = bonesAbove(asset.children, tip)
    .slice(0, chain.length)
    .map(({ name, bone }) => {
      const limit = chain.limits.find((one) => one.bone === bone);
      return limit ? `${name}（${0 - limit.most}° 到 ${0 - limit.least}°）` : name;
    });
  return [
    `**IK 链** ${escapeMarkdown(`${tip.name}去够目标时转动：${turning.join('、')}。`)}`,
    escapeMarkdown(`剧本里写【${asset.name}】的【${tip.name}】的【IK目标】变更为另一个演员。`),
  ];
}

export function aboutTime(written: unknown, fps: number): string {
  if (typeof written === 'number') return `${fps} fps 下，${written} 毫秒是 ${framesOf(written / 1000, fps)} 帧。`;
  const frames = Number(/^(\d+)f$/.exec(String(written))?.[1]);
  return Number.isNaN(frames) ? '' : `${fps} fps 下，${frames} 帧是 ${Math.round((frames * 1000) / fps)} 毫秒。`;
}

/** Undefined where the place is not about the rig. `told` is what the schema says of the key. */
export function aboutRig(actor: ActorFile, path: JSONPath, node: Node, told: string): string[] | undefined {
  const { asset, fps } = actor;
  const isAt = (...shapes: string[]): boolean => shapes.some((shape) => fits(path, shape));

  const last = path.at(-1);
  if (isAt('names/animations/*', 'actions/*')) return aboutAction(actor, last);
  if (isAt('names/skins/*')) return aboutForm(asset, last);
  if (isAt('names/bones/*', 'actions/*/keys/*/bones/*')) return aboutChild(asset, childNamed(asset, last));
  if (isAt('ik/*')) return aboutChain(asset, childNamed(asset, last));
  if (isAt('ik/*/limits/*')) return [told, ...aboutChain(asset, childNamed(asset, path[1]))];
  if (isKey(node)) return undefined;
  if (isAt('idle', 'holds/*')) return [told, ...aboutAction(actor, node.value)];
  if (isAt('actions/*/keys/*/pose')) return [told, ...aboutForm(asset, node.value)];
  return isAt('blendMs', 'actions/*/length', 'actions/*/keys/*/at') ? [told, aboutTime(node.value, fps)] : undefined;
}
