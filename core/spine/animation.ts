// One animation as a clip. Spine keys bones as differences from the set-up pose, and a clip holds the values themselves.
import { brief } from '../diagnostics/phrasing.js';
import {
  type Address,
  type Channel,
  CHOICES,
  type ClipData,
  type DeformKeys,
  FIELDS,
  type Keys,
  SEQUENCE_MODES,
  type SequenceKeys,
} from '../rig/data.js';
import { type Bones, inheritAt } from './bones.js';
import { type Constraints, ikSwitchesAt } from './constraints.js';
import { drawOrderAt } from './draw-order.js';
import { eventsIn, type readEvents } from './events.js';
import { Place } from './place.js';
import type { Skins } from './skins.js';
import type { Slots } from './slots.js';
import {
  BONE_TIMELINES,
  IK_KEY,
  type KeyReader,
  PATH_TIMELINES,
  PHYSICS_TIMELINES,
  SLOT_TIMELINES,
  TRANSFORM_KEY,
} from './timeline-kinds.js';
import { Timeline } from './timeline.js';

/** All that an animation can refer to. */
export interface Setup {
  readonly bones: Bones;
  readonly slots: Slots;
  readonly constraints: Constraints;
  readonly skins: Skins;
  readonly events: ReturnType<typeof readEvents>;
}

type Thing = keyof typeof FIELDS;

const OLD_SECTIONS = ['deform', 'ffd', 'paths', 'draworder'];

function unknownKind(list: Place, known: Iterable<string>): never {
  return list.fail(`Spine 4.2 在这里没有「${brief(list.key)}」这种关键帧，只有 ${[...known].join('、')}`, true);
}

const kindOf = (list: Place, kinds: ReadonlyMap<string, KeyReader>, ...others: string[]): KeyReader =>
  kinds.get(list.key) ?? unknownKind(list, [...kinds.keys(), ...others]);

class ClipReader {
  private duration = 0;
  /** By address: of two timelines for one number, only the later counts. */
  private readonly channels = new Map<string, Channel>();
  private readonly choices: (Address & Keys)[] = [];
  private readonly deforms: DeformKeys[] = [];
  private readonly sequences: SequenceKeys[] = [];
  private readonly resets: ClipData['resets'][number][] = [];

  constructor(private readonly setup: Setup) {}

  read(place: Place): ClipData {
    const each = (section: string, read: (member: Place) => unknown): unknown =>
      Place.each(place.at(section).members(), read);
    const { bones, slots, constraints, events } = this.setup;
    for (const section of OLD_SECTIONS) place.refuseOld(section);
    each('slots', (slot) => this.readEach(slot, slots.names.keyed(slot), this.readSlot));
    each('bones', (bone) => this.readEach(bone, bones.names.keyed(bone), this.readBone));
    each('ik', (list) => this.readIk(list, constraints.names.ik.keyed(list)));
    each('transform', (list) => this.add(list, 'transform', [constraints.names.transform.keyed(list)], TRANSFORM_KEY));
    each('path', (path) => this.readEach(path, constraints.names.path.keyed(path), this.readPath));
    each('physics', (physics) => this.readPhysics(physics));
    each('attachments', (skin) => this.readSkin(skin));
    const order = this.timeline(place.at('drawOrder')).map((key) => drawOrderAt(key, slots));
    const heard = eventsIn(this.timeline(place.at('events')), events);
    const { duration, choices, deforms, sequences, resets } = this;
    return {
      ...{ name: place.key, duration, channels: [...this.channels.values()], choices, deforms, sequences, resets },
      ...(order.times.length > 0 ? { drawOrder: order } : {}),
      events: heard,
    };
  }

  private readEach(lists: Place, index: number, read: (list: Place, index: number) => void): void {
    Place.each(lists.members(), (list) => read(list, index));
  }

  private timeline(list: Place): Timeline {
    const timeline = new Timeline(list);
    this.duration = Math.max(this.duration, timeline.times.at(-1) ?? 0);
    return timeline;
  }

  private add(list: Place, thing: Thing, indexes: readonly number[], read: KeyReader): void {
    const timeline = this.timeline(list);
    const { times, values } = timeline.map<Partial<Record<string, number>>>(read);
    const of = thing === 'bone' || thing === 'slot' ? thing : 'constraint';
    const fields: readonly string[] = FIELDS[thing];
    Object.keys(values[0] ?? {}).forEach((name, strand) => {
      const field = fields.indexOf(name);
      for (const index of indexes) {
        const convert = thing === 'bone' ? this.fromSetup(index, name) : (value: number): number => value;
        this.channels.set(`${of}/${index}/${field}`, {
          ...{ of, index, field, times },
          values: values.map((key) => convert(key[name] ?? 0)),
          easings: timeline.easings(strand, convert),
        });
      }
    });
  }

  private fromSetup(bone: number, field: string): (value: number) => number {
    const base = this.setup.bones.list[bone]?.[field as (typeof FIELDS.bone)[number]] ?? 0;
    return field.startsWith('scale') ? (value): number => base * value : (value): number => base + value;
  }

  private choose(list: Place, address: Address, read: (key: Place) => number): void {
    const keys = this.timeline(list).map(read);
    if (keys.times.length > 0) this.choices.push({ ...address, ...keys });
  }

  private readonly readBone = (list: Place, index: number): void => {
    if (list.key !== 'inherit') this.add(list, 'bone', [index], kindOf(list, BONE_TIMELINES, 'inherit'));
    else this.choose(list, { of: 'bone', index, field: 0 }, (key) => inheritAt(key.at('inherit')));
  };

  private readonly readSlot = (list: Place, index: number): void => {
    if (list.key !== 'attachment') this.add(list, 'slot', [index], kindOf(list, SLOT_TIMELINES, 'attachment'));
    else this.choose(list, { of: 'slot', index, field: 0 }, (key) => this.setup.slots.choiceAt(index, key.at('name')));
  };

  private readonly readPath = (list: Place, index: number): void =>
    this.add(list, 'path', [index], kindOf(list, PATH_TIMELINES));

  private readIk(list: Place, index: number): void {
    this.add(list, 'ik', [index], IK_KEY);
    CHOICES.ik.forEach((name, field) =>
      this.choose(list, { of: 'constraint', index, field }, (key) => ikSwitchesAt(key)[name]),
    );
  }

  /** Timelines under the empty name are for all physics constraints. */
  private readPhysics(lists: Place): void {
    const { constraints } = this.setup;
    const own = lists.key === '' ? undefined : [constraints.names.physics.keyed(lists)];
    Place.each(lists.members(), (list) => {
      const indexes = own ?? constraints.following(list.key);
      if (list.key === 'reset') {
        const { times } = this.timeline(list);
        for (const constraint of indexes) this.resets.push({ constraint, times });
      } else this.add(list, 'physics', indexes, kindOf(list, PHYSICS_TIMELINES, 'reset'));
    });
  }

  private readSkin(place: Place): void {
    const { skins, slots } = this.setup;
    const skin = skins.names.keyed(place);
    Place.each(place.members(), (attachments) => {
      const slot = slots.names.keyed(attachments);
      Place.each(attachments.members(), (lists) =>
        this.readEach(lists, skins.shelf(skin, slot).keyed(lists), (list, attachment) => {
          if (list.key === 'deform') this.readDeform(list, slot, attachment);
          else if (list.key === 'sequence') this.readSequence(list, slot, attachment);
          else unknownKind(list, ['deform', 'sequence']);
        }),
      );
    });
  }

  private readDeform(list: Place, slot: number, attachment: number): void {
    const deformed = this.setup.skins.attachments[attachment];
    if (!deformed || !('vertices' in deformed)) return list.fail('这个附件没有顶点，不能有变形（deform）关键帧', true);
    const room = deformed.vertices.points.length;
    const timeline = this.timeline(list);
    const keys = timeline.map((key) => {
      const vertices = key.at('vertices');
      if (vertices.isAbsent) return { start: 0, offsets: [] };
      const [start, offsets] = [key.at('offset').whole(0, room, 0), vertices.numbers()];
      if (start + offsets.length > room) {
        vertices.fail(`变形改到了第 ${start + offsets.length} 个数，附件的顶点却只有 ${room} 个数`);
      }
      return { start, offsets };
    });
    // A linked mesh that follows its source takes no keys of its own.
    if (keys.times.length > 0 && deformed.follows === attachment) {
      this.deforms.push({ slot, attachment, ...keys, easings: timeline.easings() });
    }
  }

  private readSequence(list: Place, slot: number, attachment: number): void {
    const pictured = this.setup.skins.attachments[attachment];
    if (!pictured || !('images' in pictured)) list.fail('这个附件没有图，不能有序列（sequence）关键帧', true);
    let delay = 0;
    const keys = this.timeline(list).map((key) => {
      // A key that names no delay keeps the one before.
      delay = key.at('delay').number(delay);
      if (delay < 0) key.at('delay').expect('不小于 0 的秒数');
      const index = key.at('index').whole(0, 1e6, 0);
      return { mode: key.at('mode').oneOf(SEQUENCE_MODES), index, delay: Math.fround(delay) };
    });
    if (keys.times.length > 0) this.sequences.push({ slot, attachment, ...keys });
  }
}

export const clipAt = (place: Place, setup: Setup): ClipData => new ClipReader(setup).read(place);
