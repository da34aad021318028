import { analyse } from '../../../core/build/analyse.js';
import type { Draft } from '../../../core/editing/draft.js';
import { sharedSandbox } from '../../../server/sandbox.js';
import { analyseText, parse } from '../film-of.js';

export async function draftOf(text: string): Promise<Draft> {
  const [analysis, sandbox] = [await analyseText(text), await sharedSandbox()];
  return { analysis, sandbox, build: (edited) => analyse(parse(edited), analysis.catalogue, sandbox) };
}
