// The set-up pose: every bone at the origin, and every slot clear.
import type { BlendMode } from '../../rig/data.js';
import type { ParticleFile } from '../data.js';
import type { SpineAttachments, SpineBone, SpineDocument, SpineSlot } from './document.js';
import { type Hierarchy, ROOT_BONE } from './hierarchy.js';
import type { ImageNames } from './image-names.js';
import { spineMeshOf } from './mesh.js';

const CLEAR = 'ffffff00';

const slotOf = (name: string, bone: string, blend: BlendMode): SpineSlot => ({
  ...{ name, bone, color: CLEAR },
  ...(blend !== 'normal' && { blend }),
});

export function setupOf(
  file: ParticleFile,
  { carriers }: Hierarchy,
  names: ImageNames,
): Pick<SpineDocument, 'bones' | 'slots' | 'skins'> {
  const bones: SpineBone[] = [{ name: ROOT_BONE }];
  const slots: SpineSlot[] = [];
  const attachments: SpineAttachments = {};
  file.systems.forEach(({ name: parent, visible, images, trails }, index) => {
    if (!visible) return;
    bones.push({ name: parent, parent: ROOT_BONE });
    const own = carriers.filter(({ system }) => system === index);
    // A system's trails all lie behind its particles, as they are drawn.
    for (const carrier of own) {
      bones.push({ name: carrier.bone, parent });
      for (const [resource, group] of carrier.trails) {
        const trail = trails[resource]!;
        const attachment = names.of(trail.picture);
        attachments[group.slot] = { [attachment]: spineMeshOf(trail, bones.length) };
        slots.push({ ...slotOf(group.slot, group.bones[0]!, trail.blend), attachment });
        bones.push(...group.bones.map((name) => ({ name, parent })));
      }
    }
    for (const carrier of own) {
      for (const [blend, slot] of carrier.slots) {
        const pictures = [...slot.images].flatMap((image) => images[image]!.pictures);
        attachments[slot.name] = Object.fromEntries(
          pictures.map((picture) => [names.of(picture), { width: picture.width, height: picture.height }]),
        );
        slots.push(slotOf(slot.name, carrier.bone, blend));
      }
    }
  });
  return { bones, slots, skins: [{ name: 'default', attachments }] };
}
