import type { CodeFailure } from '../code/runner.js';
import { brief, named } from './phrasing.js';
import { diagnostic } from './problem.js';

const code = (...lines: string[]): string =>
  `动画代码【抖】：\n${['```', ...lines, '```'].map((line) => `    ${line}`).join('\n')}`;
const SHAKE = code('stopTime = startTime + 1;', 'function update() { actors[0].Rotation += Math.random(); }');

function cause({ failure, detail = '' }: CodeFailure): string {
  const missing = /^'?([^' ]+)'? is not defined/.exec(detail)?.[1];
  switch (failure) {
    case 'thrown':
      return missing
        ? `用到了不存在的 ${brief(missing)}。代码里只有 actors、startTime、stopTime、currentTime、currentFrameWeight 和 JavaScript 自带的功能，不能读文件或上网`
        : `运行时出错：${brief(detail, 80)}`;
    case 'syntax':
      return `有语法错误：${brief(detail, 80)}。代码里的标点都要用英文的`;
    case 'slow':
      return '运行得太久，可能有停不下来的循环';
    case 'memory':
      return '占用的内存太多';
    case 'top-level':
      return '在 update() 外面读写了演员的值，请把它挪进 update()';
    case 'not-a-number':
      return '算出了不是数字的值，请检查拼写（X 和 Y 要大写）和除以 0';
    case 'no-update':
      return '里没有 function update() { … }';
    case 'stop-time':
      return '的 stopTime 要是不早于 startTime 的数字，比如 stopTime = startTime + 1';
  }
}

export const codeFailed = diagnostic<{ name: string; failure: CodeFailure }>(
  {
    code: 'code-failed',
    severity: 'error',
    title: '动画代码出错',
    help: '检查时会在开头、正中和结尾各运行一次 update()。出错、运行太久或占用内存太多，这段代码就不会执行。',
    example: {
      wrong: code('stopTime = startTime + 1;', 'function update() { actors[0].Rotation += random(); }'),
      right: SHAKE,
    },
  },
  ({ name, failure }) => `动画代码${named(name)}${cause(failure)}。`,
);

export const noStopTime = diagnostic<string>(
  {
    code: 'no-stop-time',
    severity: 'warning',
    title: '动画代码没有结束时间',
    help: '不设置 stopTime，动画就在一瞬间做完。',
    example: { wrong: code('function update() { actors[0].Rotation += Math.random(); }'), right: SHAKE },
  },
  (name) => `动画代码${named(name)}没有设置 stopTime，会在一瞬间做完。请在 update() 外面写 stopTime = startTime + 1;`,
);
