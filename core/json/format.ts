// A JSON format is one zod schema. Its errors, the completion and hover of its keys and its JSON Schema all come from it.
import { getNodeValue, type JSONPath, type Node } from 'jsonc-parser';
import * as z from 'zod/mini';
import { missingKey, unknownKey, wrongValue } from '../diagnostics/config.js';
import type { Problem } from '../diagnostics/problem.js';
import { resembling } from '../text/likeness.js';
import { numberIn } from '../text/spelling.js';
import type { JsonFile } from './json-file.js';
import { addMember, excerpt, itemsOf, membersOf, nodeAt, spanOf } from './tree.js';

/** What is told about one value. */
export interface Wording {
  readonly title: string;
  readonly description?: string;
  /** Completes "应该是…". */
  readonly wanted: string;
  /** The first is what completion and fixes write. */
  readonly examples?: readonly unknown[];
}

/** The part of JSON Schema that the formats use. */
export interface Field extends Partial<Wording> {
  readonly properties?: Readonly<Record<string, Field>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Field | false;
  readonly items?: Field | false;
  readonly anyOf?: readonly Field[];
}

export function worded<Schema extends z.ZodMiniType>(schema: Schema, wording: Wording): Schema {
  return schema.check(z.meta({ ...wording }));
}

/** A node's value, if the schema accepts it. */
export function valueOf<Value>(node: Node | undefined, schema: z.ZodMiniType<Value>): Value | undefined {
  return node && schema.safeParse(getNodeValue(node)).data;
}

/** Those of an object's members that the schema accepts, each judged alone. */
export function soundValuesOf<Schema extends z.ZodMiniObject>(
  node: Node | undefined,
  schema: Schema,
): Partial<z.output<Schema>> {
  const shape = schema.shape as Record<string, z.ZodMiniType>;
  const members = membersOf(node);
  const values = Object.entries(shape).map(([key, field]) => [key, valueOf(members.get(key)?.value, field)]);
  return Object.fromEntries(values) as Partial<z.output<Schema>>;
}

/** The keys of a value that is, or may be, an object with fixed keys. */
export const objectIn = (field: Field): Field => field.anyOf?.find(({ properties }) => properties) ?? field;

/** Where a value may be an object or something else and is an object, its faults are those of its members. */
function narrowed(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  const isOfMember = ({ path, code }: z.core.$ZodIssue): boolean =>
    typeof path[0] === 'string' || code === 'unrecognized_keys';
  const [inner, other] = issue.code === 'invalid_union' ? issue.errors.filter((all) => all.every(isOfMember)) : [];
  if (!inner || other) return [issue];
  return inner.flatMap((each) => narrowed({ ...each, path: [...issue.path, ...each.path] }));
}

export class Format {
  private published?: Field;

  constructor(private readonly schema: z.ZodMiniType) {}

  get jsonSchema(): Field {
    return (this.published ??= z.toJSONSchema(this.schema, { io: 'input', target: 'draft-7' }) as Field);
  }

  fieldAt(path: JSONPath): Field | undefined {
    return path.reduce<Field | undefined>((field, step) => field && childOf(field, step), this.jsonSchema);
  }

  check(file: JsonFile): Problem[] {
    if (!file.root) return [];
    const { unknown, meant } = this.strayKeys(file.root, this.jsonSchema);
    const problems = new Map<string, Problem>();
    for (const issue of this.issuesOf(getNodeValue(file.root))) {
      if (issue.code === 'unrecognized_keys') continue;
      const path = this.wordedPart(issue.path as JSONPath);
      const node = nodeAt(file.root, ...path);
      const problem = node ? this.wrong(file, node, path) : this.missing(file, path, meant);
      if (problem) problems.set(path.join('/'), problem);
    }
    return [
      ...unknown.filter(({ start }) => !meant.some((key) => key.required && key.start === start)),
      ...problems.values(),
    ];
  }

  private issuesOf(value: unknown): z.core.$ZodIssue[] {
    return (this.schema.safeParse(value).error?.issues ?? []).flatMap(narrowed);
  }

  /** A fault in a part with no wording of its own, such as a size's width, is told of the whole. */
  private wordedPart(path: JSONPath): JSONPath {
    return path.length === 0 || this.fieldAt(path)?.wanted ? path : this.wordedPart(path.slice(0, -1));
  }

  private wrong({ text, root }: JsonFile, node: Node, path: JSONPath): Problem {
    const [parent, last] = [path.at(-2), path.at(-1)];
    const subject =
      last === undefined
        ? '整个文件'
        : typeof last === 'string'
          ? `「${last}」`
          : `「${parent ?? ''}」的第 ${last + 1} 项`;
    const wanted = this.fieldAt(path)?.wanted ?? '别的值';
    const unquoted = node.type === 'string' ? unquote(node.value as string) : undefined;
    const mended = unquoted !== undefined && root && this.accepts(root, path, unquoted) ? `${unquoted}` : undefined;
    return wrongValue.at(spanOf(node), { subject, wanted, typed: excerpt(text, node), mended });
  }

  /** Whether the value would pass at that place. */
  private accepts(root: Node, path: JSONPath, value: unknown): boolean {
    const whole: unknown = getNodeValue(root);
    const parent = path.slice(0, -1).reduce((part, step) => Reflect.get(part as object, step) as unknown, whole);
    if (path.length === 0) return false;
    Reflect.set(parent as object, path.at(-1) ?? '', value);
    return !this.issuesOf(whole).some((issue) => path.every((step, i) => issue.path[i] === step));
  }

  private missing(file: JsonFile, path: JSONPath, meant: readonly Misspelt[]): Problem | undefined {
    const object = nodeAt(file.root, ...path.slice(0, -1));
    if (!object || file.brokenAt !== undefined) return undefined;
    const key = String(path.at(-1));
    const { title = key, examples } = this.fieldAt(path) ?? {};
    const typo = meant.find((misspelt) => misspelt.object === object && misspelt.key === key);
    if (typo) return missingKey.at(typo, { key, title, edit: { ...typo, text: JSON.stringify(key) } });
    const edit = examples && addMember(file.text, object, key, examples[0]);
    return missingKey.at({ start: object.offset, end: object.offset + 1 }, { key, title, edit });
  }

  private strayKeys(root: Node, rootField: Field): { unknown: Problem[]; meant: Misspelt[] } {
    const unknown: Problem[] = [];
    const meant: Misspelt[] = [];
    const visit = (node: Node | undefined, either: Field | undefined): void => {
      if (!node || !either) return;
      const field = objectIn(either);
      itemsOf(node).forEach((item, i) => visit(item, childOf(field, i)));
      const members = membersOf(node);
      if (!field.properties) {
        for (const { name, value } of members.values()) visit(value, childOf(field, name));
        return;
      }
      const known = Object.keys(field.properties).filter((name) => !name.startsWith('$'));
      for (const { name, key, value } of members.values()) {
        if (Object.hasOwn(field.properties, name)) {
          visit(value, field.properties[name]);
          continue;
        }
        const closed = field.additionalProperties === false;
        const guess = resembling(
          name,
          known.filter((other) => !members.has(other)),
        ).clear;
        // Other tools keep their own keys in an open format, and short keys resemble each other by chance.
        const likely = guess !== undefined && (closed || guess.length > 4 || guess === name.toLowerCase());
        const span = spanOf(key);
        if (likely)
          meant.push({ ...span, object: node, key: guess, required: field.required?.includes(guess) ?? false });
        if (likely || closed) unknown.push(unknownKey.at(span, { key: name, guess, known }));
      }
    };
    visit(root, rootField);
    return { unknown, meant };
  }
}

/** A stray key that stands for a known one. */
interface Misspelt {
  readonly start: number;
  readonly end: number;
  readonly object: Node;
  readonly key: string;
  readonly required: boolean;
}

function childOf(field: Field, step: string | number): Field | undefined {
  if (typeof step === 'number') return (field.anyOf?.find(({ items }) => items) ?? field).items || undefined;
  const { properties, additionalProperties } = objectIn(field);
  return properties && Object.hasOwn(properties, step) ? properties[step] : additionalProperties || undefined;
}

function unquote(text: string): number | boolean | undefined {
  if (/^(true|是)$/i.test(text)) return true;
  return /^(false|否)$/i.test(text) ? false : numberIn(text.trim());
}
