import releaseVariant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { HARNESS } from './harness.js';
import { hasFailed, type CodeCall, type CodeFailure, type CodeTiming, type Pose, type Sandbox } from './runner.js';

export type { Sandbox } from './runner.js';

/** QuickJS asks whether to go on about every 10,000 steps. Counting those, not time, makes every machine agree. */
const MOST_CHECKS = 300;
const STACK_BYTES = 128 * 1024;
/** In pages of 64 KB. Only the WebAssembly memory's own maximum really caps what QuickJS takes. */
const MEMORY = { initial: 256, maximum: 2048 };

export async function loadSandbox(wasm: ArrayBuffer): Promise<Sandbox> {
  const variant = newVariant(releaseVariant, { wasmBinary: wasm, wasmMemory: new WebAssembly.Memory(MEMORY) });
  return new QuickJsSandbox(await newQuickJSWASMModuleFromVariant(variant));
}

interface Answer {
  readonly stopTime?: number | null;
  readonly updates?: boolean;
  readonly poses?: readonly (readonly unknown[])[];
}

class QuickJsSandbox implements Sandbox {
  private machine?: { context: QuickJSContext; run: QuickJSHandle };
  private checks = 0;

  constructor(private readonly module: QuickJSWASMModule) {}

  time(source: string, startMs: number, count: number): CodeTiming | CodeFailure {
    const answer = this.call(source, { startMs, count });
    if (hasFailed(answer)) return answer;
    if (!answer.updates) return { failure: 'no-update' };
    if (answer.stopTime === undefined) return { effort: this.checks / MOST_CHECKS };
    const durationMs = Math.round((answer.stopTime ?? NaN) * 1000 - startMs);
    return durationMs >= 0 ? { durationMs, effort: this.checks / MOST_CHECKS } : { failure: 'stop-time' };
  }

  update(source: string, call: CodeCall): readonly Pose[] | CodeFailure {
    const answer = this.call(source, { ...call, count: call.poses.length });
    if (hasFailed(answer)) return answer;
    const poses = answer.poses ?? [];
    return poses.every((pose) => pose.every((value) => typeof value === 'number'))
      ? poses
      : { failure: 'not-a-number' };
  }

  private call(source: string, call: object): Answer | CodeFailure {
    try {
      this.checks = 0;
      const { context, run } = (this.machine ??= this.start());
      const inputs = [context.newString(source), context.newString(JSON.stringify(call))];
      const result = context.callFunction(run, context.undefined, inputs);
      for (const input of inputs) input.dispose();
      if (!result.error) return JSON.parse(result.value.consume((value) => context.getString(value))) as Answer;
      const slow = this.checks > MOST_CHECKS;
      this.checks = 0;
      const failure = failureOf(
        result.error.consume((error): unknown => context.dump(error)),
        slow,
      );
      // A call that was cut short could not tidy up after itself.
      if (failure.failure === 'slow' || failure.failure === 'memory') this.stop();
      return failure;
    } catch {
      // The engine itself gave out: its stack or its memory.
      this.machine = undefined;
      return { failure: 'memory' };
    }
  }

  private start(): { context: QuickJSContext; run: QuickJSHandle } {
    const context = this.module.newContext();
    context.runtime.setMaxStackSize(STACK_BYTES);
    const run = context.unwrapResult(context.evalCode(HARNESS, 'harness'));
    context.runtime.setInterruptHandler(() => ++this.checks > MOST_CHECKS);
    return { context, run };
  }

  private stop(): void {
    this.machine?.run.dispose();
    this.machine?.context.dispose();
    this.machine = undefined;
  }
}

function failureOf(thrown: unknown, slow: boolean): CodeFailure {
  const { name, message, stack } = Object(thrown) as { name?: unknown; message?: unknown; stack?: unknown };
  const found = /<input>:(\d+)/.exec(String(stack))?.[1];
  const line = found ? Number(found) - 1 : undefined;
  if (slow) return { failure: 'slow', line };
  // With no memory left even for an error, QuickJS throws null.
  if (thrown === null || thrown === '' || message === 'out of memory' || message === 'string too long')
    return { failure: 'memory', line };
  if (message === 'JUBEN_TOP_LEVEL') return { failure: 'top-level', line };
  const detail = typeof message === 'string' ? message : JSON.stringify(thrown);
  return { failure: name === 'SyntaxError' ? 'syntax' : 'thrown', detail, line };
}
