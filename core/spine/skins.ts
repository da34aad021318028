import { brief } from '../diagnostics/phrasing.js';
import type { AttachmentData, SkinData } from '../rig/data.js';
import { attachmentAt, type LinkedMesh, type MeshData, type Surroundings } from './attachments.js';
import { CONSTRAINT_KINDS, type Constraints } from './constraints.js';
import { Names } from './names.js';
import { Place } from './place.js';

const DEFAULT_SKIN = 'default';

interface Entry {
  readonly place: Place;
  readonly slot: number;
  readonly data: AttachmentData | LinkedMesh;
}

export class Skins {
  readonly names = new Names('皮肤');
  readonly list: readonly SkinData[];
  readonly attachments: readonly AttachmentData[];
  private readonly entries: Entry[] = [];
  private readonly shelves = new Map<string, Names>();

  constructor(list: Place, around: Surroundings, constraints: Constraints) {
    this.list = Place.each(list.items(), (place, skin) => {
      const indexes = (key: string, names: Names): number[] => Place.each(place.at(key).items(), (n) => names.named(n));
      return {
        name: this.names.declare(place.at('name'), skin),
        bones: indexes('bones', around.bones.names),
        constraints: CONSTRAINT_KINDS.flatMap((kind) => indexes(kind, constraints.names[kind])),
        entries: Place.each(place.at('attachments').members(), (slot) => this.fill(skin, slot, around)).flat(),
      };
    });
    const resolved: AttachmentData[] = [];
    Place.each(
      this.entries.map(({ place }) => place),
      (_, index) => {
        const entry = this.entries[index];
        if (entry) resolved.push(entry.data.is === 'linkedmesh' ? this.link(entry, entry.data, index) : entry.data);
      },
    );
    this.attachments = resolved;
  }

  get defaultSkin(): number {
    return this.names.get(DEFAULT_SKIN) ?? -1;
  }

  /** The attachments that a skin has for a slot. */
  shelf(skin: number, slot: number): Names {
    const shelf = this.shelves.get(`${skin}/${slot}`) ?? new Names('附件');
    this.shelves.set(`${skin}/${slot}`, shelf);
    return shelf;
  }

  private fill(skin: number, members: Place, around: Surroundings): SkinData['entries'] {
    const slot = around.slots.names.keyed(members);
    return Place.each(members.members(), (place) => {
      const index = this.entries.length;
      this.entries.push({ place, slot, data: attachmentAt(place, index, around) });
      this.shelf(skin, slot).set(place.key, index);
      return [slot, around.slots.keyOf(slot, place.key), index] as const;
    });
  }

  private parentOf({ place, slot }: Entry): number {
    const skin = place.at('skin').isAbsent ? this.defaultSkin : this.names.named(place.at('skin'));
    return this.shelf(skin, slot).named(place.at('parent'));
  }

  private link(entry: Entry, linked: LinkedMesh, index: number): MeshData {
    const parent = entry.place.at('parent');
    const walked = new Set<Entry>();
    let source: Entry | undefined = entry;
    for (; source?.data.is === 'linkedmesh'; source = this.entries[this.parentOf(source)]) {
      if (walked.has(source)) parent.fail('链接网格的来源绕成了圈');
      walked.add(source);
    }
    if (source?.data.is !== 'mesh') return parent.fail(`链接网格的来源「${brief(parent.text())}」不是网格`);
    const follows = entry.place.at('timelines').flag(true) ? this.parentOf(entry) : index;
    return { ...source.data, ...linked, is: 'mesh', follows };
  }
}
