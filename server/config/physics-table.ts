// The code action that writes out what was derived of a character's physique, so that it can be adjusted.
import type { Node } from 'jsonc-parser';
import { CodeActionKind } from 'vscode-languageserver';
import { DRIVES } from '../../core/assets/schema/physics.js';
import type { JsonFile } from '../../core/json/json-file.js';
import { membersOf, nodeAt, spanOf } from '../../core/json/tree.js';
import type { Binding, Physique, Point } from '../../core/physics/data.js';
import type { Asset } from '../../core/project/catalogue.js';
import { type Edit, insert, replace } from '../../core/text/span.js';
import { boneName, childNamed } from './actor-names.js';
import { layOut } from './offer.js';

export const WRITE_TABLE = `${CodeActionKind.RefactorRewrite}.ragdoll`;

const flipped = ([x, y]: Point): number[] => [x, 0 - y];

/** A row as actor.json has it. */
export function writtenRow({
  drive,
  least,
  most,
  stiffness,
  damping,
  from,
  to,
  radius,
  share,
}: Binding): Record<string, unknown> {
  return {
    drive: Object.entries(DRIVES).find(([, each]) => each === drive)?.[0],
    limits: [0 - most, 0 - least],
    stiffness,
    damping,
    from: flipped(from),
    to: flipped(to),
    radius,
    share: Math.max(0.001, Number(share.toFixed(3))),
  };
}

export const writtenController = ({ capsule: { steepestDegrees, ...sizes } }: Physique): Record<string, unknown> => ({
  ...sizes,
  maxSlope: steepestDegrees,
});

const member = (name: string, value: unknown): string => `${JSON.stringify(name)}: ${layOut(value)}`;

class Layout {
  private readonly indent: string;
  private readonly newline: string;

  constructor(private readonly text: string) {
    this.indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    this.newline = text.includes('\r\n') ? '\r\n' : '\n';
  }

  object(members: readonly string[], depth: number): string {
    return `{${this.lines(members, depth + 1)}${this.lines([''], depth)}}`;
  }

  /** Only inserts, so the writer's comments stay, each on its line. */
  add(object: Node, members: readonly string[], depth: number): Edit[] {
    if (members.length === 0) return [];
    const [last, close] = [object.children?.at(-1), spanOf(object).end - 1];
    const end = this.text.slice(0, close).trimEnd().length;
    const isOpen = this.text.slice(end, close).includes('\n');
    const added = this.lines(members, depth + 1) + (isOpen ? '' : this.lines([''], depth));
    const after = last ? spanOf(last).end : end;
    const hasComma = this.text
      .slice(after, end)
      .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '')
      .includes(',');
    const comma = last && !hasComma ? ',' : '';
    const tail = { start: end, end: isOpen ? end : close };
    return after === end || !comma ? [replace(tail, comma + added)] : [insert(after, comma), replace(tail, added)];
  }

  private lines(members: readonly string[], depth: number): string {
    return members.map((each) => this.newline + this.indent.repeat(depth) + each).join(',');
  }
}

/** Adds the rows and keys that the file lacks. None for a file that is broken or has them all. */
export function tableEdits({ text, root, brokenAt }: JsonFile, asset: Asset): Edit[] {
  const physique = asset.rigging?.physique;
  const [ragdoll, bones] = [nodeAt(root, 'ragdoll'), nodeAt(root, 'ragdoll', 'bones')];
  if (!physique || brokenAt !== undefined || [root, ragdoll, bones].some((node) => node && node.type !== 'object'))
    return [];
  const layout = new Layout(text);
  const written = new Set([...membersOf(bones).keys()].map((name) => childNamed(asset, name)?.bone));
  const rows = physique.bindings.flatMap((binding) => {
    const name = boneName(asset, binding.bone);
    return name === undefined || written.has(binding.bone) ? [] : [member(name, writtenRow(binding))];
  });
  const table = `"bones": ${layout.object(rows, 2)}`;
  const walking: Record<string, unknown> = {
    ...(physique.feet.length > 0 && {
      feet: physique.feet.map((foot) => boneName(asset, foot)),
      hips: boneName(asset, physique.hips),
    }),
    controller: writtenController(physique),
  };
  const top = [
    ...(ragdoll || rows.length === 0
      ? []
      : [`"ragdoll": ${layout.object([member('blendMs', physique.blendMs), table], 1)}`]),
    ...Object.entries(walking).flatMap(([key, value]) =>
      value === undefined || membersOf(root).has(key) ? [] : [member(key, value)],
    ),
  ];
  if (!root) return [insert(text.length, `${/\S[^\n]*$/.test(text) ? '\n' : ''}${layout.object(top, 0)}\n`)];
  const inner = bones ? layout.add(bones, rows, 2) : ragdoll && rows.length > 0 ? layout.add(ragdoll, [table], 1) : [];
  return [...inner, ...layout.add(root, top, 0)];
}
