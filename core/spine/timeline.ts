import type { Easing, Keys } from '../rig/data.js';
import type { Place } from './place.js';

const HANDLE_NUMBERS = 4;

/** A list of keys in time order. */
export class Timeline {
  readonly keys: readonly Place[];
  /** As 32-bit floats, which is how Spine holds them. */
  readonly times: readonly number[];

  constructor(list: Place) {
    this.keys = list.items();
    let previous = 0;
    this.times = this.keys.map((key) => {
      const time = key.at('time').number(0);
      if (time < 0) key.at('time').expect('不小于 0 的秒数');
      if (time < previous) key.at('time').fail(`关键帧应该按时间排列，${time} 秒却排在 ${previous} 秒后面`);
      previous = time;
      return Math.fround(time);
    });
  }

  map<Value>(read: (key: Place) => Value): Keys<Value> {
    return { times: this.times, values: this.keys.map((key) => read(key)) };
  }

  /** A key with several values has a pair of handles for each. `convert` is what the values went through. */
  easings(strand = 0, convert = (value: number): number => value): Easing[] {
    return this.keys.map((key, i) => {
      const curve = key.at('curve');
      if (curve.isAbsent || i === this.keys.length - 1) return 'linear';
      if (curve.value === 'stepped' || curve.value === 'linear') return curve.value;
      if (!Array.isArray(curve.value)) curve.expect(' "stepped" 或一个数字的列表');
      const numbers = curve.numbers();
      const at = strand * HANDLE_NUMBERS;
      if (numbers.length < at + HANDLE_NUMBERS)
        curve.fail(`「curve」要给每个值四个数，这里一共只有 ${numbers.length} 个`);
      return [numbers[at] ?? 0, convert(numbers[at + 1] ?? 0), numbers[at + 2] ?? 0, convert(numbers[at + 3] ?? 0)];
    });
  }
}
