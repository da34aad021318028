// The way through a montage's sections when no script steers it.
import type { MontageData } from '../data.js';

export type Segment = MontageData['segments'][number];

/** How much of a montage's line a segment takes. */
export const spanOf = ({ from, to, rate }: Segment): number => (rate === 0 ? 0 : Math.abs((to - from) / rate));

export const lengthOf = ({ segments }: Pick<MontageData, 'segments'>): number =>
  segments.reduce((sum, segment) => sum + spanOf(segment), 0);

type Course = Pick<MontageData, 'segments' | 'sections' | 'rate'>;

export interface Stretch {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  /** The one that follows in the direction of play, or -1. */
  readonly next: number;
}

/** The sections as they are played, and the one to start with. A montage without any is one nameless section. */
export function routeOf(montage: Course): { readonly first: number; readonly sections: readonly Stretch[] } {
  const sections: readonly Stretch[] =
    montage.sections.length > 0 ? montage.sections : [{ name: '', start: 0, end: lengthOf(montage), next: -1 }];
  if (montage.rate >= 0) return { first: 0, sections };

  // In reverse it retraces its forward pass. A loop stays a loop, and the sections after it then lead into it.
  const pass = followed(sections, 0);
  const last = pass.at(-1) ?? 0;
  const loopStart = sections[last]?.next ?? -1;
  const nextOf = ({ next }: Stretch, index: number): number => {
    if (index === loopStart) return last;
    if (pass.includes(index)) return pass[pass.indexOf(index) - 1] ?? -1;
    if (next === index) return index;
    const before = sections[index - 1];
    return before && (before.next === index || (before.next >= 0 && before.next < index)) ? index - 1 : -1;
  };
  return {
    first: loopStart >= 0 ? (followed(sections, Math.max(...pass) + 1).at(-1) ?? last) : last,
    sections: sections.map((section, index) => ({ ...section, next: nextOf(section, index) })),
  };
}

/** The sections from `first` on, up to the end or to the first that would come a second time. */
function followed(sections: readonly Stretch[], first: number): number[] {
  const pass: number[] = [];
  for (let at = first; sections[at] && !pass.includes(at); at = sections[at]?.next ?? -1) pass.push(at);
  return pass;
}

/** The seconds of one pass of its default sections, in which a loop counts once. */
export function passOf(montage: Course): number {
  const { first, sections } = routeOf(montage);
  const line = followed(sections, first).reduce(
    (sum, index) => sum + Math.max(0, (sections[index]?.end ?? 0) - (sections[index]?.start ?? 0)),
    0,
  );
  return montage.rate === 0 ? 0 : line / Math.abs(montage.rate);
}
