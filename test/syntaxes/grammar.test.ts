import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { describe, expect, it } from 'vitest';
import { BUILT_INS } from '../../core/vocabulary/built-ins.js';
import { COMMANDS } from '../../core/vocabulary/commands.js';
import { PROPERTIES } from '../../core/vocabulary/properties.js';
import { grammar } from '../../syntaxes/grammar.js';

const readModule = (name: string) => readFile(createRequire(import.meta.url).resolve(name));

await oniguruma.loadWASM(await readModule('vscode-oniguruma/release/onig.wasm'));
const sources: Record<string, string> = {
  'source.juben': JSON.stringify(grammar),
  'source.js': String(await readModule('tm-grammars/grammars/javascript.json')),
};
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: (scope) => Promise.resolve(textmate.parseRawGrammar(sources[scope]!, 'grammar.json')),
});
const tokenizer = (await registry.loadGrammar('source.juben'))!;

/** Each character of the text with its scopes, outermost first. */
function scopesByCharacter(text: string) {
  let state = textmate.INITIAL;
  return text.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = tokenizer.tokenizeLine(line, state);
    state = ruleStack;
    return Array.from({ length: line.length + 1 }, (_, column) =>
      (tokens.findLast(({ startIndex }) => startIndex <= column)?.scopes ?? []).slice(1),
    );
  });
}

/** The stretches of the text that lie in a scope. */
function coloured(text: string, scope: string) {
  const characters = scopesByCharacter(text).map((scopes, index) =>
    scopes.some((name) => `${name}.`.startsWith(`${scope}.`)) ? text[index] : '\n',
  );
  return characters
    .join('')
    .split('\n')
    .map((stretch) => stretch.trim())
    .filter(Boolean);
}

describe('the vocabulary', () => {
  it.each(COMMANDS)('leaves nothing plain in the example of $name', ({ example, parts }) => {
    const scopes = scopesByCharacter(example);
    expect(example.split('').filter((character, index) => /\S/.test(character) && !scopes[index]!.length)).toEqual([]);
    const keywords = coloured(example, 'keyword').join(' ');
    for (const word of parts.filter((part) => typeof part === 'string')) expect(keywords).toContain(word);
  });

  it('colours every property after 的, and nowhere else', () => {
    for (const { name } of PROPERTIES) {
      expect(coloured(`【${name}】的【${name}】`, 'variable.other.property')).toEqual([`【${name}】`]);
    }
    expect(coloured('【橘猫】的【尾巴】的 【位置】的【横向值】', 'variable.other.property')).toEqual([
      '【位置】',
      '【横向值】',
    ]);
  });

  it('colours every built-in actor', () => {
    for (const name of BUILT_INS.names) expect(coloured(`【${name}】`, 'support.class')).toEqual([`【${name}】`]);
  });
});

it.each([
  ['keyword.control', '【1】秒内，播放分镜【甲】；播放【乙】', ['秒内', '播放分镜', '；']],
  ['keyword.other', '清空舞台但保留【甲】，【乙】移除标签【丙】', ['清空舞台但保留', '移除标签']],
  ['keyword.other', '【甲】入場，顯示在【乙】裡側，變更为', ['入場', '顯示在', '裡側', '變更为']],
  ['keyword', '【播放入场】', []],
  [
    'entity.name.function',
    '分镜【位置】：\n    【甲】执行动作【跳】，停止异步循环【转】',
    ['【位置】', '【跳】', '【转】'],
  ],
  ['entity.name.type', '使用【字幕】的模板创建【片名】', ['【片名】']],
  ['support.class.template', '使用【字幕】的模板创建【片名】', ['【字幕】']],
  ['variable.other.enummember.tween', '使用补间【缓入缓出】，使用补间【乱来】', ['【缓入缓出】']],
  ['support.class', '[initialstage]，【 當前舞臺 】', ['[initialstage]', '【 當前舞臺 】']],
  ['variable.other.enummember', '【甲】变换为【圆形】', ['【圆形】']],
  ['constant.numeric', '【-1.5】 [.5] 【－１２．５】 ［+30] 【3号】', ['【-1.5】', '[.5]', '【－１２．５】', '［+30]']],
  ['constant.numeric.colour', '【#ffcc00】 【#FFCC0080】 【#FFCC0】', ['【#ffcc00】', '【#FFCC0080】']],
  ['constant.language', '【是】 【否】 【是非】', ['【是】', '【否】']],
  ['punctuation.separator', '异步执行: 甲, 乙，丙：', [':', ',', '，', '：']],
  ['comment', '【甲】入场。// 退场\n【乙】入场', ['// 退场']],
  ['comment', '/// 一\n【二】 /// 入场', ['/// 一', '【二】 ///']],
  ['comment', '说：“a//b”，【c//d】', []],
  ['string', '说：“他喊“入场”就走”。退场', ['“他喊“入场”就走”']],
  ['string', '说：「一「二」三」，说:"四“五”"。', ['「一「二」三」', '"四“五”"']],
  ['string', '说：“念作"一"。”。', ['“念作"一"。”']],
  ['string', '说：“混着用"。退场', ['“混着用"']],
  ['string', '说：“第一行\n    第二行”。', ['“第一行', '第二行”']],
])('%s in %j', (scope, text, expected) => {
  expect(coloured(text, scope)).toEqual(expected);
});

describe('code blocks', () => {
  it.each([
    '```\n    const a = 1;\n    [a].at(0);\n    ```',
    '```js\nconst a = 1;\n```',
    '```const a = 1;```',
    '```\nconst a = 1;```',
    '```const a = 1;\n```',
  ])('embeds JavaScript in %j', (block) => {
    const text = `动画代码【抖】：\n    ${block}\n退场`;
    expect(coloured(text, 'storage.type.js')).toEqual(['const']);
    expect(coloured(text, 'meta.embedded').join('')).not.toMatch(/`|退场/);
    expect(coloured(text, 'keyword.other')).toEqual(['退场']);
  });
});

describe.each(['    【橘猫】入场。', '播放分镜【清晨】。', '异步执行：'])(
  'a following %j keeps its colours',
  (next) => {
    it.each([
      '【橘猫',
      '[橘猫 入场。',
      '【橘猫】说：“还没说完',
      '【橘猫】说：“一层“两层',
      '【橘猫】说：「还没说完\n\n又一行',
      '【橘猫】说："还没说完',
      '```\nconst a = 1;',
      '```\nconst a = `没关\n```',
      '```\n/* 没关\n```',
      '```\nfunction update() {\n```',
    ])('after %j', (broken) => {
      expect(scopesByCharacter(`${broken}\n${next}`).slice(broken.length + 1)).toEqual(scopesByCharacter(next));
    });
  },
);
