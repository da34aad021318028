// Carries out one operation.
import type { ActorId } from '../film/film.js';
import type { Action, Pace } from '../film/operations.js';
import { startAction } from './characters/acting.js';
import { REWOUND, windClock } from './clock.js';
import { cut } from './cutting.js';
import { evaluate } from './reading.js';
import type { SceneNode } from './scene.js';
import type { Due, Schedule } from './schedule.js';
import { reorder } from './ordering.js';
import { attach, clear, enter, exit } from './staging.js';
import { changeForm, finishRun } from './stored.js';
import { endOf, type Timing } from './track.js';
import { switchCamera } from './view.js';
import type { World } from './world.js';
import { add, orbit, removeItem, set } from './writing.js';

export type Snapshot = (sources: readonly ActorId[], atMs: number) => SceneNode[];

export function perform(world: World, schedule: Schedule, due: Due, snapshot: Snapshot): void {
  const { atMs, cutMs, ending } = due;
  if (ending) finishRun(world, ending, atMs);
  const action = due.operation?.action;
  if (!action) return;
  const timed = ({ durationMs, tween }: Pace): Timing => ({ startMs: atMs, durationMs, tween, cutMs });
  const lasting = (durationMs: number): Timing => timed({ durationMs, tween: '线性' });
  switch (action.do) {
    case 'set':
      set(world, action.place, evaluate(world, action.value, atMs), timed(action.pace));
      break;
    case 'add':
      add(
        world,
        action.place,
        (evaluate(world, action.value, atMs) as number[]).map((part) => part * action.sign),
        timed(action.pace),
      );
      break;
    case 'orbit':
      orbit(
        world,
        action.actor,
        action.around,
        action.sign * ((evaluate(world, action.degrees, atMs) as number[])[0] ?? 0),
        timed(action.pace),
      );
      break;
    case 'remove':
      removeItem(world, action.place, action.member);
      break;
    case 'renew':
      exit(world, action.actor, atMs);
      for (const id of [action.actor, ...world.live(action.actor).followers]) attach(world, id, undefined, atMs);
      world.renew(action.actor);
      break;
    case 'enter':
      enter(world, action.actor, action.stage, atMs);
      break;
    case 'exit':
      exit(world, action.actor, atMs);
      break;
    case 'clear':
      clear(world, action.stage, action.keep, action, atMs);
      break;
    case 'reorder':
      reorder(world, action.actor, action.beside, action.inFront);
      break;
    case 'attach':
    case 'detach':
      attach(world, action.actor, action.do === 'attach' ? action.parent : undefined, atMs);
      break;
    case 'morph':
      if (world.live(action.actor).form !== action.form) windClock(world, action.actor, atMs, REWOUND);
      changeForm(world, action.actor, action.form, atMs);
      break;
    case 'play':
    case 'pause':
    case 'reset':
      windClock(world, action.actor, atMs, action.do === 'reset' ? REWOUND : { playing: action.do === 'play' });
      break;
    case 'show':
      windClock(world, action.actor, atMs, world.live(action.actor).inset === undefined ? {} : REWOUND);
      world.change(action.actor, { inset: action.inset });
      break;
    case 'say':
      say(world, action, lasting(action.durationMs));
      break;
    case 'perform':
      startAction(world, action.actor, action.action, lasting(action.durationMs));
      break;
    case 'code': {
      const run = { ...lasting(action.durationMs), source: world.film.codes[action.code] ?? '', actors: action.actors };
      for (const id of run.actors) world.change(id, { runs: [...world.live(id).runs, run] });
      schedule.endRun(run, endOf(run), due);
      break;
    }
    case 'cut':
      cut(world, action, atMs, (sources) => snapshot(sources, atMs));
      break;
    case 'camera':
      switchCamera(world, action.stage, action.camera, timed(action.pace));
      break;
    case 'stage':
      world.stage = action.stage;
      break;
    case 'loop':
      break;
  }
}

function say(world: World, { actors, stage, text }: Action & { do: 'say' }, timing: Timing): void {
  const line = { text, startMs: timing.startMs, endMs: endOf(timing) };
  const { subtitle } = world.setOf(stage);
  const { speech, values } = world.live(subtitle);
  const stillSpoken = speech.filter(({ endMs }) => endMs > line.startMs);
  world.change(subtitle, { speech: [...stillSpoken, line], values: { ...values, 内容: '' }, typing: undefined });
  for (const id of actors) world.change(id, { speech: [line] });
}
