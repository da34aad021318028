import { applyEdits, type Edit } from 'jsonc-parser';
import type { ParticleEdit } from './messages.js';

export interface Revision {
  readonly text: string;
  readonly version: number;
}

/**
 * A document's text with the panel's own edits in it, before the host has confirmed them. So nothing springs back after
 * a gesture, and the next one is worked out on the right text.
 */
export class WorkingText {
  private known: Revision = { text: '', version: 0 };
  private ahead?: string;
  private readonly unanswered = new Set<number>();
  /** The version that holds every answered edit. */
  private awaited = 0;
  private lastId = 0;

  get text(): string {
    return this.ahead ?? this.known.text;
  }

  /** Turns to another document. */
  open(revision: Revision): void {
    this.forget();
    this.known = revision;
  }

  /** The host has sent the document, which may be older than the panel's last edit. */
  heard(revision: Revision): void {
    this.known = revision;
    this.catchUp();
  }

  /** Gives what to ask of the host, or nothing if the text stays as it is. */
  edit(edits: readonly Edit[]): ParticleEdit | undefined {
    const before = this.text;
    const after = applyEdits(before, [...edits]);
    if (after === before) return undefined;
    this.ahead = after;
    this.unanswered.add(++this.lastId);
    return { do: 'edit', id: this.lastId, before, edits };
  }

  /** False if an edit that was waited for has been refused. Those after it were built on it, and go too. */
  answered(id: number, version: number | undefined): boolean {
    if (!this.unanswered.delete(id)) return true;
    if (version === undefined) this.forget();
    else this.awaited = version;
    this.catchUp();
    return version !== undefined;
  }

  private catchUp(): void {
    if (this.unanswered.size === 0 && (this.known.version >= this.awaited || this.known.text === this.ahead))
      this.forget();
  }

  private forget(): void {
    this.unanswered.clear();
    this.ahead = undefined;
    this.awaited = 0;
  }
}
