import { brief } from '../diagnostics/phrasing.js';
import { type BoneData, INHERITS } from '../rig/data.js';
import { Names } from './names.js';
import { Place } from './place.js';

export interface Bones {
  readonly list: readonly BoneData[];
  readonly names: Names;
  /** Weighted vertices count bones in the file's order. This has the rig's index for each. */
  readonly sorted: readonly number[];
}

export const inheritAt = (place: Place): number => INHERITS.indexOf(place.oneOf(INHERITS));

/** Bones whose parents never lead to a root are left out. */
function depthFirst(parents: readonly number[]): number[] {
  const children = parents.map((): number[] => []);
  const waiting: number[] = [];
  parents.forEach((parent, bone) => (children[parent] ?? waiting).push(bone));
  waiting.reverse();
  const order: number[] = [];
  for (let bone = waiting.pop(); bone !== undefined; bone = waiting.pop()) {
    order.push(bone);
    for (const child of children[bone]?.reverse() ?? []) waiting.push(child);
  }
  return order;
}

function failAtRing(list: Place, bones: readonly BoneData[], stranded: number): never {
  const walked = new Set<number>();
  let bone = stranded;
  for (; !walked.has(bone); bone = bones[bone]?.parent ?? bone) walked.add(bone);
  const ring = [...walked].slice([...walked].indexOf(bone));
  const names = [...ring, bone].slice(0, 9).map((member) => brief(bones[member]?.name ?? ''));
  return list
    .item(bone)
    .at('parent')
    .fail(`骨骼的上级绕成了圈：${names.join(' → ')}${ring.length > 8 ? '……' : ''}`);
}

export function readBones(list: Place): Bones {
  const places = list.items();
  if (places.length === 0) list.fail('文件里一根骨骼（bones）也没有');
  const names = new Names('骨骼');
  Place.each(places, (place, index) => {
    place.refuseOld('transform');
    names.declare(place.at('name'), index);
  });
  const bones = Place.each(places, (place): BoneData => ({
    name: place.at('name').text(),
    parent: place.at('parent').isAbsent ? -1 : names.named(place.at('parent')),
    ...place.fields({ length: 0, x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1, shearX: 0, shearY: 0 }),
    inherit: inheritAt(place.at('inherit')),
    skinOnly: place.at('skin').flag(),
  }));
  const order = depthFirst(bones.map(({ parent }) => parent));
  const sorted = bones.map(() => -1);
  order.forEach((bone, index) => (sorted[bone] = index));
  if (order.length < bones.length) failAtRing(list, bones, sorted.indexOf(-1));
  const result: BoneData[] = [...bones];
  bones.forEach((bone, i) => {
    const index = sorted[i] ?? i;
    result[index] = { ...bone, parent: sorted[bone.parent] ?? -1 };
    names.set(bone.name, index);
  });
  return { list: result, names, sorted };
}
