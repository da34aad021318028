// What completion and hover know of the keys of an actor.json that are about physics.
import type { JSONPath, Node } from 'jsonc-parser';
import type { ActorFile } from '../../core/assets/actor.js';
import type { Binding, ColliderData, Shape } from '../../core/physics/data.js';
import type { Asset } from '../../core/project/catalogue.js';
import { isWithin, legOf } from '../../core/rig/legs.js';
import { rigOf } from '../../core/rig/rig.js';
import { boxAround } from '../../core/scene/bounds.js';
import { escapeMarkdown, markdownTable } from '../markdown.js';
import { aboutChild, boneName, childNamed, type NameOffer } from './actor-names.js';
import { fits, isKey } from './paths.js';
import { writtenController, writtenRow } from './physics-table.js';
import { aboutTime } from './rig-features.js';

const COLLIDER_STARTS = {
  地面: { box: [1920, 80], position: [0, 500] },
  楼梯: { stairs: [600, 240], steps: 6, position: [0, 460] },
  斜坡: { polygon: [[0, 0], [400, -120], [400, 0]], position: [0, 460] },
}; // prettier-ignore

function bindingNamed(asset: Asset, name: unknown): Binding | undefined {
  const bone = childNamed(asset, name)?.bone;
  return asset.rigging?.physique?.bindings.find((binding) => binding.bone === bone);
}

/** `detailOf` leaves a bone out by saying nothing. Those that are `usual` come first. */
function boneOffers(
  asset: Asset,
  usual: readonly number[],
  detailOf: (bone: number) => string | undefined,
): NameOffer[] {
  const offers = asset.children.flatMap(({ name, bone }) => {
    const detail = bone === undefined ? undefined : detailOf(bone);
    return detail === undefined ? [] : [{ value: name, detail, start: {}, isUsual: usual.includes(bone ?? -1) }];
  });
  return offers.sort((a, b) => Number(b.isUsual) - Number(a.isUsual));
}

/** What is in force at a key that can be left to the derived table. */
function inForce(asset: Asset, path: JSONPath): unknown {
  const physique = asset.rigging?.physique;
  const binding = fits(path, 'ragdoll/bones/*/*') ? bindingNamed(asset, path[2]) : undefined;
  const values = binding
    ? writtenRow(binding)
    : physique && fits(path, 'controller/*')
      ? writtenController(physique)
      : {};
  return new Map(Object.entries(values)).get(String(path.at(-1)));
}

/** A key starts with the value that was derived for it, so that writing it changes nothing yet. */
export function physicsStart({ asset }: ActorFile, path: JSONPath): unknown {
  return path.at(-1) === 'drive' ? undefined : inForce(asset, path);
}

export function physicsKeys({ asset }: ActorFile, path: JSONPath): NameOffer[] {
  if (fits(path, 'colliders'))
    return Object.entries(COLLIDER_STARTS).map(([value, start]) => ({ value, detail: '碰撞体', start }));
  const bound = asset.rigging?.physique?.bindings.map(({ bone }) => bone) ?? [];
  return fits(path, 'ragdoll/bones')
    ? boneOffers(asset, bound, (bone) => (bound.includes(bone) ? '骨骼，已有刚体' : '骨骼，写上才有刚体'))
    : [];
}

export function physicsValues({ asset }: ActorFile, path: JSONPath): NameOffer[] {
  if (fits(path, 'colliders/*/parent')) return asset.children.map(({ name, kind }) => ({ value: name, detail: kind }));
  const { rig: data, physique } = asset.rigging ?? {};
  if (!data || !physique) return [];
  const rig = rigOf(data);
  const thighs = physique.feet.flatMap((foot) => legOf(rig, foot)?.hip ?? []);
  const isAbove = (bone: number): boolean => thighs.every((thigh) => thigh !== bone && isWithin(rig, thigh, bone));
  if (fits(path, 'feet/*')) return boneOffers(asset, physique.feet, (bone) => legOf(rig, bone) && '骨骼');
  if (fits(path, 'hips')) return boneOffers(asset, [physique.hips], (bone) => (isAbove(bone) ? '骨骼' : undefined));
  return [];
}

function cornersOf(shape: Shape): (readonly [number, number])[] {
  if (shape.is === 'polygon') return [...shape.points];
  const ends = shape.is === 'circle' ? [shape.centre] : [shape.from, shape.to];
  return ends.flatMap(([x, y]) => [-shape.radius, shape.radius].map((by) => [x + by, y + by] as const));
}

function aboutCollider({ name: actor, children }: Asset, { name, shapes, child }: ColliderData): string[] {
  const { x, y, width, height } = boxAround(shapes.flatMap(cornersOf));
  const [left, right, top, bottom] = [x, x + width, y, y + height].map(Math.round);
  const owner = children[child ?? -1]?.name;
  return [
    `**碰撞体** ${escapeMarkdown(name)}`,
    escapeMarkdown(`从${owner ?? actor}的轴心量起，左右从 ${left} 到 ${right}，上下从 ${top} 到 ${bottom}。`),
    shapes.length > 1 ? `分成了 ${shapes.length} 块凸的形状。` : '',
    owner === undefined ? '' : escapeMarkdown(`剧本里移动【${actor}】的【${owner}】，它就跟着动。`),
  ];
}

function tableOf(asset: Asset, bindings: readonly Binding[]): string {
  const rows = bindings.map((binding) => {
    const { bone, least, most, radius, share, stiffness, damping } = binding;
    const limits = binding === asset.rigging?.physique?.bindings[0] ? '没有关节' : `${0 - most}° 到 ${0 - least}°`;
    const numbers = [stiffness, damping, radius].map(String);
    return [
      escapeMarkdown(boneName(asset, bone) ?? asset.name),
      String(writtenRow(binding).drive),
      limits,
      ...numbers,
      `${Math.round(share * 100)}%`,
    ];
  });
  return rows.length > 0 ? markdownTable(['骨骼', '驱动', '限度', '刚度', '阻尼', '半径', '质量'], rows) : '';
}

function aboutRow(asset: Asset, name: unknown): string[] {
  const [child, binding] = [childNamed(asset, name), bindingNamed(asset, name)];
  if (child?.bone === undefined) return aboutChild(asset, child);
  const [line = ''] = aboutChild(asset, child);
  return [line, binding ? tableOf(asset, [binding]) : '这一节没有自己的刚体，跟着上级动。'];
}

function aboutFoot(asset: Asset, name: unknown): string[] {
  const child = childNamed(asset, name);
  const leg = asset.rigging && child?.bone !== undefined ? legOf(rigOf(asset.rigging.rig), child.bone) : undefined;
  if (!leg) return aboutChild(asset, child);
  const [thigh, shin] = [leg.hip, leg.knee].map((bone) => boneName(asset, bone));
  return [escapeMarkdown(`靠转动${thigh}和${shin}踩到地上，腿长 ${Math.round(leg.length)} 像素。`)];
}

/** Undefined where there is nothing to add to `told`, which is what the schema says of the key. */
export function aboutPhysics(
  { asset, fps }: ActorFile,
  path: JSONPath,
  node: Node,
  told: string,
): string[] | undefined {
  const physique = asset.rigging?.physique;
  const collider = fits(path, 'colliders/*') && asset.colliders?.find(({ name }) => name === path[1]);
  if (collider) return aboutCollider(asset, collider);
  if (!isKey(node) && (fits(path, 'colliders/*/parent') || fits(path, 'hips')))
    return aboutChild(asset, childNamed(asset, node.value));
  if (!physique) return undefined;
  if (fits(path, 'ragdoll') || fits(path, 'ragdoll/bones')) return [told, tableOf(asset, physique.bindings)];
  if (fits(path, 'ragdoll/bones/*')) return aboutRow(asset, path[2]);
  if (fits(path, 'ragdoll/blendMs') && !isKey(node)) return [told, aboutTime(node.value, fps)];
  if (fits(path, 'feet/*')) return [told, ...aboutFoot(asset, node.value)];
  if (!fits(path, 'controller')) return undefined;
  const { radius, height, stepHeight, steepestDegrees } = physique.capsule;
  return [told, `现在半径 ${radius}，身高 ${height}，能迈 ${stepHeight} 像素高的台阶，能走 ${steepestDegrees}° 的坡。`];
}
