import { insert, remove, replace, type Edit } from '../text/span.js';
import { syntaxOf, type Command } from '../vocabulary/commands.js';
import { brief } from './phrasing.js';
import { clearFix, diagnostic, possibleFix } from './problem.js';

export const wrongWord = diagnostic<{ typed: string; meant: readonly string[] }>(
  {
    code: 'wrong-word',
    severity: 'error',
    title: '命令写错了字',
    help: '命令的每个字都是固定的。输入法选错了同音字，或者换了个说法，都认不出来。',
    example: { wrong: '【橘猫】入厂。', right: '【橘猫】入场。' },
  },
  ({ typed, meant }, span) => ({
    message: `这里的“${brief(typed)}”应写成${meant.map((word) => `“${word}”`).join('或')}。`,
    fixes: meant.map((word) => (meant.length === 1 ? clearFix : possibleFix)(`改成“${word}”`, replace(span, word))),
  }),
);

export const missingWord = diagnostic<string>(
  {
    code: 'missing-word',
    severity: 'error',
    title: '漏了字',
    help: '命令里的“的”“说”“次”“度”都不能省。',
    example: { wrong: '【橘猫】：“早。”。', right: '【橘猫】说：“早。”。' },
  },
  (word, { end }) => ({ message: `这后面少了“${word}”。`, fixes: [clearFix(`补上“${word}”`, insert(end, word))] }),
);

export const strayText = diagnostic<string>(
  {
    code: 'stray-text',
    severity: 'error',
    title: '多了字或标点',
    help: '句子里只能有命令自己的字。几个演员并排写就行，中间不用“和”或顿号。',
    example: { wrong: '【橘猫】和【纸箱】入场。', right: '【橘猫】【纸箱】入场。' },
  },
  (typed, span) => ({
    message: `这里多了“${brief(typed)}”，删掉就好。`,
    fixes: [clearFix(`删掉“${brief(typed)}”`, remove(span))],
  }),
);

export const wordOrder = diagnostic<string>(
  {
    code: 'word-order',
    severity: 'error',
    title: '前后写反了',
    help: '“播放”“暂停”“重置”写在演员前面，“入场”“退场”写在演员后面。',
    example: { wrong: '入场【橘猫】。', right: '【橘猫】入场。' },
  },
  (meant, span) => ({
    message: `前后写反了，应写成“${brief(meant, 40)}”。`,
    fixes: [clearFix('调换前后', replace(span, meant))],
  }),
);

export const misspeltLine = diagnostic<{ edit: Edit; meant: string }>(
  {
    code: 'misspelt-clause',
    severity: 'error',
    title: '这一句打乱了',
    help: '挨在一起的几个字打错了，照提示改回来即可。',
    example: { wrong: '【橘猫】入场。\n【橘猫】解除，附。', right: '【橘猫】入场。\n【橘猫】解除依附。' },
  },
  ({ edit, meant }) => ({ message: `这里打错了，应写成：${brief(meant, 60)}`, fixes: [clearFix('照提示改写', edit)] }),
);

export const incompleteClause = diagnostic<Command>(
  {
    code: 'incomplete-clause',
    severity: 'error',
    title: '命令没写对',
    help: '认得出是哪个命令，但它要的部分有缺有多。把鼠标停在写对的命令上，可以看到写法和例子。',
    example: { wrong: '【橘猫】入场。\n【橘猫】变换为。', right: '【橘猫】入场。\n【橘猫】变换为【趴着】。' },
  },
  (command) => `“${command.name}”的写法是：${syntaxOf(command)}`,
);

export const unknownClause = diagnostic<{ word?: string; commentAt?: number }>(
  {
    code: 'unknown-clause',
    severity: 'error',
    title: '看不懂这一句',
    help: '这一句不像任何命令。写给人看的话请放在 // 后面。',
    example: { wrong: '这里以后再加一段雨景', right: '// 这里以后再加一段雨景' },
  },
  ({ word, commentAt }) => ({
    message:
      (word ? `没有“${brief(word, 12)}”这个命令。` : '这一句没有写完，缺少命令。') +
      (commentAt === undefined
        ? '在演员或属性后面按 Ctrl+空格，可以看到能用的命令。'
        : '如果是备注，请在前面加上 //。'),
    fixes: commentAt === undefined ? [] : [possibleFix('改成注释', insert(commentAt, '// '))],
  }),
);
