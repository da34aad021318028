import { replace, type Edit } from '../text/span.js';
import { brief, named } from './phrasing.js';
import { clearFix, diagnostic } from './problem.js';

export const unclosedString = diagnostic<Edit>(
  {
    code: 'unclosed-string',
    severity: 'error',
    title: '引号没有收尾',
    help: '引号里的文字可以分行，但遇到以【开头的一行就算没有收尾。',
    example: { wrong: '【橘猫】说：“早。', right: '【橘猫】说：“早”。' },
  },
  (edit) => ({
    message: `这段文字没有收尾，末尾要有右引号 ${edit.text}。`,
    fixes: [clearFix(`用 ${edit.text} 收尾`, edit)],
  }),
);

export const mixedQuotes = diagnostic<{ opener: string; closer: string }>(
  {
    code: 'mixed-quotes',
    severity: 'warning',
    title: '前后引号不是一对',
    help: '多半是写到一半切换了输入法。',
    example: { wrong: '【橘猫】说：“早"。', right: '【橘猫】说：“早”。' },
  },
  ({ opener, closer }, span) => ({
    message: `前后引号不是一对：用 ${opener} 开头，就要用 ${closer} 收尾。`,
    fixes: [clearFix(`改成 ${closer}`, replace(span, closer))],
  }),
);

export const missingQuotes = diagnostic<string>(
  {
    code: 'missing-quotes',
    severity: 'error',
    title: '文字没有放进引号',
    help: '台词和文字写在冒号后面，用 “ 开头，用 ” 收尾。',
    example: { wrong: '【橘猫】说：早上好', right: '【橘猫】说：“早上好”' },
  },
  (meant, span) => ({
    message: `文字要放在一对引号里，用 “ 开头、用 ” 收尾，应写成 ${brief(meant)}`,
    fixes: [clearFix('加上引号', replace(span, meant))],
  }),
);

export const quotedName = diagnostic<string>(
  {
    code: 'quoted-name',
    severity: 'error',
    title: '该用括号的地方用了引号',
    help: '引号只用来写台词和文字，名字要放进【】。',
    example: { wrong: '“橘猫”入场。', right: '【橘猫】入场。' },
  },
  (name, span) => ({
    message: `这里要用【】而不是引号，应写成${named(name)}。`,
    fixes: [clearFix(`改成${named(name)}`, replace(span, `【${name}】`))],
  }),
);

export const bareDialogue = diagnostic<string>(
  {
    code: 'bare-dialogue',
    severity: 'error',
    title: '台词还不是“说”的写法',
    help: '像聊天记录那样写的“名字：话”，一键就能改成台词。',
    example: { wrong: '橘猫：早上好', right: '【橘猫】说：“早上好”。' },
  },
  (meant, span) => ({
    message: `台词要写成：${brief(meant, 40)}`,
    fixes: [clearFix('改成“说”的写法', replace(span, meant))],
  }),
);
