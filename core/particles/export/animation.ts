// A take as a Spine animation.
import type { ParticleFile } from '../data.js';
import type { SpineAnimation, SpineKey, SpineTimelines } from './document.js';
import type { Carrier, Hierarchy } from './hierarchy.js';
import type { ImageNames } from './image-names.js';
import type { Life, Take } from './recording.js';
import { keyTime } from './reduction/reduce.js';
import { type Stretch, TimelineWriter } from './timelines.js';

export const timelinesIn = ({ slots = {}, bones = {} }: SpineAnimation): SpineKey[][] =>
  [...Object.values(slots), ...Object.values(bones)].flatMap((timelines) => Object.values(timelines));

/** The particle's stretch, which breaks wherever its picture changes. */
function shown<Values>({ first, imageFrames }: Life, values: Values): Stretch<Values> {
  const changes = imageFrames.flatMap((frame, i) => (i > 0 && frame !== imageFrames[i - 1] ? [i] : []));
  return { first, values, changes };
}

/** A trail has one picture for life. */
const unbroken = <Values>({ first }: Life, values: Values): Stretch<Values> => ({ first, values, changes: [] });

/** Spine takes an animation's length from its latest key, so one is repeated at the end if none lies there. */
function keepLength(animation: Required<SpineAnimation>, seconds: number): number {
  const time = keyTime(seconds);
  const shows = Object.values(animation.slots).find(({ attachment }) => attachment)?.attachment;
  if (!shows || timelinesIn(animation).some((keys) => keys.at(-1)!.time === time)) return 0;
  shows.push({ ...shows.at(-1), time });
  return 1;
}

export function animationOf(
  file: ParticleFile,
  take: Take,
  { carriers, carrierOf }: Hierarchy,
  names: ImageNames,
): { animation: SpineAnimation; keysBefore: number } {
  if (take.lives.length === 0) return { animation: {}, keysBefore: 0 };
  const writer = new TimelineWriter(take.times, file.export.interpolation);
  const slots: Record<string, SpineTimelines> = {};
  const bones: Record<string, SpineTimelines> = {};
  const keyBone = (name: string, timelines: SpineTimelines): void => {
    if (Object.keys(timelines).length > 0) bones[name] = timelines;
  };
  const carried = new Map<Carrier, Life[]>(carriers.map((carrier) => [carrier, []]));
  for (const life of take.lives) carried.get(carrierOf.get(life)!)!.push(life);

  for (const [carrier, lives] of carried) {
    const { images } = file.systems[carrier.system]!;
    const picturesOf = ({ image, imageFrames }: Life): string[] =>
      imageFrames.map((frame) => names.of(images[image]!.pictures[frame]!));
    const motions = lives.map((life) => shown(life, life.motion));
    keyBone(carrier.bone, writer.bone(motions, false));
    for (const slot of carrier.slots.values()) {
      const own = lives.filter(({ image }) => slot.images.has(image));
      if (own.length === 0) continue;
      slots[slot.name] = {
        attachment: writer.attachment(own.map((life) => shown(life, picturesOf(life)))),
        rgba: writer.rgba(own.map((life) => shown(life, life.tint))),
      };
    }
    for (const [resource, group] of carrier.trails) {
      const own = lives.filter(({ trail }) => trail?.resource === resource);
      if (own.length === 0) continue;
      slots[group.slot] = { rgba: writer.rgba(own.map((life) => unbroken(life, life.trail!.tint))) };
      group.bones.forEach((name, b) => {
        const links = own.map((life) => unbroken(life, life.trail!.bones[b]!));
        keyBone(name, writer.bone(links, true));
      });
    }
  }
  const animation = { slots, bones };
  return { animation, keysBefore: writer.keysBefore + keepLength(animation, take.times.at(-1)!) };
}
