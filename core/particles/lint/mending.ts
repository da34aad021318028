// Fixes for the slips that the schema refuses and that have one likely meaning.
import type { Node } from 'jsonc-parser';
import { unknownKey, wrongValue } from '../../diagnostics/config.js';
import { rewrite } from '../../diagnostics/guesses.js';
import { clearFix, type Fix, type Problem } from '../../diagnostics/problem.js';
import { itemsOf, membersOf, spanOf } from '../../json/tree.js';
import { resembling } from '../../text/likeness.js';
import { replace } from '../../text/span.js';
import type { ParticleField } from '../schema/field.js';
import { clamped, meantAmong } from '../schema/values.js';
import { coloursIn, numberOf, textOf, type Written } from './written.js';

function boundFixes(node: Node, { least = -Infinity, most = Infinity, whole }: ParticleField): Fix[] {
  const typed = numberOf(node);
  const near = typed === undefined ? typed : clamped(whole ? Math.round(typed) : typed, [least, most]);
  return near === undefined || near === typed ? [] : [clearFix(`改为 ${near}`, replace(spanOf(node), `${near}`))];
}

function choiceFixes(node: Node, { choices = [] }: ParticleField): Fix[] {
  const typed = String(node.value);
  const meant = meantAmong(choices, typed);
  if (meant !== undefined) return [{ ...rewrite(spanOf(node), meant), preferred: true }];
  const values = choices.map(({ value }) => value);
  const alike = choices.filter(({ title }) => typed !== '' && title.includes(typed)).map(({ value }) => value);
  const guesses = alike.length > 0 ? alike : resembling(typed, values).guesses;
  return guesses.map((guess) => rewrite(spanOf(node), guess));
}

function colourFixes(node: Node): Fix[] {
  const digits = /^#?([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.exec(textOf(node).normalize('NFKC').trim())?.[1];
  const mended = digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits.slice(0, 6)}`;
  return mended && mended !== node.value ? [rewrite(spanOf(node), mended)] : [];
}

function valueFixes(written: Written): Fix[] {
  const { node, field } = written;
  if (field.control === 'choice') return node.children ? [] : choiceFixes(node, field);
  if (['number', 'range', 'point', 'curve'].includes(field.control)) {
    const isList = field.control === 'point' || field.control === 'curve';
    return [...(isList ? [] : [node]), ...itemsOf(node)].flatMap((each) => boundFixes(each, field));
  }
  return coloursIn(written).flatMap(colourFixes);
}

/** The editor's forms call a key by its title, so that is what a writer may type. */
function keyFixes({ node, field }: Written, start: number): Fix[] {
  const members = membersOf(node);
  const stray = [...members.values()].find(({ key }) => key.offset === start);
  return Object.entries(field.properties ?? {}).flatMap(([key, { title }]) =>
    stray?.name === title && !members.has(key) ? [rewrite(spanOf(stray.key), key)] : [],
  );
}

export function withMends(problem: Problem, values: readonly Written[]): Problem {
  const { code, start, fixes } = problem;
  if (fixes.some(({ preferred }) => preferred)) return problem;
  const around = values.findLast(({ node }) => node.offset <= start && start < node.offset + node.length);
  if (!around) return problem;
  if (code === unknownKey.code) return { ...problem, fixes: [...keyFixes(around, start), ...fixes] };
  return code === wrongValue.code && around.node.offset === start
    ? { ...problem, fixes: [...valueFixes(around), ...fixes] }
    : problem;
}
