// What a rig says of its bones, its skins and its animations.
import { measure } from '../../../../core/ledger/frames.js';
import { formNamed, frameOfKey, framesOfClip } from '../../../../core/panel/character/rehearsal.js';
import type { Asset, AssetAction, AssetChild } from '../../../../core/project/catalogue.js';
import type { ClipData } from '../../../../core/rig/data.js';
import { escapeMarkdown, markdownTable } from '../../../markdown.js';
import { card, named, nameList, plainNumber, title } from './writing.js';

const MOST_EVENTS = 8;

/** A clip need not end on one of the project's frames. */
export const framesIn = (seconds: number, fps: number): number => Math.round(10 * seconds * fps) / 10;

export const clipOf = ({ rigging }: Asset, { clip = -1 }: AssetAction): ClipData | undefined =>
  rigging?.rig.clips[clip];

/** One line, for a list of completions. */
export function clipDetail(clip: ClipData, { aliasOf, durationMs }: AssetAction, fps: number): string {
  return `动画${aliasOf === undefined ? '' : ` ${aliasOf}`}，${framesIn(clip.duration, fps)} 帧，${durationMs} 毫秒`;
}

function lengthsOf(clip: ClipData, { state, durationMs }: AssetAction, fps: number): string {
  if (!state) return `长 **${framesIn(clip.duration, fps)} 帧**（${fps} fps），${durationMs} 毫秒。`;
  const [real, declared] = [framesIn(clip.duration, state.fps), measure(state.writtenMs, state.fps).frames];
  const over = Math.abs(real - declared);
  return card(
    markdownTable(
      ['', '时长', `帧数（${state.fps} fps）`],
      [
        ['动画实际', `${durationMs} 毫秒`, `**${real} 帧**`],
        ['帧账里写的', `${state.writtenMs} 毫秒`, `${declared} 帧`],
      ],
    ),
    over >= 1 && `动画比帧账${real > declared ? '长' : '短'} ${plainNumber(over)} 帧。剧本按动画实际的长度来演。`,
  );
}

function eventsOf(clip: ClipData, fps: number): string | false {
  const { events } = clip;
  const listed = events
    .slice(0, MOST_EVENTS)
    .map(
      ({ time, name }) => `第 ${Math.min(frameOfKey(time, fps), framesOfClip(clip, fps))} 帧 ${escapeMarkdown(name)}`,
    );
  const more = events.length > MOST_EVENTS ? `……共 ${events.length} 个` : '';
  return events.length > 0 && `事件：${listed.join('，')}${more}`;
}

/** Undefined for an action that has no clip. */
export function clipCard(asset: Asset, action: AssetAction, fps: number, here?: string): string | undefined {
  const clip = clipOf(asset, action);
  if (!clip) return undefined;
  const others = asset.actions.filter((each) => each.clip === action.clip && each.name !== action.name);
  const traits = [
    action.aliasOf !== undefined
      ? `骨架里叫${named(action.aliasOf)}。`
      : others.length > 0 && `也可以写${nameList(others.map(({ name }) => name))}。`,
    action.clip === asset.rigging?.idle && '没有别的动作时，就循环演它。',
    action.holds && '演完停在最后的姿势，直到下一个动作。',
    action.flashes && asset.flashColour !== undefined && '开始时全身闪一下。',
  ];
  return card(
    title(action.name, `${escapeMarkdown(asset.name)}的动画`),
    lengthsOf(clip, action, fps),
    traits.filter(Boolean).join(''),
    eventsOf(clip, fps),
    here,
  );
}

/** `name` is whichever of its names the script uses. */
export function boneFacts({ rigging, children }: Asset, child: AssetChild, name: string): string {
  const { alias, parent, bone } = child;
  if (!rigging || bone === undefined) return '';
  const below = children.filter((each) => each.parent === child.name).map((each) => each.name);
  const { bones, skins, slots } = rigging.rig;
  const { length = 0, skinOnly } = bones[bone] ?? {};
  const worn = skinOnly ? skins.filter((skin) => skin.bones.includes(bone)).map((skin) => skin.name) : [];
  const facts = [
    alias !== undefined && (name === alias ? `也可以写${named(child.name)}。` : `骨架里叫${named(alias)}。`),
    parent !== undefined && `上一级是${named(parent)}。`,
    below.length > 0 && `下一级有${nameList(below)}。`,
    slots.length > 0 && length > 0 && `长 ${Math.round(length)} 点。`,
    worn.length > 0 && `只在皮肤${nameList(worn)}里才动。`,
  ];
  return facts.filter(Boolean).join('');
}

/** What a bone's IK目标 turns. */
export function reachFacts({ rigging, children }: Asset, tip: AssetChild): string {
  const chain = rigging?.chains.find((each) => each.tip === tip.bone);
  const turning: AssetChild[] = [];
  for (let at: AssetChild | undefined = tip; at && turning.length < (chain?.length ?? 2);) {
    const above: string | undefined = at.parent;
    at = children.find(({ name }) => name === above);
    if (at?.bone !== undefined) turning.push(at);
  }
  if (turning.length === 0) return `${named(tip.name)}上面没有别的骨骼，所以够不到任何地方。`;
  const limited = turning.filter(({ bone }) => chain?.limits.some((limit) => limit.bone === bone));
  const limits = limited.length > 0 ? `${nameList(limited.map(({ name }) => name))}有角度限制。` : '';
  return `${named(tip.name)}靠转动${nameList(turning.map(({ name }) => name))}去够。${limits}`;
}

export function skinFacts(asset: Asset, name: string): string {
  const { skin, aliasOf, name: given = name } = formNamed(asset, name) ?? {};
  if (skin === undefined || skin < 0) return '';
  if (aliasOf === undefined) return '这是骨架的一套皮肤。';
  return `这是骨架的一套皮肤，${given === name ? `骨架里叫${named(aliasOf)}` : `也可以写${named(given)}`}。`;
}
