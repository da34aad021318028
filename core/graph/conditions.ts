// When a state machine goes on: "移动速度 > 10 且 非 蹲着".
import type { Span } from '../text/span.js';
import { COMPARISONS, ENDED, STAYED, tokensOf, type Token } from './condition-tokens.js';

type Comparison = (typeof COMPARISONS)[number];

/** Each is a number, and counts as true unless it is 0. */
export type Condition =
  | { readonly is: 'number'; readonly value: number }
  | { readonly is: 'name'; readonly name: string }
  | { readonly is: 'ended' }
  | { readonly is: 'stayed' }
  | { readonly is: 'not'; readonly of: Condition }
  | { readonly is: 'and' | 'or' | Comparison; readonly left: Condition; readonly right: Condition };

export interface ParsedCondition {
  /** Missing when there is a fault. */
  readonly condition?: Condition;
  /** The parameters that it names, also when it is broken. */
  readonly names: readonly (Span & { readonly name: string })[];
  readonly fault?: Span & { readonly message: string };
  /** Whether it mentions the end of the clip. */
  readonly endsClip: boolean;
}

export const CONDITION_WORDS = [
  { word: '且', isValue: false, help: '两边都成立才算成立。' },
  { word: '或', isValue: false, help: '有一边成立就算成立。' },
  { word: '非', isValue: true, help: '后面的条件不成立时才算成立。' },
  { word: ENDED, isValue: true, help: '这个状态的动画播到了结尾。循环的动画每一遍都算。' },
  { word: STAYED, isValue: true, help: '进入这个状态以后过了几秒，如 "停留秒数 > 5"。' },
] as const;

const MOST_TOKENS = 200;

class Fault extends Error {
  constructor(
    readonly span: Span,
    message: string,
  ) {
    super(message);
  }
}

class Parser {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly tokens: readonly Token[],
  ) {}

  whole(): Condition {
    const all = { start: 0, end: this.text.length };
    if (this.tokens.length === 0) throw new Fault(all, `条件是空的。可以写 "移动速度 > 10" 或 "${ENDED}"。`);
    if (this.tokens.length > MOST_TOKENS) throw new Fault(all, '条件太长了，请分成几条过渡来写。');
    const condition = this.either();
    const extra = this.tokens[this.at];
    if (extra) throw this.stray(extra);
    return condition;
  }

  private either(): Condition {
    let left = this.both();
    while (this.take('or')) left = { is: 'or', left, right: this.both() };
    return left;
  }

  private both(): Condition {
    let left = this.negated();
    while (this.take('and')) left = { is: 'and', left, right: this.negated() };
    return left;
  }

  private negated(): Condition {
    return this.take('not') ? { is: 'not', of: this.negated() } : this.compared();
  }

  /** "10 < 移动速度 < 300" means what it does at school. */
  private compared(): Condition {
    let left = this.value();
    let all: Condition | undefined;
    for (let is; (is = COMPARISONS.find((each) => this.take(each)));) {
      const link = { is, left, right: this.value() };
      all = all ? { is: 'and', left: all, right: link } : link;
      left = link.right;
    }
    return all ?? left;
  }

  private value(): Condition {
    const token = this.tokens[this.at++];
    if (!token) {
      const last = this.tokens.at(-1)!;
      throw new Fault(last, `「${this.typed(last)}」后面还缺一个参数或者数。`);
    }
    const { is, text } = token;
    if (is === 'name') return { is, name: text };
    if (is === 'ended' || is === 'stayed') return { is };
    if (is === 'number') return { is, value: Number(text) };
    if (is === 'yes' || is === 'no') return { is: 'number', value: is === 'yes' ? 1 : 0 };
    if (is !== '(') throw new Fault(token, `「${this.typed(token)}」前面还缺一个参数或者数。`);
    const inner = this.either();
    if (this.take(')')) return inner;
    const extra = this.tokens[this.at];
    throw extra ? this.stray(extra) : new Fault(token, '这个左括号缺少配对的右括号。');
  }

  private stray(token: Token): Fault {
    if (token.is === ')') return new Fault(token, '这个右括号缺少配对的左括号。');
    return new Fault(token, `「${this.typed(token)}」接不上前面的话，中间要有「且」「或」，或者 >、<、= 这样的比较。`);
  }

  private take(is: Token['is']): boolean {
    if (this.tokens[this.at]?.is !== is) return false;
    this.at++;
    return true;
  }

  private typed({ start, end }: Span): string {
    return this.text.slice(start, end);
  }
}

export function parseCondition(text: string, known: readonly string[] = []): ParsedCondition {
  const tokens = tokensOf(text, known);
  const names = tokens.filter(({ is }) => is === 'name').map(({ text: name, start, end }) => ({ name, start, end }));
  const endsClip = tokens.some(({ is }) => is === 'ended');
  try {
    return { condition: new Parser(text, tokens).whole(), names, endsClip };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { names, endsClip, fault: { message: error.message, start: error.span.start, end: error.span.end } };
  }
}

/** What a condition is judged by. */
export interface Facts {
  values: ArrayLike<number>;
  ended: boolean;
  stayed: number;
}

type Reader = (facts: Readonly<Facts>) => number;

/** Values that are summed step by step miss the number that they are meant to reach by less than this. */
const NEAR = 1e-9;

const JUDGES: Readonly<Record<'and' | 'or' | Comparison, (left: number, right: number) => boolean>> = {
  and: (left, right) => left !== 0 && right !== 0,
  or: (left, right) => left !== 0 || right !== 0,
  '>': (left, right) => left > right + NEAR,
  '>=': (left, right) => left >= right - NEAR,
  '<': (left, right) => left < right - NEAR,
  '<=': (left, right) => left <= right + NEAR,
  '=': (left, right) => Math.abs(left - right) <= NEAR,
  '!=': (left, right) => Math.abs(left - right) > NEAR,
};

function readerOf(condition: Condition, known: readonly string[]): Reader {
  if (condition.is === 'number') return (): number => condition.value;
  if (condition.is === 'ended') return ({ ended }): number => Number(ended);
  if (condition.is === 'stayed') return ({ stayed }): number => stayed;
  if (condition.is === 'name') {
    const index = known.indexOf(condition.name);
    return ({ values }): number => values[index]!;
  }
  if (condition.is === 'not') {
    const of = readerOf(condition.of, known);
    return (facts): number => Number(of(facts) === 0);
  }
  const [left, right, judge] = [
    readerOf(condition.left, known),
    readerOf(condition.right, known),
    JUDGES[condition.is],
  ];
  return (facts): number => Number(judge(left(facts), right(facts)));
}

/** `known` names the values. A condition that is broken, or names anything else, never holds. */
export function testOf(text: string, known: readonly string[]): (facts: Readonly<Facts>) => boolean {
  const { condition, names } = parseCondition(text, known);
  if (!condition || names.some(({ name }) => !known.includes(name))) return (): boolean => false;
  const read = readerOf(condition, known);
  return (facts): boolean => read(facts) !== 0;
}
