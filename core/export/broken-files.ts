import { DIAGNOSTICS } from '../diagnostics/index.js';

export const tellsOfBrokenFile = (code: unknown): boolean =>
  DIAGNOSTICS.some((entry) => entry.code === code && entry.changesExport);
