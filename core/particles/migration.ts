// Trail resources from before version 6, which had one length, one width and no ratio.
import { TRAIL_RESOURCE_VERSION } from './data.js';
import { membersIn } from './schema/field.js';
import { isNumber } from './schema/values.js';

const STANDARD = 100;

/** The keys that bring a trail resource up to date. One that names no version may be of any age. */
export function migrationOf(json: unknown): Record<string, number | string> {
  const written = membersIn(json);
  const version = written.trailResourceVersion;
  if (isNumber(version) && version >= TRAIL_RESOURCE_VERSION) return {};
  const length = isNumber(written.length) ? written.length : STANDARD;
  const width = isNumber(written.width) ? written.width : STANDARD;
  const added = Object.entries({
    trailRatio: STANDARD,
    lengthMode: 'fixed',
    lengthMin: length,
    lengthMax: length,
    widthSizeMode: 'fixed',
    widthMin: width,
    widthMax: width,
  }).filter(([key]) => !Object.hasOwn(written, key));
  return { trailResourceVersion: TRAIL_RESOURCE_VERSION, ...Object.fromEntries(added) };
}
