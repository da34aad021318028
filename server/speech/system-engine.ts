// The speech that comes with a computer. A line reaches it in a file, and no shell is involved.
import { execFile, type ExecFileException } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { pinyin } from 'pinyin-pro';
import type { Voice } from '../../core/speech/voices.js';
import { quoted, SpeechFault } from './fault.js';

const [TEXT_FILE, SOUND_FILE] = ['line.txt', 'line.wav'];
const TIMEOUT_MS = 60_000;
const WORDS_A_MINUTE = 175;

/** espeak-ng's `cmn` reads its own pinyin as English. */
const MANDARIN = 'cmn-latn-pinyin';

/** No option and no path. */
const VOICE_NAME = /^([\p{L}\d+][\p{L}\d _+()（）-]*)?$/u;

const NO_CHINESE = '这台电脑没有装中文语音。请在系统的语音设置里添加一种，或者在 juben.json 里改用语音服务';

/** The script is fixed: the voice and the rate come in variables. It holds no double quote for Windows to mangle. */
const SAPI_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
  'Add-Type -AssemblyName System.Speech',
  '$s = New-Object System.Speech.Synthesis.SpeechSynthesizer',
  '$name = $env:JUBEN_VOICE',
  "if (-not $name) { $name = $s.GetInstalledVoices() | Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.Name -like 'zh*' } | Sort-Object { $_.VoiceInfo.Culture.Name } | Select-Object -First 1 | ForEach-Object { $_.VoiceInfo.Name } }",
  'if (-not $name) { exit 3 }',
  '$s.SelectVoice($name)',
  '$s.Rate = [int]$env:JUBEN_RATE',
  `$s.SetOutputToWaveFile('${SOUND_FILE}')`,
  `$s.Speak([IO.File]::ReadAllText('${TEXT_FILE}', [Text.Encoding]::UTF8))`,
  '$s.Dispose()',
].join('; ');
const SAPI_LACKS_CHINESE = 3;

type Run = (program: string, args: readonly string[], variables?: Record<string, string>) => Promise<string>;

/** `say` and espeak-ng obey commands in double brackets and after control characters. */
const withoutCommands = (text: string): string => text.replace(/[[\]\p{Cc}]/gu, ' ');

/** espeak-ng has one reading for each character, and so says 银行 as yín xíng. */
export const inPinyin = (text: string): string =>
  text.replace(/\p{Script=Han}+/gu, (run) => {
    const syllables = pinyin(run, { toneType: 'num', v: true, type: 'array' });
    return ` ${syllables.map((one) => one.replace(/0$/, '5').replace(/^ng?(?=\d)/, 'en')).join(' ')} `;
  });

async function mandarinOfMac(run: Run): Promise<string> {
  const listed = [...(await run('/usr/bin/say', ['-v', '?'])).matchAll(/^(.+?)\s+zh[_-](?:CN|TW)\s/gm)];
  const name = (listed.find(([line]) => /^ting-?ting/i.test(line)) ?? listed[0])?.[1];
  if (name === undefined) throw new SpeechFault(NO_CHINESE, true);
  return name;
}

async function speakIn(folder: string, run: Run, text: string, { voice, speed }: Voice): Promise<void> {
  const write = (line: string): Promise<void> => writeFile(path.join(folder, TEXT_FILE), line);
  const rate = String(Math.round(WORDS_A_MINUTE * speed));
  if (process.platform === 'win32') {
    await write(text);
    const shell = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0/powershell.exe');
    // Ten steps of SAPI's rate make it three times as fast.
    const variables = { JUBEN_VOICE: voice, JUBEN_RATE: String(Math.round((10 * Math.log(speed)) / Math.log(3))) };
    await run(shell, ['-NoProfile', '-NonInteractive', '-Command', SAPI_SCRIPT], variables);
  } else if (process.platform === 'darwin') {
    await write(text);
    const name = voice || (await mandarinOfMac(run));
    await run('/usr/bin/say', ['-v', name, '-r', rate, '-f', TEXT_FILE, '-o', SOUND_FILE, '--data-format=LEI16@22050']);
  } else {
    const name = voice.replace(/^(cmn|zh)?(?=\+|$)/, MANDARIN);
    await write(name.startsWith(MANDARIN) ? inPinyin(text) : text);
    await run('espeak-ng', ['-v', name, '-s', rate, '-b', '1', '-f', TEXT_FILE, '-w', SOUND_FILE]);
  }
}

function faultOf(program: string, { code, killed, stderr = '' }: ExecFileException, { voice }: Voice): SpeechFault {
  if (code === 'ENOENT') {
    const cure = program === 'espeak-ng' ? '请安装它（如 sudo apt install espeak-ng），或者' : '请';
    return new SpeechFault(`这台电脑上没有语音引擎 ${program}。${cure}在 juben.json 里改用语音服务`, true);
  }
  if (killed) return new SpeechFault(`${program} 过了 ${TIMEOUT_MS / 1000} 秒还没有读完`, true);
  if (process.platform === 'win32' && code === SAPI_LACKS_CHINESE) return new SpeechFault(NO_CHINESE, true);
  const hint = voice && `。请检查这台电脑上有没有音色「${voice}」`;
  return new SpeechFault(`${program} 出错了${quoted(stderr)}${hint}`);
}

/** Gives a WAV file. */
export async function speakWithSystem(text: string, voice: Voice, signal: AbortSignal): Promise<Buffer> {
  if (!VOICE_NAME.test(voice.voice)) throw new SpeechFault(`「${voice.voice}」不是系统音色的名字`, true);
  const folder = await mkdtemp(path.join(tmpdir(), 'juben-speech-'));
  const run: Run = async (program, args, variables) => {
    const options = {
      cwd: folder,
      env: { ...process.env, ...variables },
      signal,
      timeout: TIMEOUT_MS,
      windowsHide: true,
    };
    try {
      return (await promisify(execFile)(program, args, options)).stdout;
    } catch (error) {
      throw faultOf(path.basename(program), error as ExecFileException, voice);
    }
  };
  try {
    await speakIn(folder, run, withoutCommands(text), voice);
    return await readFile(path.join(folder, SOUND_FILE)).catch(() => Buffer.alloc(0));
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
