// Unpacks the extension where no node_modules is in reach. The tests in test/editor/user/ run it in an editor.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { unzipSync } from 'fflate';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { createMessageConnection, type PublishDiagnosticsParams } from 'vscode-languageserver/node.js';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT, writeWhole } from '../../scripts/project.mjs';
import { pixelsOf } from '../cli/rendered.js';
import { inCopies } from '../formats/copies.js';
import { scratchFolder, succeed } from './installed.js';

const folder = scratchFolder();
const unpacked = (...parts: string[]) => path.join(folder, 'extension', ...parts);
const textOf = (file: string) => readFileSync(unpacked(file), 'utf8');
let files: string[];

beforeAll(() => {
  const vsix = path.join(folder, 'juben.vsix');
  succeed(ROOT, process.execPath, '--import', 'tsx', 'scripts/package.ts', vsix);
  const entries = Object.entries(unzipSync(readFileSync(vsix)));
  for (const [name, bytes] of entries) writeWhole(path.join(folder, name), bytes);
  files = entries.flatMap(([name]) => /^extension\/(.+)/.exec(name)?.[1] ?? []);
});

it('holds no sources, maps, packages or command line', () => {
  const folders = new Set(files.flatMap((file) => /^[^/]+(?=\/)/.exec(file) ?? []));
  expect([...folders].sort()).toEqual(['client', 'dist', 'docs', 'examples', 'l10n', 'syntaxes']);
  expect(files.filter((file) => /\.(tsx?|map|tmp|node)$|node_modules|^dist\/(cli|iconv)/.test(file))).toEqual([]);
  expect(Object.keys(JSON.parse(textOf('package.json')) as object)).not.toContain('dependencies');
});

it('holds every file that the manifest names', () => {
  const named = textOf('package.json').match(/(?<=")(\.\/|(client|dist|docs)\/)[^"]+/g) ?? [];
  expect(named).toContain(manifest.main);
  expect(named.filter((file) => !existsSync(unpacked(file)))).toEqual([]);
});

it('holds whatever the manual links to, and no picture that nothing shows', () => {
  const linked = files
    .filter((file) => file.endsWith('.md'))
    .flatMap((page) =>
      (textOf(page).match(/(?<=\]\()(?!\w+:)[^)#\s]+/g) ?? []).map((link) =>
        path.posix.join(page, '..', decodeURI(link)),
      ),
    );
  expect(linked).toContain('docs/manual/诊断.md');
  expect(linked.filter((file) => !existsSync(unpacked(file)))).toEqual([]);
  const pictures = files.filter((file) => /^docs\/.*\.png$/.test(file));
  expect(pictures.filter((file) => !linked.includes(file) && !textOf('package.json').includes(file))).toEqual([]);
});

it('has an icon, a licence and the third-party notices', async () => {
  const { width, height, data } = await pixelsOf(readFileSync(unpacked(manifest.icon)));
  expect([width, height]).toEqual([256, 256]);
  expect(new Set(data).size).toBeGreaterThan(2);
  expect(textOf('LICENSE.txt')).toContain('MIT');
  const notices = textOf('dist/THIRD-PARTY-NOTICES.txt');
  for (const name of ['langium', 'pinyin-pro', 'rapier2d', 'quickjs', 'preact', 'codicons', 'Noto Sans', 'FFmpeg']) {
    expect(notices).toContain(name);
  }
});

it('requires nothing but Node, VS Code and its own files', async () => {
  // A file that is missing fails this build.
  const { metafile } = await build({
    entryPoints: files.filter((file) => file.endsWith('.cjs')).map((file) => unpacked(file)),
    bundle: true,
    platform: 'node',
    packages: 'external',
    outdir: folder,
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports.map((one) => one.path));
  expect([...new Set(imports)].filter((name) => !isBuiltin(name))).toEqual(['vscode']);
});

it('checks a script with the unpacked server', async () => {
  const server = spawn(process.execPath, [unpacked('dist/server.cjs'), '--stdio'], { cwd: folder, env: {} });
  const client = createMessageConnection(server.stdout, server.stdin);
  const closed = once(server, 'close');
  onTestFinished(async () => {
    client.dispose();
    server.kill();
    await closed;
  });
  const uri = pathToFileURL(inCopies('0.1', '新的.juben')).href;
  const messages = new Promise((resolve) => {
    client.onNotification('textDocument/publishDiagnostics', (published: PublishDiagnosticsParams) => {
      if (published.uri.endsWith('.juben')) resolve(published.diagnostics.map(({ message }) => message));
    });
  });
  client.onRequest(() => null);
  client.listen();
  await client.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await client.sendNotification('initialized', {});
  const text = '【木偶】入场，执行动作【谢幕】，【木偶】的【未知】变更为【1】【1】。\n';
  await client.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'juben', version: 1, text },
  });
  expect(await messages).toEqual([expect.stringContaining('位置')]);
});
