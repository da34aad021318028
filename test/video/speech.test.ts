// These need espeak-ng.
import { execFileSync } from 'node:child_process';
import { expect, it, onTestFinished, vi } from 'vitest';
import { inPinyin } from '../../server/speech/system-engine.js';
import { dubbed, said } from '../server/speech/dubbed.js';

it('speaks with no set-up, and reads options and markup as words', async () => {
  const project = dubbed(said('早', '今天的天气真好，我们去河边走走吧。', '--version', '[[_]] <break time=9s/> $(ls)'));
  expect(await project.speak()).toEqual({ made: 4, failures: [], cancelled: false });
  const [short, long, option, markup] = (await project.look()).lengths as number[];
  expect(long).toBeGreaterThan(3 * short!);
  expect(option).toBeGreaterThan(300);
  expect(markup).toBeLessThan(9000);
});

it('reads Han text as Mandarin, each character as its word has it', () => {
  const input = inPinyin('银行行长的女儿');
  const phonemes = execFileSync('espeak-ng', ['-q', '-x', '-v', 'cmn-latn-pinyin', '--stdin'], {
    input,
    encoding: 'utf8',
  });
  expect(phonemes).not.toContain('(en)');
  expect(phonemes.match(/X'a\d+N/g)).toHaveLength(2);
});

it('follows a voice and its speed, and names one that is not there', async () => {
  const voices = { 快: { voice: '+f3', speed: 2 }, 无: { voice: 'nobody' } };
  const line = (name: string) => `【${name}】说：“我们去河边走走吧”。\n`;
  const project = dubbed(['甲', '乙', '丙'].map(line).join(''), {
    'juben.json': { voices },
    '素材/角色/乙/actor.json': { voice: '快' },
    '素材/角色/丙/actor.json': { voice: '无' },
  });
  expect((await project.speak()).failures).toMatchObject([
    { speaker: '丙', cause: expect.stringContaining('「nobody」') },
  ]);
  const [usual, fast] = (await project.look()).lengths as number[];
  expect(fast).toBeLessThan(0.7 * usual!);
});

it('says how to get an engine where there is none', async () => {
  const project = dubbed(said('早'));
  vi.stubEnv('PATH', project.pathOf());
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await project.speak()).failures[0]?.cause).toContain('apt install espeak-ng');
});
