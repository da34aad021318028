import { brief } from '../diagnostics/phrasing.js';
import { unknownInSkeleton } from '../diagnostics/spine.js';
import { resembling } from '../text/likeness.js';
import type { Place } from './place.js';

/** The things of one kind, by the names that the rest of a skeleton calls them. */
export class Names<Thing = number> {
  private readonly things = new Map<string, Thing>();

  /** `what` is the kind, as messages call it. */
  constructor(private readonly what: string) {}

  /** `name` is the place of a string. */
  declare(name: Place, thing: Thing): string {
    const text = name.text();
    if (this.things.has(text)) name.fail(`已经有一个叫「${brief(text)}」的${this.what}了`);
    this.things.set(text, thing);
    return text;
  }

  set(name: string, thing: Thing): void {
    this.things.set(name, thing);
  }

  get(name: string): Thing | undefined {
    return this.things.get(name);
  }

  /** What a string names. */
  named(place: Place): Thing {
    return this.find(place, place.text(), false);
  }

  /** What a member's key names. */
  keyed(place: Place): Thing {
    return this.find(place, place.key, true);
  }

  private find(place: Place, name: string, atKey: boolean): Thing {
    const { what, things } = this;
    return (
      things.get(name) ??
      place.report((span) => unknownInSkeleton.at(span, { what, name, like: resembling(name, things.keys()) }), atKey)
    );
  }
}
