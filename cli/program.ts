// The commands and their options. Each command's code is loaded only when it is called, to keep start-up short.
import { Command, CommanderError } from 'commander';
import widthOf from 'string-width';
import type { FrameShape } from '../core/project/template.js';
import manifest from '../package.json' with { type: 'json' };
import type { PoseOptions } from './commands/pose.js';
import {
  parseFrames,
  parsePort,
  parseScale,
  parseSeconds,
  parseShape,
  parseTime,
  parseTimes,
} from './option-values.js';
import { printError } from './output.js';
import type { RenderOptions } from './render/request.js';
import { type SpineOptions, withSpineOptions } from './spine-options.js';
import { WrongCall } from './wrong-call.js';

export type ExitStatus = 0 | 1 | 2;

const JSON_OPTION = ['--json', '输出 JSON，供程序读取'] as const;

const HEADINGS: Readonly<Record<string, string>> = {
  'Usage:': '用法：',
  'Arguments:': '参数：',
  'Options:': '选项：',
  'Commands:': '命令：',
};

/** Commander's complaints, by their codes. Each is given the first thing that the English one quotes. */
const COMPLAINTS: Readonly<Record<string, (quoted: string) => string>> = {
  'commander.unknownCommand': (name) => `没有 ${name} 这个命令。`,
  'commander.unknownOption': (name) => `没有 ${name} 这个选项。`,
  'commander.missingArgument': (name) => `缺少参数 <${name}>。`,
  'commander.optionMissingArgument': (name) => `选项 ${name} 缺少它的值。`,
  'commander.missingMandatoryOptionValue': (name) => `必须给出选项 ${name}。`,
  'commander.excessArguments': () => '参数太多了。路径里有空格时，请把它放在引号里。',
};

function complaintOf({ code, message }: CommanderError): string {
  const complaint = COMPLAINTS[code]?.(/'([^']*)'/.exec(message)?.[1] ?? '') ?? message;
  const suggestion = /\(Did you mean (?:one of )?(.+)\?\)/.exec(message)?.[1];
  return `${complaint}${suggestion === undefined ? '用 juben --help 查看用法。' : `是不是 ${suggestion}？`}`;
}

function createProgram(finish: (status: ExitStatus) => void): Command {
  const program = new Command('juben')
    .description('剧本：用中文句子写动画。')
    .version(manifest.version, '-V, --version', '显示版本号')
    .helpOption('-h, --help', '显示帮助')
    .helpCommand('help [命令]', '显示一个命令的帮助')
    .configureHelp({ styleTitle: (title): string => HEADINGS[title] ?? title, displayWidth: widthOf })
    .configureOutput({ outputError: (): void => undefined })
    .exitOverride();

  program
    .command('init')
    .description('新建一个项目，不覆盖已有的文件')
    .argument('[文件夹]', '不写就是当前文件夹')
    .option('--shape <形状>', '画面的形状：横屏（默认）、竖屏或方形', parseShape)
    .option('--samples', '放进手册里用到的角色、场景、道具、粒子和音效')
    .action(async (folder: string | undefined, options: { shape?: FrameShape; samples?: boolean }) => {
      (await import('./commands/init.js')).init(folder ?? '.', options.shape ?? 'landscape', options.samples);
    });

  program
    .command('check')
    .description('检查剧本和配置，列出问题')
    .argument('<路径...>', '文件或文件夹')
    .option('--strict', '严格模式：每用到一处扩展就给出警告')
    .option(...JSON_OPTION)
    .action(async (paths: string[], options: { strict?: boolean; json?: boolean }) => {
      finish(await (await import('./commands/check.js')).check(paths, options));
    });

  program
    .command('format')
    .description('整理剧本的标点和缩进')
    .argument('<路径...>', '剧本或文件夹')
    .option('--check', '只检查，不改文件')
    .action(async (paths: string[], options: { check?: boolean }) => {
      finish((await import('./commands/format.js')).format(paths, options));
    });

  program
    .command('timeline')
    .description('列出每条命令的起止时间')
    .argument('<剧本>', '.juben 文件')
    .option(...JSON_OPTION)
    .action(async (file: string, options: { json?: boolean }) => {
      finish(await (await import('./commands/timeline.js')).timeline(file, options));
    });

  program
    .command('state')
    .description('显示某些时刻每个演员的状态')
    .argument('<剧本>', '.juben 文件')
    .requiredOption('--at <秒>', '一个或几个时刻，用逗号隔开，如 0,1.5', parseTimes)
    .option(...JSON_OPTION)
    .action(async (file: string, options: { at: number[]; json?: boolean }) => {
      finish(await (await import('./commands/state.js')).state(file, options));
    });

  program
    .command('render')
    .description('导出 MP4 视频、GIF 动图、PNG 序列或一张 PNG 图片')
    .argument('<剧本>', '.juben 文件')
    .requiredOption('-o, --output <文件>', '要写出的 .mp4、.gif 或 .png 文件，或者序列的文件夹')
    .option('--at <秒>', '画 .png 图片的时刻，如 1.5', parseTime)
    .option('--frames <起-止>', '只导出这些帧，从 0 数起，含两端，如 0-99', parseFrames)
    .option('--sequence', '把每一帧存成一张透明的 PNG，放进 -o 给出的文件夹')
    .option('--transparent', '图片或 GIF 里，空着的舞台是透明的')
    .option('--no-transparent', '序列里，空着的舞台是黑色的')
    .option('--scale <倍数>', '把画面放大或缩小，如 0.5', parseScale)
    .option('--json', '把进度和结果输出成 JSON，每行一条')
    .action(async (file: string, options: RenderOptions) => {
      finish(await (await import('./commands/render.js')).render(file, options));
    });

  withSpineOptions(
    program
      .command('export')
      .description('导出字幕、配音表、故事板，或者把粒子特效导出给 Spine')
      .argument('<种类>', 'srt 或 vtt（字幕）、dubbing（配音表）、storyboard（故事板）、spine（粒子特效）')
      .argument('<文件>', '.juben 文件；spine 要的是 .particles.json 文件')
      .option('-o, --output <文件>', '要写出的 .srt、.vtt、.csv、.html 或 .json 文件；只有 spine 可以不写')
      .option('--json', '把 spine 的结果输出成 JSON，供程序读取'),
  ).action(async (kind: string, file: string, options: SpineOptions) => {
    if (kind.toLowerCase() === 'spine')
      finish(await (await import('./commands/export-spine.js')).exportParticles(file, options));
    else finish(await (await import('./commands/export.js')).exportDocument(kind, file, options));
  });

  withSpineOptions(
    program
      .command('particles')
      .description('列出粒子特效每一帧的粒子，导出给 Spine 的就是它们')
      .argument('<特效>', '.particles.json 文件')
      .option(...JSON_OPTION),
  ).action(async (file: string, options: SpineOptions) => {
    finish(await (await import('./commands/particles.js')).particles(file, options));
  });

  program
    .command('speak')
    .description('给还没有配音的台词生成配音')
    .argument('<剧本>', '.juben 文件')
    .option('--allow <地址>', '同意把台词发给这个语音服务，可以写几次', (url: string, more?: string[]) => [
      ...(more ?? []),
      url,
    ])
    .action(async (file: string, options: { allow?: string[] }) => {
      finish(await (await import('./commands/speak.js')).speak(file, options));
    });

  program
    .command('ledger')
    .description('算出一个动画配置的帧账')
    .argument('<配置>', '最外层有 designFps 的 JSON 文件')
    .option(...JSON_OPTION)
    .action(async (file: string, options: { json?: boolean }) => {
      finish(await (await import('./commands/ledger.js')).ledger(file, options));
    });

  program
    .command('pose')
    .description('算出 Spine 骨骼在某些时刻的姿势')
    .argument('<骨骼>', 'Spine 4.2 导出的 JSON 文件')
    .requiredOption('--animation <动画>', '动画在骨骼文件里的名字')
    .option('--skin <皮肤>', '不写就只用默认皮肤')
    .requiredOption('--at <秒>', '一个或几个时刻，用逗号隔开，如 0,0.25', parseSeconds)
    .option(...JSON_OPTION)
    .action(async (file: string, options: PoseOptions) => {
      finish((await import('./commands/pose.js')).pose(file, options));
    });

  program
    .command('preview')
    .description('在浏览器里预览，保存后自动更新')
    .argument('[文件]', '剧本或动画配置')
    .option('--port <端口>', '本机上使用的端口', parsePort)
    .option('--no-open', '不自动打开浏览器')
    .action(async (file: string | undefined, options: { port?: number; open: boolean }) => {
      await (await import('./preview.js')).preview(file, options);
    });

  program
    .command('lsp')
    .description('启动语言服务器，供编辑器连接')
    .option('--stdio', '通过标准输入输出通信（默认）')
    .option('--clientProcessId <pid>', '这个进程结束时，服务器也退出')
    .action(async () => (await import('./commands/lsp.js')).lsp());

  return program;
}

export async function run(args: readonly string[]): Promise<ExitStatus> {
  let status: ExitStatus = 0;
  try {
    await createProgram((ended) => (status = ended)).parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) {
      if (error.exitCode === 0) return 0;
      if (error.code !== 'commander.help') printError(complaintOf(error));
      return 2;
    }
    if (!(error instanceof WrongCall)) throw error;
    printError(error.message);
    return 2;
  }
}
