import { describe, expect, it } from 'vitest';
import { Converter } from 'opencc-js/cn2t';
import { WORDS } from '../../../core/syntax/words.js';
import { lexiconOf } from '../../../core/text/spelling.js';
import { BUILT_INS, COMPONENTS } from '../../../core/vocabulary/built-ins.js';
import { EFFECT_FORMS, SHAPE_FORMS, TEMPLATES } from '../../../core/vocabulary/kinds.js';
import { PROPERTIES, PROPERTY_NAMES } from '../../../core/vocabulary/properties.js';
import { TWEEN_NAMES } from '../../../core/vocabulary/tweens.js';
import { decodeText } from '../../../core/text/decode.js';
import { faultsOf, meaningOf, watch } from '../scripts.js';

const CLEAN = `// 黄昏
分镜【日落】：
    使用【形状】的模板创建【夕阳】，入场。
    【夕阳】的【渲染模式】变更为【capture_only】。
    循环执行【2】次：
        【0.5】秒内，使用补间【缓入】，【夕阳】的【位置】增加【-30】【30】；
        【舞台字幕】的【内容】文本变更为：“天黑了”。
    【夕阳】显示在【舞台摄像机】里侧。

播放分镜【日落】。
切换舞台为【初始舞台】。
`;

const swap = (from: string, to: string) =>
  CLEAN.replace(new RegExp(`[${from}]`, 'g'), (found) => to.charAt(from.indexOf(found)));

it.each(
  Object.entries({
    'ASCII punctuation': swap('【】，；。：“”', '[],;.:""'),
    'full-width square brackets': swap('【】', '［］'),
    'mixed brackets': swap('】', ']'),
    'corner quotes': swap('“”', '「」'),
    'full-width numbers': swap('0235.\\-', '０２３５．－－'),
    'a true minus sign': CLEAN.replace('-', '−'),
    'short numbers': CLEAN.replace('0.5', '.5').replace('【30】', '【+30】'),
    'spaces everywhere': CLEAN.replace(/[【】，：]/g, '$&\u00A0\u3000').replace('的模板创建', '的 模板 创建'),
    'zero-width characters': CLEAN.replace(/[夕模循【]/g, '$&\u200B').replace(/^/gm, '\uFEFF'),
    'traditional characters': swap('镜创场变为环执内补间缓台显里侧摄机状换', '鏡創場變為環執內補間緩臺顯裡側攝機狀換'),
    'other traditional characters': swap('为里', '爲裏'),
    'letter case': CLEAN.replace('capture_only', 'Capture_ONLY').replace('初始舞台', 'initialstage'),
    tabs: CLEAN.replaceAll('    ', '\t'),
    'ideographic spaces and tabs, mixed': CLEAN.replaceAll('        ', '\u3000\u3000\t'),
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'no full stops': CLEAN.replaceAll('。', '').trimEnd(),
    'comments at any depth': CLEAN.replaceAll('\n', ' // “注\n///\n【不算】退场\n///\n'),
  }),
)('reads %s as the clean form', async (_, text) => {
  expect(await faultsOf(text)).toEqual([]);
  expect(await meaningOf(text)).toEqual(await meaningOf(CLEAN));
});

describe('strings', () => {
  it.each(['他说“好”，又说"不"。', '第一行\n  第二行', '[１] // 不是注释；```', ''])(
    'keeps %j character for character',
    async (text) => {
      expect((await watch(`【舞台字幕】的【内容】文本变更为：“${text}”。`))('舞台字幕.内容', 0)).toBe(text);
    },
  );

  it('never takes in a line that starts with a bracket', async () => {
    expect(await faultsOf('【橘猫】说：“早\n  【橘猫】说：“晚”。'.replace('  ', ''))).toEqual(['1 unclosed-string']);
    expect(await faultsOf('[橘猫]说:"早.\n清空舞台.\n播放[橘猫],[橘猫]说:"晚".')).toEqual(['1 unclosed-string']);
  });
});

describe('files', () => {
  const text = '【橘猫】入场。';
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');

  it.each(
    Object.entries({
      'UTF-8 with a BOM': Buffer.from(`\uFEFF${text}`),
      'UTF-16 LE': utf16,
      'UTF-16 BE': Buffer.from(utf16).swap16(),
      GB18030: Buffer.from('a1bee9d9c3a8a1bfc8ebb3a1a1a3', 'hex'),
    }),
  )('decodes %s', (_, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });

  it('keeps a UTF-8 file with a damaged byte as UTF-8', () => {
    expect(decodeText(Buffer.concat([Buffer.from(text), Buffer.of(0xff)]))).toBe(`${text}\uFFFD`);
  });

  it.each([
    ['GB18030 as UTF-8', Buffer.from('a1bee9d9c3a8a1bfc8ebb3a1a1a30aa1be31a1bfc3ebbaf3', 'hex').toString()],
    ['UTF-8 as GB18030', new TextDecoder('gb18030').decode(Buffer.from(CLEAN))],
    ['UTF-8 as Windows-1252', new TextDecoder('windows-1252').decode(Buffer.from(CLEAN))],
  ])('gives one message for %s', async (_, garbled) => {
    expect(await faultsOf(garbled)).toEqual(['1 wrong-encoding']);
  });
});

it.each(['tw', 'hk', 't'] as const)('knows every built-in word in traditional characters (%s)', (to) => {
  const traditional = Converter({ from: 'cn', to });
  const forms = lexiconOf([...EFFECT_FORMS, ...SHAPE_FORMS, ...PROPERTIES.flatMap(({ choices }) => choices ?? [])]);
  for (const lexicon of [WORDS, PROPERTY_NAMES, BUILT_INS, TEMPLATES, TWEEN_NAMES, COMPONENTS, forms]) {
    expect(lexicon.names.filter((name) => lexicon.find(traditional(name)) !== lexicon.find(name))).toEqual([]);
  }
});
