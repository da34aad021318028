import { insert, replace, type Span } from '../text/span.js';
import { clearFix, diagnostic } from './problem.js';

export const missingColon = diagnostic<Span>(
  {
    code: 'missing-colon',
    severity: 'error',
    title: '少了冒号',
    help: '缩进的一段、台词和文字前面都要有冒号。',
    example: { wrong: '【橘猫】说“早。”。', right: '【橘猫】说：“早。”。' },
  },
  (place) => ({
    message: place.end > place.start ? '这里应是冒号“：”。' : '这后面少了冒号“：”。',
    fixes: [clearFix('写上“：”', replace(place, '：'))],
  }),
);

export const missingComma = diagnostic<Span>(
  {
    code: 'missing-comma',
    severity: 'error',
    title: '少了逗号',
    help: '两个命令之间要隔开：逗号是一个接一个，分号是同时开始。',
    example: { wrong: '【1】秒后【橘猫】入场。', right: '【1】秒后，【橘猫】入场。' },
  },
  (place) => ({
    message: '两个命令连在一起了，中间要用逗号“，”隔开。',
    fixes: [clearFix('写上“，”', replace(place, '，'))],
  }),
);

export const wrongCommentMark = diagnostic<string>(
  {
    code: 'wrong-comment-mark',
    severity: 'error',
    title: '注释的记号不对',
    help: '注释用两条英文斜线开头。中文输入法会把斜线打成顿号；按 Ctrl+/ 就不用切换输入法。',
    example: { wrong: '、、这里加一段雨景', right: '//这里加一段雨景' },
  },
  (typed, span) => ({
    message: `注释要用英文的 // 开头，而不是“${typed}”。`,
    fixes: [clearFix('改成 //', replace(span, '//'))],
  }),
);

interface Unclosed {
  readonly end: number;
  readonly indentation: string;
}

export const unclosedComment = diagnostic<Unclosed>(
  {
    code: 'unclosed-comment',
    severity: 'error',
    title: '多行注释没有结束',
    help: '多行注释用 /// 开始，再用 /// 结束。只有一行时写两条斜线就够了。',
    example: { wrong: '///\n第二稿\n【橘猫】入场。', right: '///\n第二稿\n///\n【橘猫】入场。' },
  },
  ({ end, indentation }) => ({
    message: '这段注释没有结束，请在末尾再写一个 ///。',
    fixes: [clearFix('补上 ///', insert(end, `\n${indentation}///`))],
  }),
);

export const unclosedCode = diagnostic<Unclosed>(
  {
    code: 'unclosed-code',
    severity: 'error',
    title: '代码块没有结束',
    help: '代码的前后各要一行三个反引号。',
    example: {
      wrong: '动画代码【停】：\n    ```\n    stopTime = startTime + 1;\n    function update() {}',
      right: '动画代码【停】：\n    ```\n    stopTime = startTime + 1;\n    function update() {}\n    ```',
    },
  },
  ({ end, indentation }) => ({
    message: '这段代码没有结束，请在末尾另起一行写 ```。',
    fixes: [clearFix('补上 ```', insert(end, `\n${indentation}\`\`\``))],
  }),
);
