// What an actor's colliders and bone-to-body table mean for a property of physics.
import type { Binding, Physique } from '../../../../core/physics/data.js';
import type { Asset, AssetChild } from '../../../../core/project/catalogue.js';
import { isWithin } from '../../../../core/rig/legs.js';
import { rigOf } from '../../../../core/rig/rig.js';
import { named, nameList } from './writing.js';

/** What each value of 刚体 does. */
export const BODY_KINDS: ReadonlyMap<string, string> = new Map([
  ['无', '不参加碰撞'],
  ['静态', '立着不动，挡住别的东西'],
  ['动态', '会掉落，会被撞开'],
  ['运动学', '照剧本走，还能推开别的东西'],
]);

const namesOf = ({ children }: Asset, bones: readonly number[]): string =>
  nameList(bones.flatMap((bone) => children.find((child) => child.bone === bone)?.name ?? []));

function shapeFacts(asset: Asset, child: AssetChild | undefined): string | undefined {
  const own = (asset.colliders ?? []).filter((collider) => asset.children[collider.child ?? -1] === child);
  if (own.length > 0) return `碰撞时的形状是 actor.json 里的${nameList(own.map(({ name }) => name))}。`;
  return asset.colliders ? undefined : '碰撞时的形状是它的外框。在 actor.json 的 colliders 里可以写得更贴身。';
}

function ragdollFacts(asset: Asset, { bindings, blendMs }: Physique): string {
  const drivenBy = (drive: Binding['drive'], told: string): string => {
    const bones = bindings.filter((binding) => binding.drive === drive).map(({ bone }) => bone);
    return bones.length > 0 ? `${namesOf(asset, bones)}${told}` : '';
  };
  const exceptions = drivenBy('physics', '一直由物理驱动。') + drivenBy('animation', '一直听动画的。');
  return `${named(asset.name)}有 ${bindings.length} 节刚体，交接用 ${blendMs} 毫秒。${exceptions}`;
}

function boneFacts(asset: Asset, { name, bone = -1 }: AssetChild): string | undefined {
  const { rig: data, physique } = asset.rigging ?? {};
  if (!data || !physique || bone < 0) return undefined;
  const rig = rigOf(data);
  const below = physique.bindings.filter((binding) => isWithin(rig, binding.bone, bone));
  const own = below.find((binding) => binding.bone === bone);
  if (own?.drive === 'animation') return `actor.json 的 ragdoll 里写着${named(name)}一直听动画的，物理推不动它。`;
  const moved = below.flatMap((binding) => (binding.drive === 'animation' ? [] : binding.bone));
  if (moved.length === 0) return `${named(name)}没有自己的刚体。把它写进 actor.json 的 ragdoll 就有了。`;
  return `会动的是${namesOf(asset, moved)}。${own ? `关节的刚度是 ${own.stiffness}，阻尼是 ${own.damping}。` : ''}`;
}

/** `child` is set where the property is a child's. Undefined where the asset adds nothing to the property's help. */
export function physicsFacts(property: string, asset: Asset, child?: AssetChild): string | undefined {
  const physique = asset.rigging?.physique;
  if (property === '刚体') return shapeFacts(asset, child);
  if (child) return property === '物理权重' || property === '冲量' ? boneFacts(asset, child) : undefined;
  if (property === '布娃娃') return physique && ragdollFacts(asset, physique);
  if (property === '脚部贴地')
    return physique?.feet.length
      ? `踩到地上的是${namesOf(asset, physique.feet)}。`
      : `没有找到${named(asset.name)}的脚。脚上面要有小腿和大腿两节骨骼，可以写在 actor.json 的 feet 里。`;
  if (property !== '角色控制器' || !physique) return undefined;
  const { stepHeight, steepestDegrees } = physique.capsule;
  return `不缩放时，${named(asset.name)}能迈 ${stepHeight} 点高的台阶，能走 ${steepestDegrees}° 的坡。在 actor.json 的 controller 里可以改。`;
}
