// Writes an anchor into an actor.json, and leaves its comments and layout as they are.
import { faultOfPartName } from '../assets/part-names.js';
import { SECTIONS } from '../assets/parts.js';
import { readJson } from '../json/json-file.js';
import { addMember, membersOf, nodeAt, spanOf, type Member } from '../json/tree.js';
import type { Vector } from '../project/catalogue.js';
import { LineIndex } from '../text/line-index.js';
import { insert, replace, type Edit } from '../text/span.js';
import { cleanName } from '../text/spelling.js';
import type { Node } from 'jsonc-parser';
import type { Outcome } from './direction.js';

const memberNamed = (node: Node | undefined, name: string): Member | undefined =>
  [...membersOf(node).values()].find((member) => cleanName(member.name) === name);

/** A comment at the end of the last member's line stays with that member. */
function appended(text: string, object: Node, key: string, value: string): Edit[] {
  const edit = addMember(text, object, key, 0);
  const written = edit.text.replace(/0( ?)$/, (_, space: string) => value + space);
  const rest = /^[ \t]*(,?)[ \t]*\/\/.*/.exec(text.slice(edit.start));
  if (!rest || !/^,\r?\n/.test(written)) return [{ ...edit, text: written }];
  const comma = rest[1] ?? '';
  return [...(comma ? [] : [insert(edit.start, ',')]), insert(edit.start + rest[0].length, written.slice(1) + comma)];
}

/** `at` is in the actor's own coordinates, and `under` gives the same point in those of one of its parts. */
export function placeAnchor(text: string, typed: string, at: Vector, under: (part: string) => Vector): Outcome {
  const name = cleanName(typed);
  const pointOf = (point: Vector): string => `[${point.map((part) => Math.round(part) + 0).join(', ')}]`;
  const done = (...edits: Edit[]): Outcome => ({ says: 'anchored', name, edits });
  const member = `${JSON.stringify(name)}: ${pointOf(at)}`;
  if (faultOfPartName(name)) return { says: 'anchorNameTaken', name };
  if (text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '').trim() === '') {
    const gap = text === '' || text.endsWith('\n') ? '' : '\n';
    return done(insert(text.length, `${gap}{\n  "anchors": {\n    ${member}\n  }\n}\n`));
  }
  const { root, brokenAt } = readJson(text);
  const anchors = nodeAt(root, 'anchors');
  if (brokenAt !== undefined || root?.type !== 'object' || (anchors && anchors.type !== 'object'))
    return { says: 'brokenActorFile', line: new LineIndex(text).positionAt(brokenAt ?? anchors?.offset ?? 0).line };
  if ([...SECTIONS.keys()].some((key) => key !== 'anchors' && memberNamed(nodeAt(root, key), name)))
    return { says: 'anchorNameTaken', name };
  if (!anchors) return done(...appended(text, root, 'anchors', `{ ${member} }`));
  const former = memberNamed(anchors, name)?.value;
  if (!former) return done(...appended(text, anchors, name, pointOf(at)));
  if (former.type !== 'object') return done(replace(spanOf(former), pointOf(at)));
  const [parent, position] = [nodeAt(former, 'parent'), nodeAt(former, 'position')];
  const point = pointOf(parent?.type === 'string' ? under(cleanName(parent.value as string)) : at);
  return position ? done(replace(spanOf(position), point)) : done(...appended(text, former, 'position', point));
}
