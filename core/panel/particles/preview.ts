// What the server tells a panel of a particle file. All of it survives JSON.
import type { Picture } from '../../particles/data.js';
import type { Revision } from './working-text.js';

/** The language server's request. It takes `{ uri }`, and answers with a `ParticlesPreview` or null. */
export const PARTICLES_PREVIEW_REQUEST = 'juben/particlesPreview';

/** The panel reads the text itself, as it must for a drag that is not written yet. */
export interface ParticlesPreview extends Revision {
  /** The URI of the folder that the images' files are relative to. */
  readonly root: string;
  /** Those that the file names or could name, by the path that it would write. */
  readonly images: Readonly<Record<string, Required<Omit<Picture, 'path'>>>>;
  /** The first few of its errors and warnings. */
  readonly faults: readonly string[];
}

/** It takes `{ uri }`, and answers with a `SpineOutcome`. */
export const SPINE_EXPORT_REQUEST = 'juben/spineExport';

export type SpineOutcome =
  | {
      /** The file name to offer. */
      readonly name: string;
      readonly text: string;
      readonly report: { readonly bones: number; readonly keysBefore: number; readonly keysAfter: number };
      readonly notices: readonly string[];
    }
  | { readonly problems: readonly string[] };
