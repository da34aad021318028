import fc from 'fast-check';
import { createLangiumParser, URI } from 'langium';
import { describe, expect, it, vi } from 'vitest';
import { byMould } from '../../../core/syntax/moulds.js';
import { createServices } from '../../../server/module.js';
import { lineParser } from '../../../server/script/line-parser.js';

const parse = lineParser(createLangiumParser(createServices().ServiceRegistry.getServices(URI.file('/剧本.juben'))));

const PIECES = [
  ...Array.from('【】[]［］“”「」"＂，,；;。.．｡：:/` \t\u3000\u200B\n\r1３的😀\uD800'),
  ...['【月亮】', '入场', '“晚安”', '0.5', '// 注', '///', '```', '\r\n', '动画代码【飘】'],
];

describe('lines cast from a mould', () => {
  it('have the shape that the generated parser gives', () => {
    const cast = byMould(parse);
    const line = (maxLength: number) =>
      fc.array(fc.constantFrom(...PIECES), { maxLength, size: 'max' }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(fc.oneof(line(3), line(6), line(12), line(120)), (text) => {
        expect(cast(text)).toEqual(parse(text));
      }),
      { seed: 7, numRuns: 800 },
    );
  });

  it('are parsed once for each form', () => {
    const counted = vi.fn(parse);
    const cast = byMould(counted);
    const lines = ['【月亮】说：“晚安”。 // 轻声', '[老槐树]问:"谁在那儿？".\t//抬头', '【月亮】退场；'];
    expect(lines.map(cast)).toEqual(lines.map(parse));
    expect(counted.mock.calls).toEqual([[lines[0]], [lines[2]]]);
  });
});
