import { expect, it } from 'vitest';
import { NODE_TYPES, nodeFormatOf, nodeTypeOf, referencesOf } from '../../../core/graph/registry.js';
import { BUSY } from './puppet.js';

const listed = (json: unknown) =>
  referencesOf(json).map(({ kind, path, value }) => `${kind} ${path.join('.')} ${value}`);

it.each(NODE_TYPES.map(({ type }) => type))('words every key of %s', (type) => {
  const { properties = {}, required = [] } = nodeFormatOf(type)!.jsonSchema;
  expect(Object.keys(properties).filter((key) => !properties[key]!.title || !properties[key]!.wanted)).toEqual([]);
  expect(required.filter((key) => !properties[key]!.examples)).toEqual([]);
});

it('accepts sound nodes and describes them', () => {
  for (const json of Object.values(BUSY)) expect(nodeTypeOf(json.type)!.schema.safeParse(json).error).toBeUndefined();
  expect(nodeTypeOf('layered')!.describe(BUSY.出)).toBe('手 播 抖');
  expect(nodeTypeOf('states')!.schema.safeParse({ type: 'states', states: {} }).success).toBe(false);
});

it('lists what a machine refers to', () => {
  const transitions = [
    { from: ['a'], to: 'b', when: '甲', duration: 200 },
    { from: 'b', to: 'a' },
  ];
  expect(listed({ type: 'states', states: { a: '站' }, transitions })).toEqual([
    'input states.a 站',
    'state transitions.0.from.0 a',
    'state transitions.0.to b',
    'condition transitions.0.when 甲',
    'duration transitions.0.duration 200',
    'state transitions.1.from b',
    'state transitions.1.to a',
  ]);
});

it('finds bones in keys, and a parameter only where one is named', () => {
  expect(referencesOf({ type: 'layered', bones: { 手: 1 }, weight: 0.5 })).toEqual([
    { kind: 'bone', path: ['bones', '手'], value: '手', isKey: true },
  ]);
  expect(listed({ type: 'layered', bones: ['手'], weight: '甲' })).toEqual(['bone bones.0 手', 'parameter weight 甲']);
});

it('finds nothing in JSON of the wrong shape', () => {
  for (const json of [
    null,
    3,
    [],
    { type: 'toString' },
    { type: 'blend', inputs: { a: 'b' }, by: [], constructor: 'a' },
  ])
    expect(referencesOf(json)).toEqual([]);
});

it('describes nodes in English too, and keeps the writer’s names', () => {
  expect(NODE_TYPES.map(({ english }) => english.title).filter((title) => !/^[\w ]+$/.test(title))).toEqual([]);
  expect(nodeTypeOf('layered')!.english.describe(BUSY.出)).toBe('抖 on 手');
});
