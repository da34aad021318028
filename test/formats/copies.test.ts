import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inRoot } from '../../scripts/project.mjs';
import { jubenIn } from '../cli/juben.js';
import { filesOf, inCopies, RELEASES } from './copies.js';

const DIGESTS: Record<string, string> = {
  '0.1': 'c53795ecd6855e64',
};

/** The files of each published schema. */
const FILES: Record<string, RegExp> = {
  'juben.schema.json': /^juben\.json$/,
  'ledger.schema.json': /^config\/anim\.json$/,
  'actor.schema.json': /\/actor\.json$/,
  'graph.schema.json': /\.graph\.json$/,
  'montage.schema.json': /\.montage\.json$/,
  'particles.schema.json': /\.particles\.json$/,
};

interface Schema {
  const?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema | Schema[] | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

const readJson = (file: string): unknown => JSON.parse(readFileSync(file, 'utf8'));
const schemasIn = (...parts: (Schema | Schema[] | boolean | undefined)[]) =>
  parts.flat().filter((part) => typeof part === 'object');

/** Objects with the same keys, such as all curves, are one piece of a format wherever they stand. */
const labelOf = ({ properties = {} }: Schema, key: string) =>
  `${key} in ${properties.type?.const ?? ''}{${Object.keys(properties).join(' ')}}`;

function keysOffered(schema: Schema): string[] {
  const { properties = {}, additionalProperties, items, anyOf, oneOf } = schema;
  const parts = schemasIn(Object.values(properties), additionalProperties, items, anyOf, oneOf);
  return [...Object.keys(properties).map((key) => labelOf(schema, key)), ...parts.flatMap(keysOffered)];
}

function keysUsed(schema: Schema, value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const { properties = {}, additionalProperties, items, anyOf, oneOf } = schema;
  if (properties.type?.const !== undefined && properties.type.const !== Reflect.get(value, 'type')) return [];
  const within = (parts: Schema[], inner: unknown) => parts.flatMap((part) => keysUsed(part, inner));
  const members = Object.entries(value).flatMap(([key, inner]) =>
    properties[key]
      ? [labelOf(schema, key), ...keysUsed(properties[key], inner)]
      : within(schemasIn(Array.isArray(value) ? items : additionalProperties), inner),
  );
  return [...members, ...within(schemasIn(anyOf, oneOf), value)];
}

it.each(RELEASES)('keeps the copy of %s as it was', (release) => {
  const hash = createHash('sha256');
  for (const file of filesOf(release)) hash.update(file.normalize()).update(readFileSync(inCopies(release, file)));
  expect(hash.digest('hex').slice(0, 16)).toBe(DIGESTS[release]);
});

it.each(RELEASES)('finds nothing wrong with the copy of %s', (release) => {
  expect(jubenIn(inCopies(release), 'check', '.', '--json').json()).toMatchObject({ diagnostics: [] });
});

it.each(readdirSync(inRoot('schemas')))('has a copy of every key in %s', (name) => {
  expect(Object.keys(FILES)).toContain(name);
  const schema = readJson(inRoot('schemas', name)) as Schema;
  const copies = RELEASES.flatMap((release) =>
    filesOf(release)
      .filter((file) => FILES[name]!.test(file))
      .map((file) => readJson(inCopies(release, file))),
  );
  const used = new Set(copies.flatMap((copy) => keysUsed(schema, copy)));
  expect(used.size).toBeGreaterThan(0);
  expect([...new Set(keysOffered(schema))].filter((key) => !used.has(key))).toEqual([]);
});
