import { expect, it } from 'vitest';
import { WorkingText } from '../../../../core/panel/particles/working-text.js';

function opened() {
  const working = new WorkingText();
  working.open({ text: 'a', version: 1 });
  const append = (content: string) => working.edit([{ offset: working.text.length, length: 0, content }])!;
  return { working, append };
}

it('builds each edit on the one before, and does not spring back to a late copy', () => {
  const { working, append } = opened();
  const [first, second] = [append('b'), append('c')];
  expect([first.before, second.before]).toEqual(['a', 'ab']);
  working.answered(first.id, 2);
  working.answered(second.id, 3);
  working.heard({ text: 'ab', version: 2 });
  expect(working.text).toBe('abc');
  working.heard({ text: 'a', version: 5 });
  expect(working.text).toBe('a');
});

it('goes back to the document when an edit is refused', () => {
  const { working, append } = opened();
  const [first, second] = [append('b'), append('c')];
  working.heard({ text: 'typed', version: 2 });
  expect(working.answered(first.id, undefined)).toBe(false);
  expect(working.answered(second.id, undefined)).toBe(true);
  expect(working.text).toBe('typed');
});

it('asks for nothing when the text stays as it is', () => {
  expect(opened().append('')).toBeUndefined();
});
