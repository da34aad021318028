// What the forms and the handles work on.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSONPath } from 'jsonc-parser';
import type { Selection } from '../../core/panel/particles/handles.js';
import type { ParticleFile } from '../../core/particles/data.js';
import type { Change } from '../../core/particles/editing/change.js';

export type { Change, Selection };

export interface Desk {
  /** With the draft in it. While the text is broken it is the last that could be read. */
  readonly file: ReadonlySignal<ParticleFile | undefined>;
  /** The document, without the draft. */
  readonly text: ReadonlySignal<string>;
  /** False where there is no editor, and while the text is no JSON. */
  readonly editable: ReadonlySignal<boolean>;
  readonly selected: Signal<Selection | undefined>;
  /** The images at hand, as the file would write them. */
  readonly images: ReadonlySignal<readonly string[]>;
  addressOf(image: string): string | undefined;
  /** Shows a change and writes nothing. Undefined calls it off. */
  draft(change: Change | undefined): void;
  /** Writes a change as one step to undo, and ends the draft. */
  edit(change: Change): void;
  reveal(path: JSONPath): void;
  /** Asks the extension about presets. */
  ask(request: unknown): Promise<unknown>;
}
