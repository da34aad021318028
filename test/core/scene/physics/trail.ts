// The example's red panda on ground that is made of shapes.
import { loadPhysics } from '../../../../core/physics/load.js';
import { Player } from '../../../../core/scene/player.js';
import { Batch } from '../../../../server/batch.js';
import { analysisOf } from '../../../../server/script/script-document.js';
import { projectWith } from '../../../server/project-folder.js';
import { analyseText } from '../../film-of.js';
import { hikerFile } from '../../graph/gait/hiker.js';

/** How high the ankles are when it stands. */
export const ANKLE = 24;
export const FEET = ['左脚', '右脚'];

/** By its top left corner, before it is turned about its middle. */
export function block(
  name: string,
  [x, y, width, height]: readonly [number, number, number, number],
  kind = '静态',
  degrees = 0,
) {
  return `使用【形状】的模板创建【${name}】，入场。
【${name}】的【宽度】变更为【${width}】，【${name}】的【高度】变更为【${height}】，【${name}】的【旋转角度】变更为【${degrees}】。
【${name}】的【位置】变更为【${x + width / 2}】【${y + height / 2}】，【${name}】的【刚体】变更为【${kind}】。
`;
}

export const FLOOR = block('地', [-3000, 0, 6000, 100]);
/** Four steps of 30 from x = 200, and a landing. */
export const STAIRS = [0, 1, 2, 3]
  .map((i) => block(`阶${i}`, [200 + 90 * i, -30 * (i + 1), 900 - 90 * i, 30]))
  .join('');

export const hiker = (
  x: number,
  y: number,
  switches = ['角色控制器', '脚部贴地'],
) => `【阿枫】入场，【阿枫】的【位置】变更为【${x}】【${y}】。
${[...FEET, '胯'].map((bone) => `【阿枫】的【${bone}】的【透明度】变更为【1】。`).join('\n')}
${switches.map((name) => `【阿枫】的【${name}】变更为【是】。`).join('\n')}
`;

async function catalogueOf() {
  const graph = JSON.parse(hikerFile('走跑.graph.json').toString()) as Record<string, unknown>;
  const { names } = JSON.parse(hikerFile('actor.json').toString()) as { names: object };
  const files = {
    ...Object.fromEntries(['hiker.json', 'hiker.atlas', 'hiker.png'].map((name) => [name, hikerFile(name)])),
    'actor.json': { names, graph: '走跑.graph.json' },
    '走跑.graph.json': { ...graph, notifies: {} },
  };
  const { pathOf } = projectWith({
    'juben.json': {},
    '走.juben': '【阿枫】入场。',
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`素材/角色/阿枫/${name}`, content])),
  });
  return analysisOf(await new Batch().open(pathOf('走.juben')))!.catalogue;
}

let catalogue: ReturnType<typeof catalogueOf> | undefined;

export async function play(script: string, fps = 30) {
  const { film } = await analyseText(script, { ...(await (catalogue ??= catalogueOf())), fps });
  const physics = await loadPhysics();
  const player = new Player(film, undefined, { physics });
  const idOf = (wanted: string) => film.actors.findIndex(({ name }) => name === wanted || name === `阿枫/${wanted}`);
  const read = (name: string, atMs: number, from = player) => from.actorAt(idOf(name), atMs).properties;
  return {
    film,
    player,
    read,
    fresh: () => new Player(film, undefined, { physics }),
    at: (name: string, atMs: number) => {
      const [x, y] = read(name, atMs)['位置'] as [number, number];
      return { x, y };
    },
    parameter: (name: string, atMs: number) => player.animationAt(idOf('阿枫'), atMs)!.parameters[name]!,
    frames: (fromMs = 0, toMs = film.durationMs) =>
      Array.from({ length: Math.floor(((toMs - fromMs) * fps) / 1000) + 1 }, (_, i) => fromMs + (i * 1000) / fps),
  };
}

export const largestStep = (values: readonly number[]) =>
  Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i]!)));
