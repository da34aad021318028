import { readFileSync } from 'node:fs';
import { formatEdits } from '../../core/format/format.js';
import type { Script } from '../../core/syntax/script.js';
import { decodeText } from '../../core/text/decode.js';
import { LineIndex } from '../../core/text/line-index.js';
import { applyEdits } from '../../core/text/span.js';
import { createServices } from '../../server/module.js';
import { readScript } from '../../server/script/live-script.js';
import { uriOf } from '../../server/workspace/file-system.js';
import { filesAt, isScriptPath, shownPath } from '../files.js';
import { printError, printLines } from '../output.js';
import type { ExitStatus } from '../program.js';
import { encoderOf, rewriteFile } from '../rewriting.js';
import { WrongCall } from '../wrong-call.js';

const FAULTS: Readonly<Record<string, string>> = {
  EACCES: '没有权限',
  EPERM: '没有权限',
  EROFS: '磁盘是只读的',
  ENOSPC: '磁盘满了',
  EBUSY: '它正被别的程序占用',
};

interface Outcome {
  readonly changes: boolean;
  readonly failed: boolean;
}

function formatFile(file: string, read: (text: string) => Script, checkOnly: boolean): Outcome {
  const bytes = readFileSync(file);
  const script = read(decodeText(bytes));
  const edits = formatEdits(script);
  if (edits.length > 0 && !checkOnly) {
    const encode = encoderOf(bytes);
    if (!encode) throw new Error('里面有读不出来的字节，写回去会丢掉它们。请先用编辑器把它另存为 UTF-8');
    rewriteFile(file, encode(applyEdits(script.text, edits)));
  }
  if (edits.length > 0) printLines([`${checkOnly ? '需要整理' : '已整理'} ${shownPath(file)}`]);
  const errors = script.problems.filter(({ severity }) => severity === 'error').sort((a, b) => a.start - b.start);
  if (errors[0]) {
    const { line } = new LineIndex(script.text).positionAt(errors[0].start);
    printError(
      `${shownPath(file)}:${line + 1} ${errors[0].message}\n有 ${errors.length} 处写法错误，这些地方保持原样。`,
    );
  }
  return { changes: edits.length > 0, failed: errors.length > 0 };
}

export function format(paths: readonly string[], { check = false }: { readonly check?: boolean }): ExitStatus {
  const found = filesAt(paths);
  const stranger = found.find((file) => !isScriptPath(file) && paths.includes(file));
  if (stranger !== undefined) throw new WrongCall(`${stranger} 不是剧本：剧本的文件名以 .juben 结尾。`);
  const { ServiceRegistry } = createServices();
  const outcomes = found.filter(isScriptPath).map((file): Outcome => {
    try {
      return formatFile(file, (text) => readScript(ServiceRegistry.getServices(uriOf(file)), text), check);
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      printError(`没能整理 ${shownPath(file)}：${FAULTS[code] ?? message}。文件没有改动。`);
      return { changes: false, failed: true };
    }
  });
  const changed = outcomes.filter(({ changes }) => changes).length;
  const tally = check ? `${changed} 个需要整理` : `整理了 ${changed} 个`;
  printLines([outcomes.length > 0 ? `共 ${outcomes.length} 个剧本，${tally}。` : '没有找到剧本。']);
  return outcomes.some(({ failed }) => failed) || (check && changed > 0) ? 1 : 0;
}
