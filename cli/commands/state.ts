import { Player } from '../../core/scene/player.js';
import type { ActorState, FilmState, ShownValue } from '../../core/scene/state.js';
import { withScript } from '../built-script.js';
import { printJson, printLines } from '../output.js';
import type { ExitStatus } from '../program.js';

const PROPERTIES_A_LINE = 4;

function shown(value: ShownValue): string {
  if (value === null) return '无';
  if (typeof value === 'boolean') return value ? '是' : '否';
  if (typeof value === 'number') return `${Number(value.toFixed(3))}`;
  if (typeof value === 'string') return value === '' ? '空' : value;
  return value.length === 0 ? '空' : `(${value.map(shown).join(', ')})`;
}

function describeActor([name, { kind, onStage, form, parent, properties }]: [string, ActorState]): string[] {
  const facts = [kind, onStage ? '在场' : '不在场', form && `形态 ${form}`, parent && `依附于 ${parent}`].filter(
    Boolean,
  );
  const values = Object.entries(properties).map(([property, value]) => `${property} ${shown(value)}`);
  const lines = [`  【${name}】${facts.join('，')}`];
  while (values.length > 0) lines.push(`      ${values.splice(0, PROPERTIES_A_LINE).join('；')}`);
  return lines;
}

function describe({ atMs, stage, camera, order, actors }: FilmState): string[] {
  return [
    `${atMs / 1000} 秒：舞台 ${stage}，摄像机 ${camera}`,
    `  从后到前：${order.join('、') || '舞台是空的'}`,
    ...Object.entries(actors).flatMap(describeActor),
  ];
}

/** `at` is in milliseconds. */
export function state(
  file: string,
  options: { readonly at: readonly number[]; readonly json?: boolean },
): Promise<ExitStatus> {
  return withScript(file, options, ({ film }, sandbox, play) => {
    const player = new Player(film, sandbox, play);
    const samples = options.at.map((atMs) => ({ ...player.stateAt(atMs), atMs }));
    if (options.json) printJson({ samples });
    else printLines(samples.flatMap((sample) => ['', ...describe(sample)]).slice(1));
  });
}
