import { DIAGNOSTICS } from '../../core/diagnostics/index.js';
import type { DiagnosticEntry, Severity } from '../../core/diagnostics/problem.js';
import { blocks, fenced, linkTo, page, plain, table } from './markdown.js';

const SEVERITIES: Readonly<Record<Severity, string>> = { error: '错误', warning: '警告', info: '信息', hint: '提示' };

const BY_CODE = [...DIAGNOSTICS].sort((a, b) => (a.code < b.code ? -1 : 1));

function exampleOf({ wrong, right }: NonNullable<DiagnosticEntry['example']>): string {
  const config = wrong.startsWith('{');
  // Only a script that is free of mistakes is marked `juben`, because the tests build all that are.
  return blocks(
    '比如：',
    fenced(config ? 'jsonc' : 'text', wrong),
    '改成：',
    fenced(config ? 'jsonc' : 'juben', right),
  );
}

// The heading is the code alone, so that the editor can link to it.
const entryOf = ({ code, severity, title, help, example }: DiagnosticEntry): string =>
  blocks(`## ${code}`, `**${plain(title)}**（${SEVERITIES[severity]}）`, plain(help), example && exampleOf(example));

export const diagnosticsPage = (): string =>
  page(
    '诊断',
    '编辑器画出的每一条波浪线都带一个代号，在这里按代号查。各个级别是什么意思，见[写法](写法.md#写错了会怎样)。',
    table(
      ['代号', '级别', '问题'],
      BY_CODE.map(({ code, severity, title }) => [linkTo(code), SEVERITIES[severity], plain(title)]),
    ),
    ...BY_CODE.map(entryOf),
  );
