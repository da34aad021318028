import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import which from 'which';
import { hiddenIn, moving, TINY, underWay } from '../cli/exporting.js';
import { BIN } from '../cli/juben.js';
import { type Files, projectWith } from '../server/project-folder.js';

const ffmpeg = (args: string, cwd?: string) =>
  execFileSync('ffmpeg', ['-v', 'error', ...args.split(' ')], { cwd, maxBuffer: 1 << 28 });
const tone = (seconds: number) => ffmpeg(`-f lavfi -i sine=f=440:d=${seconds}:r=44100 -f mp3 -`);

function filmOf(script: string, files: Files = {}) {
  const project = projectWith({ ...TINY, '戏.juben': script, ...files });
  const cwd = project.pathOf();
  const probe = (file: string, entries: string) =>
    JSON.parse(
      execFileSync('ffprobe', ['-v', 'error', '-of', 'json', '-show_entries', entries, file], {
        cwd,
        encoding: 'utf8',
      }),
    ) as Record<string, Record<string, unknown>[]>;
  return {
    ...project,
    probe,
    render: (args: string, env = process.env) =>
      spawnSync(process.execPath, [BIN, 'render', '戏.juben', ...args.split(' ')], { cwd, env, encoding: 'utf8' }),
    picture: (file: string) => ffmpeg(`-i ${file} -vsync 0 -f rawvideo -pix_fmt rgb24 -`, cwd),
    sound: (file: string) => new Float32Array(new Uint8Array(ffmpeg(`-i ${file} -ac 1 -f f32le -`, cwd)).buffer),
    /** An environment whose ffmpeg is these lines of shell. */
    withFfmpeg(lines: string) {
      project.write('bin/ffmpeg', `#!/bin/sh\n${lines}\n`);
      chmodSync(project.pathOf('bin/ffmpeg'), 0o755);
      return {
        ...process.env,
        REAL: which.sync('ffmpeg'),
        PATH: `${project.pathOf('bin')}${path.delimiter}${process.env.PATH}`,
      };
    },
  };
}

it('is H.264 in BT.709 with even sides, a silent track, and its index first', () => {
  const film = filmOf(`${moving(1)}【小满】说：“喂”。`);
  const { status, stderr } = film.render('-o 片.mp4 --scale 0.5');
  expect([status, stderr]).toEqual([0, expect.stringContaining('juben speak')]);
  const { streams } = film.probe('片.mp4', 'stream');
  const colours = { color_space: 'bt709', color_primaries: 'bt709', color_transfer: 'bt709', color_range: 'tv' };
  expect(streams).toMatchObject([
    {
      codec_name: 'h264',
      pix_fmt: 'yuv420p',
      width: 82,
      height: 46,
      nb_frames: '54',
      duration: '1.800000',
      ...colours,
    },
    { codec_name: 'aac', sample_rate: '48000', channels: 2, start_time: '0.000000', duration: '1.800000' },
  ]);
  const centre = 3 * (23 * 82 + 41);
  const pixel = [...film.picture('片.mp4').subarray(centre, centre + 3)];
  expect(pixel).toEqual([32, 192, 64].map((value): unknown => expect.closeTo(value, -1)));
  expect(film.sound('片.mp4').every((sample) => sample === 0)).toBe(true);
  const bytes = readFileSync(film.pathOf('片.mp4'));
  expect(bytes.indexOf('moov')).toBeLessThan(bytes.indexOf('mdat'));
});

it('sounds within two milliseconds of its time', () => {
  const film = filmOf('【铃】入场。\n【1】秒后，播放【铃】，【0.5】秒后，暂停【铃】，【0.5】秒后。', {
    '素材/音频/铃.wav': ffmpeg('-f lavfi -i aevalsrc=0.5*sin(6000*t):d=1 -f wav -'),
  });
  expect(film.render('-o 片.mp4')).toMatchObject({ status: 0, stderr: '' });
  const sound = film.sound('片.mp4');
  const isLoud = (sample: number) => Math.abs(sample) > 0.1;
  expect(Math.abs(sound.findIndex(isLoud) / 48 - 1000)).toBeLessThan(2);
  expect(Math.abs(sound.findLastIndex(isLoud) / 48 - 1500)).toBeLessThan(2);
});

it('joins from parts as if it were made whole', () => {
  const fps = 24;
  const film = filmOf(`【曲】入场。\n播放【曲】。\n${moving(3)}`, {
    'juben.json': { size: [160, 90], fps },
    '素材/音频/曲.mp3': tone(4),
  });
  const ranges = ['0-22', '23-49', '50-'];
  for (const args of ['-o 全.mp4', ...ranges.map((range, i) => `-o ${i}.mp4 --frames ${range}`)])
    expect(film.render(args)).toMatchObject({ status: 0, stderr: '' });
  film.write('parts.txt', ranges.map((_, i) => `file ${i}.mp4\n`).join(''));
  ffmpeg('-f concat -i parts.txt -copyts -c copy -movflags +faststart 合.mp4', film.pathOf());

  const timesOf = (file: string) =>
    film
      .probe(file, 'frame=media_type,pts_time')
      .frames!.filter((frame) => frame.media_type === 'video')
      .map((frame) => Number(frame.pts_time));
  expect(timesOf('合.mp4')).toEqual(timesOf('全.mp4').map((time): unknown => expect.closeTo(time, 2)));
  const [whole, joined] = [film.picture('全.mp4'), film.picture('合.mp4')];
  expect(joined.length).toBe(3 * fps * 160 * 90 * 3);
  expect(whole.reduce((sum, value, i) => sum + Math.abs(value - joined[i]!), 0) / whole.length).toBeLessThan(1);
  const [heard, rejoined] = [film.sound('全.mp4'), film.sound('合.mp4')];
  expect(rejoined.length).toBe(heard.length);
  const errorAt = (shift: number) =>
    heard.reduce((sum, value, i) => sum + (value - (rejoined[i + shift] ?? 0)) ** 2, 0);
  expect(errorAt(0)).toBeLessThan(Math.min(errorAt(-1), errorAt(1)) / 2);
  // Each sample of a pure tone follows from the two before it, and a click would not.
  const turn = 2 * Math.cos((2 * Math.PI * 440) / 48_000);
  const clicks = rejoined.map((value, i) => Math.abs(value - turn * rejoined[i - 1]! + rejoined[i - 2]!));
  expect(clicks.subarray(24_000, 132_000).reduce((a, b) => Math.max(a, b))).toBeLessThan(0.001);
});

describe('an export that does not finish', () => {
  const OLD = { '片.mp4': '旧的' };
  const leftIn = ({ pathOf }: ReturnType<typeof filmOf>) => [
    readFileSync(pathOf('片.mp4'), 'utf8'),
    hiddenIn(pathOf()),
  ];

  async function started() {
    const film = filmOf(moving(120), OLD);
    const env = film.withFfmpeg('echo $$ > pid\nexec "$REAL" "$@"');
    const run = await underWay(film.pathOf(), ['-o', '片.mp4'], env);
    const encoder = () => Number(readFileSync(film.pathOf('pid'), 'utf8'));
    const stateOf = () =>
      spawnSync('ps', ['-o', 'stat=,args=', '-p', `${encoder()}`], { encoding: 'utf8' }).stdout.trim();
    await expect.poll(stateOf, { timeout: 30_000 }).toContain('libx264');
    return { film, ...run, encoder, isEncoding: () => /^[^Z]/.test(stateOf()) };
  }

  it.each(['SIGINT', 'SIGTERM'] as const)('leaves nothing after %s', async (signal) => {
    const { film, child, ended, isEncoding } = await started();
    child.kill(signal);
    expect(await ended).toMatchObject({ signal, stderr: expect.stringContaining('已取消') });
    expect([leftIn(film), isEncoding()]).toEqual([['旧的', []], false]);
  });

  it('leaves no encoder after SIGKILL, and a draft only until the next export', async () => {
    const { film, child, ended, isEncoding } = await started();
    expect(film.render('-o 帧.png --at 0').status).toBe(0);
    child.kill('SIGKILL');
    await ended;
    await expect.poll(isEncoding, { timeout: 30_000 }).toBe(false);
    expect(leftIn(film)).toEqual(['旧的', [expect.any(String)]]);
    expect(film.render('-o 片.mp4 --frames 0').status).toBe(0);
    expect(hiddenIn(film.pathOf())).toEqual([]);
  });

  it('reports a dead encoder', async () => {
    const { film, ended, encoder } = await started();
    process.kill(encoder(), 'SIGKILL');
    expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining('ffmpeg 中途停了') });
    expect(leftIn(film)).toEqual(['旧的', []]);
  });

  it.each(['片.mp4', '片.mp4 --frames 1-', '片.gif'])('reports that %s outgrew its room', (args) => {
    const film = filmOf(moving(5), OLD);
    const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, BIN, 'render', '戏.juben', '-o'];
    const { status, stderr } = spawnSync('sh', [...limited, ...args.split(' ')], {
      cwd: film.pathOf(),
      encoding: 'utf8',
    });
    expect([status, stderr, leftIn(film)]).toEqual([2, expect.stringContaining('允许的大小'), ['旧的', []]]);
  });

  it('says how to get ffmpeg, and one with libx264', () => {
    const film = filmOf(moving(1), OLD);
    const missing = film.render('-o 片.mp4', { ...process.env, PATH: '' });
    const lacking = film.render('-o 片.mp4', film.withFfmpeg('"$REAL" "$@" | grep -v libx264'));
    expect(missing).toMatchObject({ status: 2, stderr: expect.stringMatching(/没有找到[^]*winget[^]*brew[^]*apt/) });
    expect(lacking).toMatchObject({ status: 2, stderr: expect.stringMatching(/libx264[^]*winget/) });
    expect(leftIn(film)).toEqual(['旧的', []]);
  });
});
