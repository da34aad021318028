import type * as z from 'zod/mini';

type Container = Record<PropertyKey, unknown>;

const MOST_ROUNDS = 200;

/** Takes out the deepest thing on a path that is there. Says whether there was one. */
function remove(whole: unknown, path: readonly PropertyKey[]): boolean {
  const [step, ...rest] = path;
  if (step === undefined || typeof whole !== 'object' || whole === null || !Object.hasOwn(whole, step)) return false;
  if (remove((whole as Container)[step], rest)) return true;
  if (Array.isArray(whole)) whole.splice(Number(step), 1);
  else Reflect.deleteProperty(whole, step);
  return true;
}

/** A copy of some JSON without the parts that a schema refuses, or undefined if what is left will not do. */
export function salvaged(json: unknown, schema: z.ZodMiniType): unknown {
  const copy: unknown = JSON.parse(JSON.stringify(json ?? null));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [issue] = schema.safeParse(copy).error?.issues ?? [];
    if (!issue) return copy;
    const stray = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    if (!remove(copy, [...issue.path, ...stray])) break;
  }
  return undefined;
}
