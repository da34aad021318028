import type { ClipEvent } from '../rig/data.js';
import { Names } from './names.js';
import { Place } from './place.js';
import type { Timeline } from './timeline.js';

type Payload = Omit<ClipEvent, 'time' | 'name'>;

function payloadAt(place: Place): Payload {
  const [int, float, string] = [place.at('int'), place.at('float'), place.at('string')];
  return {
    ...(int.isAbsent ? {} : { int: int.whole(-(2 ** 31), 2 ** 31 - 1) }),
    ...(float.isAbsent ? {} : { float: float.number() }),
    ...(string.isAbsent ? {} : { string: string.text() }),
  };
}

/** Each event's name, with the values that its keys carry unless they have their own. */
export function readEvents(events: Place): Names<Payload> {
  const names = new Names<Payload>('事件');
  Place.each(events.members(), (place) => names.set(place.key, payloadAt(place)));
  return names;
}

export function eventsIn({ keys, times }: Timeline, events: Names<Payload>): ClipEvent[] {
  return keys.map((key, i) => ({
    time: times[i] ?? 0,
    name: key.at('name').text(),
    ...events.named(key.at('name')),
    ...payloadAt(key),
  }));
}
