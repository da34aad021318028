// `juben preview`: the side panel in a browser.
import { statSync } from 'node:fs';
import path from 'node:path';
import { existingFile, filesAt, isScriptPath } from './files.js';
import { openBrowser } from './preview/open-browser.js';
import { PreviewServer } from './preview/preview-server.js';
import { PreviewedFile } from './preview/previewed-file.js';
import { WrongCall } from './wrong-call.js';

const depthOf = (file: string): number => path.resolve(file).split(path.sep).length;

/** In a folder it takes the script nearest the top, and among those the first by name: 第2集 comes before 第10集. */
function fileAt(target: string): string {
  if (!statSync(target, { throwIfNoEntry: false })?.isDirectory()) return existingFile(target);
  const byName = new Intl.Collator('zh-CN', { numeric: true }).compare;
  const [first, ...others] = filesAt([target])
    .filter(isScriptPath)
    .sort((a, b) => depthOf(a) - depthOf(b) || byName(a, b));
  if (first === undefined) throw new WrongCall(`${path.resolve(target)} 里没有剧本。剧本的文件名以 .juben 结尾。`);
  if (others.length > 0) console.log(`这里还有 ${others.length} 个剧本。要看别的，请写出它的文件名。`);
  return first;
}

function refusalOf(error: unknown, port: number): unknown {
  const { code } = error as NodeJS.ErrnoException;
  const cause = code === 'EADDRINUSE' ? '已经被占用' : code === 'EACCES' ? '不允许使用' : undefined;
  return cause ? new WrongCall(`端口 ${port} ${cause}。请换一个，或者去掉 --port，让它自己挑。`) : error;
}

/** Resolves once the page is being served. The server then keeps the process alive until it is interrupted. */
export async function preview(target: string | undefined, options: { port?: number; open: boolean }): Promise<void> {
  const file = path.resolve(fileAt(target ?? '.'));
  const previewed = new PreviewedFile(file);
  const first = await previewed.subject();
  if (first.type === 'failed') throw new WrongCall(first.reason);

  const server = new PreviewServer(previewed, __dirname);
  const { port = 0 } = options;
  const url = await server.listen(port).catch((error: unknown) => {
    throw refusalOf(error, port);
  });
  previewed.watch(() => server.announce());
  console.log(`正在预览 ${path.basename(file)}：\n${url}\n保存后画面会自动更新。按 Ctrl+C 结束。`);
  if (options.open) openBrowser(url, () => console.log('没能打开浏览器，请自己打开上面的地址。'));
}
