import type { CommandId } from '../../vocabulary/commands.js';
import { subjectPaths } from '../operands/subjects.js';
import type { Step } from '../step.js';
import { orbit, say, transport } from './acting.js';
import { define, perform, playShot } from './calls.js';
import { runCode } from './code.js';
import { create, createMany, tag, untag } from './creation.js';
import { asyncLoop, inBackground, repeat, stopLoop } from './loops.js';
import { add, morph, remove, set, setText } from './properties.js';
import { attach, clear, detach, enter, exit, reorder, switchCamera, switchStage } from './staging.js';
import { after, before, tween, within } from './time.js';

/** What each command does to the film that is being built. An offset is no clause, but part of a value. */
export const HANDLERS: Readonly<Record<Exclude<CommandId, 'offset'>, (step: Step) => unknown>> = {
  shot: define,
  action: define,
  code: define,
  playShot,
  perform,
  runCode,
  async: inBackground,
  asyncLoop,
  repeat,
  stopLoop,
  after,
  before,
  within,
  tween,
  path: (step: Step): unknown => subjectPaths(step, 'any'),
  tag,
  untag,
  create,
  createMany,
  set,
  increase: add,
  decrease: add,
  setText,
  remove,
  morph,
  say,
  play: transport,
  pause: transport,
  reset: transport,
  orbitClockwise: orbit,
  orbitAnticlockwise: orbit,
  enter,
  exit,
  inFront: reorder,
  behind: reorder,
  attach,
  detach,
  switchCamera,
  switchStage,
  clear,
  clearExcept: clear,
};
