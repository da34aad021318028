import { applyEdits, insert, remove, replace, shift, type Edit } from '../text/span.js';
import { syntaxOf, type Command } from '../vocabulary/commands.js';
import { brief, named } from './phrasing.js';
import { clearFix, diagnostic } from './problem.js';

export const missingCloser = diagnostic<string>(
  {
    code: 'missing-closer',
    severity: 'error',
    title: '少了右括号',
    help: '每个【都要有一个】来配。',
    example: { wrong: '【橘猫入场。', right: '【橘猫】入场。' },
  },
  (name, { end }) => ({
    message: name ? `少了右括号“】”，应写成${named(name)}。` : '“【”后面要写名字或数字，再用“】”收尾。',
    fixes: [clearFix('补上“】”', insert(end, '】'))],
  }),
);

export const missingOpener = diagnostic<string>(
  {
    code: 'missing-opener',
    severity: 'error',
    title: '少了左括号',
    help: '每个】前面都要有一个【。',
    example: { wrong: '橘猫】入场。', right: '【橘猫】入场。' },
  },
  (name, { start }) => ({
    message: `少了左括号“【”，应写成${named(name)}。`,
    fixes: [clearFix('补上“【”', insert(start, '【'))],
  }),
);

export const extraBracket = diagnostic<string>(
  {
    code: 'extra-bracket',
    severity: 'error',
    title: '多了括号',
    help: '有的输入法会自己补括号，再打一次就多出一个。',
    example: { wrong: '【橘猫】】入场。', right: '【橘猫】入场。' },
  },
  (typed, span) => ({ message: `这里多了“${typed}”，删掉就好。`, fixes: [clearFix(`删掉“${typed}”`, remove(span))] }),
);

export const wrongBracket = diagnostic<{ typed: string; meant: string }>(
  {
    code: 'wrong-bracket',
    severity: 'error',
    title: '括号打错了',
    help: '名字和数字用【】括起来，英文的 [] 也可以，别的括号不行。',
    example: { wrong: '【橘猫）入场。', right: '【橘猫】入场。' },
  },
  ({ typed, meant }, span) => ({
    message: `这里的“${typed}”应是“${meant}”。`,
    fixes: [clearFix(`改成“${meant}”`, replace(span, meant))],
  }),
);

export const bareName = diagnostic<{ line: string; edits: readonly Edit[] }>(
  {
    code: 'bare-name',
    severity: 'error',
    title: '名字或数字没加括号',
    help: '演员、属性、数字和自己起的名字都要放进【】。',
    example: { wrong: '2秒后。', right: '【2】秒后。' },
  },
  ({ line, edits }, { start, end }) => {
    const meant = brief(
      applyEdits(
        line.slice(start, end),
        edits.map((edit) => shift(edit, -start)),
      ),
      40,
    );
    return { message: `名字和数字要放进【】，应写成${meant}。`, fixes: [clearFix(`改成${meant}`, ...edits)] };
  },
);

export const emptyName = diagnostic<Command>(
  {
    code: 'empty-name',
    severity: 'error',
    title: '括号里是空的',
    help: '【】里要写名字或数字。',
    example: { wrong: '【】入场。', right: '【橘猫】入场。' },
  },
  (command) => `【】里还没写东西。这一句的写法是：${syntaxOf(command)}`,
);
