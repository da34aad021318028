import { expect, it, onTestFinished, vi } from 'vitest';
import type { TextEdit } from 'vscode-languageserver';
import { DIRECTION_REQUEST, type Outcome } from '../../../core/editing/direction.js';
import { SCRIPT_PREVIEW_REQUEST, type ScriptPreview } from '../../../core/panel/preview.js';
import { TUMBLE } from '../../core/scene/tumble.js';
import { startSession } from '../session.js';
import { hoverAt } from './features/fixtures.js';

const reading = (wait: string) => `${TUMBLE}${wait}\n【地】的【位置】变更为【箱】的【位¦置】。`;

it('shows in a hover where a body has fallen', async () => {
  const [, y] = /\| 箱 \|.*?(-?[\d.]+)\D*\|$/m.exec(await hoverAt(reading('【4】秒后。'))) ?? [];
  expect(Number(y)).toBeCloseTo(200, -1);
});

it('says so in a hover when the simulation is too long to wait for', async () => {
  const real = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => real() * 50);
  onTestFinished(() => clock.mockRestore());
  const hover = await hoverAt(reading('【3000】秒内，【地】的【旋转角度】增加【9】。'));
  expect(hover).toContain('要先模拟到第 3000 秒');
  expect(hover).toContain('位置');
});

it('drags a falling body by its start, and says when physics undoes the drag', async () => {
  const session = await startSession({ '戏.juben': `${TUMBLE}【4】秒后。` });
  const { uri } = await session.open('戏.juben');
  const { film, version } = await session.client.sendRequest<ScriptPreview>(SCRIPT_PREVIEW_REQUEST, { uri });
  const drag = async (name: string, atMs: number, by: number[]) => {
    const direction = { do: 'move', actor: film.actors.findIndex((actor) => actor.name === name), atMs, by };
    const request = { uri, version, direction };
    const { says, edits } = await session.client.sendRequest<Outcome<TextEdit>>(DIRECTION_REQUEST, request);
    return [says, ...(edits ?? []).map(({ newText }) => newText)];
  };
  expect(await drag('箱', 300, [50, 0])).toEqual(['moved', '50']);
  expect(await drag('箱', 4000, [0, -150])).toEqual(['simulatedPlace']);
  expect(await drag('地', 4000, [0, 20])).toEqual(['moved', '420']);
});
