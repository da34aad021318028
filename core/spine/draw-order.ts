import { brief } from '../diagnostics/phrasing.js';
import type { Place } from './place.js';
import type { Slots } from './slots.js';

/** A key moves some slots from their set-up places. The others keep their order, in the places that are left. */
export function drawOrderAt(key: Place, slots: Slots): number[] {
  const moved = new Set<number>();
  const taken = new Map<number, number>();
  for (const move of key.at('offsets').items()) {
    const slot = slots.names.named(move.at('slot'));
    const place = slot + move.at('offset').whole(-slot, slots.count - 1 - slot, 0);
    if (moved.has(slot)) move.at('slot').fail(`插槽「${brief(move.at('slot').text())}」在这一帧里挪了两次`);
    if (taken.has(place)) move.at('offset').fail('两个插槽挪到了绘制顺序里的同一个位置');
    moved.add(slot);
    taken.set(place, slot);
  }
  let next = 0;
  return Array.from({ length: slots.count }, (_, place) => {
    while (moved.has(next)) next++;
    return taken.get(place) ?? next++;
  });
}
