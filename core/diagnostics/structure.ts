import { insert, replace, type Span } from '../text/span.js';
import { clearFix, diagnostic } from './problem.js';

export const missingBlock = diagnostic<{ command: string; starts: readonly number[] }>(
  {
    code: 'missing-block',
    severity: 'error',
    title: '冒号下面没有缩进的内容',
    help: '分镜、动作和循环包含哪几行，全看缩进：比它的第一行缩得更深的，才算在里面。',
    example: { wrong: '循环执行【2】次：\n【1】秒后。', right: '循环执行【2】次：\n    【1】秒后。' },
  },
  ({ command, starts }) => ({
    message: `“${command}”下面没有内容。属于它的句子要另起一行，缩进 4 个空格。`,
    fixes:
      starts.length > 0
        ? [clearFix(`缩进下面 ${starts.length} 行`, ...starts.map((start) => insert(start, '    ')))]
        : [],
  }),
);

export const inlineBlock = diagnostic<{ gap: Span; indentation: string }>(
  {
    code: 'inline-block',
    severity: 'error',
    title: '冒号后面没有换行',
    help: '分镜、动作和循环的内容不能接着写在冒号后面。',
    example: { wrong: '循环执行【2】次：【1】秒后。', right: '循环执行【2】次：\n    【1】秒后。' },
  },
  ({ gap, indentation }) => ({
    message: '冒号后面的内容要换行，并缩进 4 个空格。',
    fixes: [clearFix('换行并缩进', replace(gap, `\n${indentation}`))],
  }),
);

export const strayIndent = diagnostic<{ indentations: readonly (Span & { columns: number })[]; deeper: boolean }>(
  {
    code: 'stray-indent',
    severity: 'error',
    title: '缩进没有对齐',
    help: '只有以冒号结尾的一行下面，或者上一行以逗号、分号结尾时，才能缩得更深。',
    example: { wrong: '【橘猫】入场。\n    【橘猫】退场。', right: '【橘猫】入场。\n【橘猫】退场。' },
  },
  ({ indentations, deeper }) => ({
    message: deeper
      ? '这一行多了缩进：上面没有以“：”结尾的分镜、动作或循环，请和上一句对齐。'
      : '这一行的缩进少了，请和下面几行对齐。',
    fixes: [clearFix('对齐缩进', ...indentations.map((span) => replace(span, ' '.repeat(Math.max(0, span.columns)))))],
  }),
);

const CODE = '动画代码【停】：\n    ```\n    stopTime = startTime + 1;\n    function update() {}\n    ```';

export const missingCode = diagnostic(
  {
    code: 'missing-code',
    severity: 'error',
    title: '动画代码下面没有代码块',
    help: '代码的前后各要一行三个反引号。反引号在键盘左上角，要在英文输入状态下打。',
    example: { wrong: '动画代码【停】：\n    stopTime = startTime + 1;\n    function update() {}', right: CODE },
  },
  () => '“动画代码”下面要有一段代码，前后各写一行 ```。',
);

export const strayCode = diagnostic(
  {
    code: 'stray-code',
    severity: 'error',
    title: '代码块没有名字',
    help: '代码块只能写在“动画代码”下面。',
    example: { wrong: '```\nstopTime = startTime + 1;\nfunction update() {}\n```', right: CODE },
  },
  () => '代码块的上一行要写“动画代码【名字】：”。',
);

export const wrongEncoding = diagnostic<string>(
  {
    code: 'wrong-encoding',
    severity: 'error',
    title: '文件是用错的编码打开的',
    help: '满屏乱码时文件本身并没有坏，换一种编码重新打开就好。在那之前不要保存，否则原文会丢。',
  },
  (encoding) =>
    `这个文件的编码选错了，所以全是乱码。先不要保存：点窗口右下角的编码名称，选“通过编码重新打开”（Reopen with Encoding），再选 ${encoding}。`,
);
