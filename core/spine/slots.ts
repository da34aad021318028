import { BLEND_MODES, type SlotData } from '../rig/data.js';
import type { Bones } from './bones.js';
import { Names } from './names.js';
import { Place } from './place.js';

export class Slots {
  readonly names = new Names('插槽');
  private readonly plain: readonly Omit<SlotData, 'keys'>[];
  private readonly keys: readonly Map<string, number>[];

  constructor(list: Place, bones: Bones) {
    const places = list.items();
    this.keys = places.map(() => new Map());
    this.plain = Place.each(places, (place, index) => {
      const [red, green, blue, alpha] = place.at('color').colour('ffffff');
      const [darkRed, darkGreen, darkBlue] = place.at('dark').colour('000000');
      return {
        name: this.names.declare(place.at('name'), index),
        bone: bones.names.named(place.at('bone')),
        blend: place.at('blend').oneOf(BLEND_MODES),
        attachment: this.choiceAt(index, place.at('attachment')),
        ...{ red, green, blue, alpha, darkRed, darkGreen, darkBlue },
      };
    });
  }

  get count(): number {
    return this.plain.length;
  }

  /** Skins and animations add keys, so this is complete only after they are read. */
  get list(): SlotData[] {
    return this.plain.map((slot, i) => ({ ...slot, keys: [...(this.keys[i]?.keys() ?? [])] }));
  }

  keyOf(slot: number, name: string): number {
    const keys = this.keys[slot];
    if (keys && !keys.has(name)) keys.set(name, keys.size);
    return keys?.get(name) ?? -1;
  }

  /** A name that no skin has is no fault: it shows nothing, as does an attachment that was left out of the export. */
  choiceAt(slot: number, name: Place): number {
    return name.isAbsent ? -1 : this.keyOf(slot, name.text());
  }
}
