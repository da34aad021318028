import { COMMANDS, slotsOf, syntaxOf, type Command } from '../../core/vocabulary/commands.js';
import { TWEENS } from '../../core/vocabulary/tweens.js';
import { blocks, code, fenced, linkTo, page, plain, table } from './markdown.js';

/** The commands' numbers fall into these ranges. */
const GROUPS = [
  { title: '结构和时间', from: 0, below: 1500 },
  { title: '演员和属性', from: 1500, below: 2000 },
  { title: '方向和绕圈', from: 2000, below: 6000 },
  { title: '摄像机和舞台', from: 6000, below: Infinity },
].map(({ title, from, below }) => ({
  title,
  commands: COMMANDS.filter(({ number }) => number >= from && number < below),
}));

function entryOf(command: Command): string {
  const notes = [
    command.tail === 'block' && '冒号后面换行，缩进写它包含的句子。',
    command.tail === 'code' && '冒号后面换行，缩进写[代码](动画代码.md)。',
    command.animates && `可以配合${linkTo('秒内')}和${linkTo('使用补间')}。`,
    command.inline && '它写在别的命令里面。',
    slotsOf(command).some(({ subject }) => subject) &&
      '用逗号接在另一小句后面时，可以[省略主语](名字和替身.md#省略主语)。',
  ];
  const tweens = Object.entries(TWEENS).map(([name, { help }]) => [name, plain(help)]);
  return blocks(
    `### ${command.name}`,
    `${code(syntaxOf(command))}（编号 ${command.number}）`,
    plain(command.help) + notes.filter(Boolean).join(''),
    command.id === 'tween' ? table(['补间', '效果'], tweens) : undefined,
    fenced('juben', command.example),
  );
}

export const commandsPage = (): string =>
  page(
    '命令',
    `剧本里的每一小句都是下面 ${COMMANDS.length} 条命令之一。每个例子都是完整的剧本，可以直接贴进 \`.juben\` 文件里预览。`,
    table(
      ['类别', '命令'],
      GROUPS.map(({ title, commands }) => [title, commands.map(({ name }) => linkTo(name)).join('、')]),
    ),
    ...GROUPS.flatMap(({ title, commands }) => [`## ${title}`, ...commands.map(entryOf)]),
  );
