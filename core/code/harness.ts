/**
 * The JavaScript that runs inside the sandbox, around a writer's code. It evaluates to one function, which takes the
 * code and a call as JSON and answers in JSON. The built-in objects are frozen and new globals are deleted after each
 * call, so nothing carries over, at a small part of the cost of a new context.
 */
export const HARNESS = String.raw`(() => {
  const { stringify, parse } = JSON;
  const evaluate = eval;
  let seed = 0;
  let nowMs = 0;

  Math.random = () => {
    seed = (seed + 0x9e3779b9) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 4294967296;
  };
  const RealDate = Date;
  const FilmDate = function (...parts) {
    const date = parts.length ? new RealDate(...parts) : new RealDate(nowMs);
    return new.target ? date : date.toUTCString();
  };
  Object.assign(FilmDate, { now: () => nowMs, parse: RealDate.parse, UTC: RealDate.UTC, prototype: RealDate.prototype });
  RealDate.prototype.constructor = globalThis.Date = FilmDate;
  globalThis.console = { log() {}, info() {}, warn() {}, error() {} };
  delete globalThis.performance;

  const frozen = new Set([globalThis]);
  const freeze = (value) => {
    if (Object(value) !== value || frozen.has(value)) return;
    frozen.add(Object.freeze(value));
    freeze(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value)) freeze(Object.getOwnPropertyDescriptor(value, key).value);
  };
  const builtIn = new Set(Reflect.ownKeys(globalThis));
  for (const key of builtIn) {
    freeze(globalThis[key]);
    Object.defineProperty(globalThis, key, { writable: false, configurable: false });
  }

  const FIELDS = ['Position', 'Scale', 'Rotation', 'Skew', 'Opacity'];
  const tooEarly = () => { throw new Error('JUBEN_TOP_LEVEL'); };
  const locked = Object.fromEntries(FIELDS.map((field) => [field, { get: tooEarly, set: tooEarly, configurable: true }]));
  const compiled = new Map();

  return (source, callJson) => {
    const call = parse(callJson);
    let program = compiled.get(source);
    if (!program) {
      if (compiled.size > 200) compiled.clear();
      program = evaluate('(function () {' + source + '\n;return [typeof update === "function" ? update : null, stopTime]; })');
      compiled.set(source, program);
    }
    try {
      const actors = Array.from({ length: call.count }, () => Object.defineProperties({}, locked));
      const startTime = call.startMs / 1000;
      Object.assign(globalThis, { actors, startTime, stopTime: undefined, currentTime: startTime, currentFrameWeight: 0 });
      seed = call.startMs | 0;
      nowMs = call.startMs;
      const [update, stopTime] = program.call(undefined);
      if (!call.poses) return stringify({ stopTime: stopTime === undefined ? undefined : typeof stopTime === 'number' ? stopTime : null, updates: !!update });
      call.poses.forEach(([x, y, scaleX, scaleY, Rotation, Skew, Opacity], i) => {
        for (const field of FIELDS) delete actors[i][field];
        Object.assign(actors[i], { Position: { X: x, Y: y }, Scale: { X: scaleX, Y: scaleY }, Rotation, Skew, Opacity });
      });
      const all = [...actors];
      Object.assign(globalThis, { currentTime: call.atMs / 1000, currentFrameWeight: call.weight });
      seed ^= Math.imul(Math.round(call.atMs * 8), 0x2c1b3c6d);
      nowMs = call.atMs;
      update();
      return stringify({ poses: all.map(({ Position, Scale, Rotation, Skew, Opacity }) => [Position?.X, Position?.Y, Scale?.X, Scale?.Y, Rotation, Skew, Opacity]) });
    } finally {
      for (const key of Reflect.ownKeys(globalThis)) if (!builtIn.has(key)) delete globalThis[key];
    }
  };
})()`;
