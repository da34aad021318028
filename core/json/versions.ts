import { newerFormat } from '../diagnostics/config.js';
import type { Problem } from '../diagnostics/problem.js';
import type { Format } from './format.js';
import { type JsonFile, problemsIn } from './json-file.js';
import { nodeAt, spanOf } from './tree.js';

/** A later format's keys cannot be judged by this one's. `found` are the problems that the schema cannot see. */
export function lintVersioned(file: JsonFile, format: Format, known: number, found: readonly Problem[]): Problem[] {
  const node = nodeAt(file.root, 'schemaVersion');
  const version = Number.isSafeInteger(node?.value) ? (node?.value as number) : known;
  if (node && version > known) return problemsIn(file, [newerFormat.at(spanOf(node), { version, known })]);
  return problemsIn(file, [...format.check(file), ...found]);
}
