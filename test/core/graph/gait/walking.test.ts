import { describe, expect, it } from 'vitest';
import { Player } from '../../../../core/scene/player.js';
import { Batch } from '../../../../server/batch.js';
import { analysisOf } from '../../../../server/script/script-document.js';
import { projectWith } from '../../../server/project-folder.js';
import { driftsOf, hikerFile } from './hiker.js';

const BONES = ['左脚', '右脚', '胯', '头', '左手'];
const SCRIPT = `
【阿枫】入场。
${BONES.map((bone) => `【阿枫】的【${bone}】的【透明度】变更为【1】。`).join('\n')}
【0.51】秒后。
【2.3】秒内，【阿枫】的【位置】增加【483】【0】；
【0.4】秒后，【阿枫】执行动作【招手】。
【1.5】秒内，使用补间【缓入】，【阿枫】的【位置】增加【450】【0】。
【1.13】秒内，【阿枫】的【位置】增加【542】【0】。
【1.2】秒后。
【阿枫】的【缩放比例】变更为【-1】【1】。
【3】秒内，使用补间【缓入缓出】，【阿枫】的【位置】减少【900】【0】。
【1】秒后。
`;
const TURN_MS = 6640;

async function filmOf(hasLock = true) {
  const graph = JSON.parse(hikerFile('走跑.graph.json').toString()) as Record<string, unknown>;
  const { names } = JSON.parse(hikerFile('actor.json').toString()) as { names: object };
  const files = {
    ...Object.fromEntries(['hiker.json', 'hiker.atlas', 'hiker.png'].map((name) => [name, hikerFile(name)])),
    'actor.json': { names, graph: '走跑.graph.json' },
    '走跑.graph.json': { ...graph, notifies: {}, ...(!hasLock && { output: '全身' }) },
    '招手.montage.json': { slot: '上半身', segments: ['挥手'] },
  };
  const { pathOf } = projectWith({
    'juben.json': {},
    '走.juben': SCRIPT,
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`素材/角色/阿枫/${name}`, content])),
  });
  return analysisOf(await new Batch().open(pathOf('走.juben')))!.film;
}

function trackerOf(film: Awaited<ReturnType<typeof filmOf>>) {
  const player = new Player(film);
  const at = (bone: string, atMs: number) => {
    const id = film.actors.findIndex(({ name }) => name === `阿枫/${bone}`);
    const [x, y] = player.actorAt(id, atMs).properties['位置'] as [number, number];
    return { x, y };
  };
  // Ten milliseconds fall between the steps of the logic as well as on them.
  const times = Array.from({ length: Math.floor(film.durationMs / 10) }, (_, i) => i * 10);
  const rows = times.map((time) => BONES.map((bone) => at(bone, time)));
  const turn = times.indexOf(TURN_MS);
  const tracksOf = (bone: string) =>
    [rows.slice(0, turn), rows.slice(turn + 2)].map((part) => part.map((row) => row[BONES.indexOf(bone)]!));
  const drifts = ['左脚', '右脚']
    .flatMap(tracksOf)
    .flatMap((track) => driftsOf(track.map(({ x, y }) => ({ x, isDown: y > -24.5 }))));
  return { at, tracksOf, drifts };
}

describe('a character that a script only moves', () => {
  it('walks, waves, runs, stops and turns with no planted foot drifting 2 px, and no pop', async () => {
    const { at, tracksOf, drifts } = trackerOf(await filmOf());
    expect(drifts.length).toBeGreaterThan(24);
    expect(Math.max(...drifts)).toBeLessThan(2);
    for (const track of BONES.flatMap(tracksOf)) {
      const jolts = track.slice(2).map(({ x, y }, i) => {
        const [first, second] = [track[i]!, track[i + 1]!];
        return Math.hypot(x - 2 * second.x + first.x, y - 2 * second.y + first.y);
      });
      // Stopping dead from a run is itself a jolt of 4.8 px at this rate.
      expect(Math.max(...jolts)).toBeLessThan(10);
    }
    expect(at('左手', 1700).y).toBeLessThan(at('左手', 0).y - 60);
    expect(Math.abs(at('左脚', 6600).x - at('右脚', 6600).x - 32)).toBeLessThan(13);
    // Seeking back gives what playing gave.
    for (const time of [5600, 620, 3900]) expect(at('左脚', time)).toEqual(tracksOf('左脚')[0]![time / 10]);
  });

  it('slides without the foot lock', async () => {
    expect(Math.max(...trackerOf(await filmOf(false)).drifts)).toBeGreaterThan(5);
  });
});
