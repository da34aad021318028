import { exportSpine, type SpineExport } from '../../../../core/particles/export/spine.js';
import { fileOf } from '../../../../core/particles/file.js';
import type { MediaFile } from '../../../../core/project/media.js';

const images = (path: string) =>
  path.includes('丢') ? undefined : { width: 16, height: 8, file: { path } as unknown as MediaFile };

export const effectOf = (systems: object[], settings: object = {}, rest: object = {}) =>
  fileOf({ systems, export: settings, ...rest }, images);

export function exported(...args: Parameters<typeof effectOf>): SpineExport {
  const result = exportSpine(effectOf(...args));
  if ('problems' in result) throw new Error(result.problems.join('\n'));
  return result;
}

export const ONE = {
  name: '流星',
  emission: { mode: 'burst', count: 1 },
  lifetime: 1,
  speed: 200,
  images: [{ image: '星.png' }],
};
export const STREAM = { ...ONE, emission: { mode: 'continuous', rate: 10, duration: 2 }, lifetime: 0.3 };
export const TRAIL = { image: '尾.png', boneCount: 3 };
