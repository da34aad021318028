// Decides how stand-ins look and where they start, from how the whole script uses them.
import type { Look } from '../film/film.js';
import { LIMB_PLACES, limbNamed, lookOfKind, unitOf } from '../film/stand-in-layout.js';
import type { Vector } from '../project/catalogue.js';
import type { Member, Template } from './member.js';

const PLACE_NAME =
  /场景|背景|屋顶|天台|阳台|公司|[室房厅街院园场店校馆廊楼屋村城镇林山海原空站巷堂洞宫寺岛湖河塘滩漠路家间边坡市舍岸谷野田地库厂所区道口厢殿庙吧铺景界宙外里内上下]$/;
const SOUND_NAME = /配乐|音效|音乐|bgm|[声曲音]$/i;
const MOVING_PICTURE_NAME = /特效|视频|动画|序列|粒子|[火烟光雪花雨]$/;
const PERSON_NAME = /^[小老阿].$|路人|观众|[人猫狗哥姐弟妹爸妈爷奶师生叔姨娃孩友长员]$/;
const MOST_IN_A_ROW = 8;

export interface Casting {
  readonly looks: ReadonlyMap<Template, Look>;
  readonly homes: ReadonlyMap<Member, Vector>;
}

function lookOf({ name, uses = new Set(), asset }: Template, parts: readonly string[]): Look {
  const seen = uses.has('moves') || uses.has('shown') || uses.has('attached') || parts.length > 0;
  if (asset) return lookOfKind(asset.kind);
  if (uses.has('speaks')) return 'figure';
  if (name.includes('表情')) return 'face';
  if (!seen && (SOUND_NAME.test(name) || (uses.has('plays') && !MOVING_PICTURE_NAME.test(name)))) return 'sound';
  if (uses.has('text') || uses.has('plays')) return 'prop';
  const standsStill = !uses.has('attached') && !uses.has('performs');
  if (standsStill && PLACE_NAME.test(name) && !PERSON_NAME.test(name)) return 'scene';
  if (
    standsStill &&
    !uses.has('moves') &&
    parts.length > 0 &&
    !parts.some((part) => part.length < 4 && limbNamed(part) && !/^[^左右]./.test(part))
  )
    return 'scene';
  return PERSON_NAME.test(name) || parts.some(limbNamed) || (uses.has('performs') && !uses.has('attached'))
    ? 'figure'
    : 'prop';
}

export function castStandIns(members: readonly Member[], frame: Vector): Casting {
  const standIns = members.filter(({ template, part }) => template.uses && !part);
  const partNames = new Map<Template, string[]>();
  for (const { template, parts } of standIns)
    partNames.set(template, [...(partNames.get(template) ?? []), ...(parts?.keys() ?? [])]);
  const looks = new Map([...partNames].map(([template, parts]) => [template, lookOf(template, parts)]));
  const homes = new Map<Member, Vector>();
  for (const member of standIns) {
    const look = looks.get(member.template);
    if (look === 'scene') spreadAnchors(member, frame, homes);
    else if (look === 'figure') placeLimbs(member, frame, homes);
  }
  const unplaced = standIns.filter(
    ({ template, placedAtOnce, presence }) =>
      !placedAtOnce && presence.length > 0 && !/scene|sound/.test(looks.get(template) ?? ''),
  );
  spreadFigures(unplaced, frame, homes);
  return { looks, homes };
}

/** Anchors stand along the floor at even gaps, each with room for what the script puts beside it. */
function spreadAnchors({ parts }: Member, frame: Vector, homes: Map<Member, Vector>): void {
  const anchors = [...(parts?.values() ?? [])].filter(({ part }) => part?.parent === part?.root);
  const reaches = anchors.map(({ reach = [0, 0] }) =>
    reach.map((side) => Math.max(-frame[0] / 4, Math.min(frame[0] / 4, side))),
  );
  const taken = reaches.reduce((sum, [left = 0, right = 0]) => sum + right - left, 0);
  const squeeze = Math.min(1, frame[0] / 2 / (taken || 1));
  const gap = (frame[0] - taken * squeeze) / (anchors.length + 1);
  let x = -frame[0] / 2;
  anchors.forEach((anchor, i) => {
    const [left = 0, right = 0] = reaches[i] ?? [];
    x += gap - left * squeeze;
    homes.set(anchor, [Math.round(x), Math.round((i % 2 ? 110 : 60) * unitOf(frame))]);
    x += right * squeeze;
  });
}

function placeLimbs({ parts }: Member, frame: Vector, homes: Map<Member, Vector>): void {
  const all = [...(parts?.values() ?? [])];
  const head = all.find(({ part }) => part && part.parent === part.root && limbNamed(part.name) === 'head');
  const placeOf = ({ part }: Member): Vector => {
    const limb = part && limbNamed(part.name);
    return limb ? LIMB_PLACES[limb] : part ? (part.parent.part ? placeOf(part.parent) : LIMB_PLACES.body) : [0, 0];
  };
  for (const member of all) {
    const { part } = member;
    if (!part) continue;
    // A face turns with its head, also where the script reaches both straight from the figure.
    if (head && part.parent === part.root && limbNamed(part.name) === 'face') part.parent = head;
    const [[x, y], [parentX, parentY]] = [placeOf(member), placeOf(part.parent)];
    homes.set(member, [(x - parentX) * unitOf(frame), (y - parentY) * unitOf(frame)]);
  }
}

/** Those that are on stage at the same time get different places. One that is alone stays at the origin. */
function spreadFigures(members: readonly Member[], frame: Vector, homes: Map<Member, Vector>): void {
  const stays = members.map((member) => {
    const last = member.presence.at(-1);
    return { member, fromMs: member.presence[0]?.atMs ?? 0, toMs: last?.absence ? last.atMs : Infinity };
  });
  const freeFrom: number[] = [];
  const seats = stays
    .sort((a, b) => a.fromMs - b.fromMs)
    .map(({ member, fromMs, toMs }) => {
      const free = freeFrom.findIndex((atMs) => atMs <= fromMs);
      const seat = free < 0 ? freeFrom.length : free;
      freeFrom[seat] = toMs;
      return [member, seat] as const;
    });
  const rows = Math.ceil(Math.sqrt(freeFrom.length / MOST_IN_A_ROW));
  const columns = Math.ceil(freeFrom.length / rows);
  const along = (index: number, count: number, length: number): number =>
    Math.round(((index + 1) / (count + 1) - 0.5) * length);
  for (const [member, seat] of seats)
    homes.set(member, [along(seat % columns, columns, frame[0]), along(Math.floor(seat / columns), rows, frame[1])]);
}
