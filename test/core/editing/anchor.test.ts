import { expect, it } from 'vitest';
import { placeAnchor } from '../../../core/editing/anchor.js';
import { applyEdits } from '../../../core/text/span.js';

function place(text: string, name = '门口') {
  const { says, edits } = placeAnchor(text, name, [10.4, -20.2], () => [1, 2]);
  return edits ? applyEdits(text, edits) : says;
}

it.each([
  ['', '{\n  "anchors": {\n    "门口": [10, -20]\n  }\n}\n'],
  ['{}', '{ "anchors": { "门口": [10, -20] } }'],
  ['{\n\t"voice": "甲" // 低沉\n}', '{\n\t"voice": "甲", // 低沉\n\t"anchors": { "门口": [10, -20] }\n}'],
  ['{"anchors": {\n  "窗": [0, 0], // 左\n}}', '{"anchors": {\n  "窗": [0, 0], // 左\n  "门口": [10, -20],\n}}'],
  ['{"anchors": {/* 旧 */ "门口": [0, 0]}}', '{"anchors": {/* 旧 */ "门口": [10, -20]}}'],
  ['{"anchors": {"门口": {"parent": "墙"}}}', '{"anchors": {"门口": {"parent": "墙", "position": [1, 2]}}}'],
])('writes into %j', (before, after) => {
  expect(place(before)).toBe(after);
});

it('leaves a broken file alone, and takes no name that a script could not use', () => {
  expect(place('{"anchors": {')).toBe('brokenActorFile');
  expect(place('{"anchors": []}')).toBe('brokenActorFile');
  expect(place('{"layers": {"门口": {}}}')).toBe('anchorNameTaken');
  expect(place('{}', '位置')).toBe('anchorNameTaken');
});
