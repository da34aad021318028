// Tells whether a renamed script still is the same film.
import type { Analysis } from '../../../../core/build/analysis.js';
import { isSerious, type Problem } from '../../../../core/diagnostics/problem.js';
import type { Film } from '../../../../core/film/film.js';
import { LineIndex } from '../../../../core/text/line-index.js';

function mistakesIn({ script, problems }: Analysis): (readonly [row: number, problem: Problem])[] {
  const lines = new LineIndex(script.text);
  return problems.filter(isSerious).map((problem) => [lines.positionAt(problem.start).line, problem]);
}

/** A rename moves no line, so a mistake is new if its line had none. */
export function newMistake(before: Analysis, after: Analysis): readonly [row: number, problem: Problem] | undefined {
  const known = new Map(mistakesIn(before));
  return mistakesIn(after).find(([row]) => !known.has(row));
}

/** A stand-in's look and resting place are left out, as they are guesses from its name and are meant to follow it. */
function factsOf({ durationMs, actors, operations, clips, codes }: Film): unknown[] {
  return [
    durationMs,
    codes,
    actors.map(({ kind, bornMs, asset, form, part }) => [kind, bornMs, asset, form, part?.root]),
    ...operations,
    ...clips.map(({ label, ...clip }) => clip),
  ];
}

/** Whether two films differ in nothing but one name standing for the other. */
export function playsAlike(before: Film, after: Film, names: readonly string[]): boolean {
  const masked = (fact: unknown): string =>
    JSON.stringify(fact, (_key, value: unknown) => (typeof value === 'string' && names.includes(value) ? '' : value));
  const [these, those] = [before, after].map((film) => [film, ...film.insets].flatMap(factsOf)) as [
    unknown[],
    unknown[],
  ];
  return these.length === those.length && these.every((fact, i) => masked(fact) === masked(those[i]));
}
