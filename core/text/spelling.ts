import { Converter } from 'opencc-js/t2cn';

const ZERO_WIDTH = /[\u00AD\u200B-\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g;
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ．＋＃＿]/g;

/** A name as it is compared: without zero-width characters or spaces at its ends, and with plain digits. */
export function cleanName(typed: string): string {
  return typed
    .replace(ZERO_WIDTH, '')
    .trim()
    .replace(/[０-９]/g, narrow)
    .normalize('NFC');
}

function narrow(character: string): string {
  return String.fromCharCode(character.charCodeAt(0) - 0xfee0);
}

let convert: ((text: string) => string) | undefined;

/** The one spelling that all accepted spellings of a built-in word share. Writers' own names are never folded. */
export function fold(word: string): string {
  convert ??= Converter({ from: 'tw', to: 'cn' });
  return convert(word.replace(ZERO_WIDTH, '').replace(/\s+/g, '').replace(FULL_WIDTH, narrow)).toLowerCase();
}

/** The number that a name spells, in any of the ways an input method types one. */
export function numberIn(name: string): number | undefined {
  const plain = name
    .replace(FULL_WIDTH, narrow)
    .replace(/^[-－−–]\s*/, '-')
    .replace(/。(?=\d)/, '.');
  if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain)) return undefined;
  const value = Number(plain);
  return Number.isFinite(value) ? value + 0 : undefined;
}

/** Finds built-in things by any accepted spelling of their names. */
export class Lexicon<T> {
  private readonly exact: Map<string, T>;
  private folded?: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]>) {
    this.exact = new Map(entries);
  }

  get names(): string[] {
    return [...this.exact.keys()];
  }

  find(typed: string): T | undefined {
    const found = this.exact.get(typed);
    if (found !== undefined) return found;
    this.folded ??= new Map([...this.exact].map(([name, value]) => [name.toLowerCase(), value]));
    return this.folded.get(foldOnce(typed));
  }
}

const folds = new Map<string, string>();

function foldOnce(typed: string): string {
  let folded = folds.get(typed);
  if (folded === undefined) {
    if (folds.size > 20_000) folds.clear();
    folds.set(typed, (folded = fold(typed)));
  }
  return folded;
}

export const lexiconOf = <T extends string>(names: readonly T[]): Lexicon<T> =>
  new Lexicon(names.map((name) => [name, name]));
