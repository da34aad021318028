// What the particle editor and its host say to each other. All of it survives JSON.
import type { Edit, JSONPath } from 'jsonc-parser';

export interface ParticleEdit {
  readonly do: 'edit';
  readonly id: number;
  /** The text that the edits were worked out on. A document that holds another is left alone. */
  readonly before: string;
  readonly edits: readonly Edit[];
}

export type FromParticles =
  | ParticleEdit
  | { readonly do: 'reveal'; readonly path: JSONPath }
  /** About presets. */
  | { readonly do: 'ask'; readonly id: number; readonly request: unknown }
  | { readonly do: 'export' };

export type ToParticles =
  /** Without the document's new version, the edit was refused. */
  | { readonly did: 'edit'; readonly id: number; readonly version?: number }
  | { readonly did: 'ask'; readonly id: number; readonly answer?: unknown; readonly failure?: string };
