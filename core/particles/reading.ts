// From a particle file's text to its data and its problems.
import { getNodeValue } from 'jsonc-parser';
import * as z from 'zod/mini';
import type { Problem } from '../diagnostics/problem.js';
import { Format } from '../json/format.js';
import { type JsonFile, readJson } from '../json/json-file.js';
import { lintVersioned } from '../json/versions.js';
import { type Images, type ParticleFile, PARTICLES_SCHEMA_VERSION } from './data.js';
import { fileOf } from './file.js';
import { withMends } from './lint/mending.js';
import { takenNamesIn, unknownPathIn } from './lint/names.js';
import { crowdsIn, idleKeysIn, oldTrailIn, reversalsIn } from './lint/values.js';
import { type Written, writtenIn } from './lint/written.js';
import { PARTICLES } from './schema/file.js';

export const PARTICLES_FORMAT = new Format(z.lazy(() => PARTICLES.schema()));

export interface ParticlesReading {
  /** Left out while the text is no JSON object. A wrong value alone does not cost it. */
  readonly file?: ParticleFile;
  readonly problems: readonly Problem[];
}

/** An empty file counts as a pair of braces, so that a new one shows something at once. */
export function particlesIn({ root, brokenAt }: JsonFile, images?: Images): ParticleFile | undefined {
  if (brokenAt !== undefined || (root && root.type !== 'object')) return undefined;
  return fileOf(root && getNodeValue(root), images);
}

/** `judge` finds what is wrong with a value that names something outside the file. */
export function lintParticles(json: JsonFile, judge: (written: Written) => Problem[] = () => []): Problem[] {
  const { text, root } = json;
  const [file, values] = [particlesIn(json), [...writtenIn(root)]];
  const found = values.flatMap((written) => [...reversalsIn(written), ...judge(written)]);
  // These depend on the rest of the file, which a syntax error may have cut off.
  if (file) {
    found.push(...takenNamesIn(root, file), ...crowdsIn(root, file));
    for (const written of values)
      found.push(...idleKeysIn(written, text), ...oldTrailIn(written, text), ...unknownPathIn(written, json, file));
  }
  const problems = lintVersioned(json, PARTICLES_FORMAT, PARTICLES_SCHEMA_VERSION, found);
  return problems.map((problem) => withMends(problem, values));
}

export function readParticles(text: string, images?: Images): ParticlesReading {
  const json = readJson(text);
  return { file: particlesIn(json, images), problems: lintParticles(json) };
}
