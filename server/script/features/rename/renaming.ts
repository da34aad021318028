// What a rename takes in, and the names that it refuses without trying them.
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { ScriptSymbol, SymbolType } from '../../../../core/build/analysis.js';
import { named } from '../../../../core/diagnostics/phrasing.js';
import { CLOSERS, OPENERS } from '../../../../core/syntax/scanners.js';
import { replace, type Edit, type Span } from '../../../../core/text/span.js';
import { cleanName, numberIn } from '../../../../core/text/spelling.js';
import { BUILT_INS } from '../../../../core/vocabulary/built-ins.js';
import { TEMPLATES } from '../../../../core/vocabulary/kinds.js';
import { SYMBOL_TYPES } from '../cards/names.js';
import type { Found, Occurrence, Occurrences } from '../places/occurrences.js';

/** An editor shows the reason beside the cursor. */
export function refuse(reason: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, reason);
}

/** The 2 of 灯2, where a batch made it. */
const numberOf = (symbol: ScriptSymbol | undefined): string =>
  symbol?.prefix ? symbol.name.slice(symbol.prefix.name.length) : '';

function whyFixed({ entity, meaning, symbol, identity }: Occurrence): string | undefined {
  const name = named(entity.name);
  if (symbol) {
    if (symbol.prefix ? symbol.prefix.external : symbol.external && symbol.kind === '碎片')
      return `${name}是碎片源起的名字。要换名字，请改碎片源的【名称前缀】。`;
    if (symbol.external) return `${name}是项目里的素材或帧账角色的名字，不能在剧本里改。请先改素材或帧账。`;
    return symbol.name === entity.name
      ? undefined
      : `${name}现在被当成${named(symbol.name)}。请先改好这个错字，再改名。`;
  }
  if (meaning?.is === 'own-action')
    return meaning.action && `${name}是演员自带的动作，不能在剧本里改名。请先改素材或帧账。`;
  if (entity.number !== undefined || meaning?.is === 'colour') return `${name}是一个值，不是名字，直接修改就可以。`;
  if (meaning?.is === 'form') return `${name}是形态，名字跟着演员的素材走，不能在这里改。`;
  if (meaning?.is === 'actor' && meaning.child) return `${name}是演员的一部分，名字跟着素材走，不能在这里改。`;
  if (identity !== undefined || (meaning && meaning.is !== 'actor')) return `${name}是内置的名字，不能改。`;
  return `${name}不是这个剧本起的名字，直接修改就可以。`;
}

export class Renaming {
  readonly name: string;
  private readonly type: SymbolType;
  private readonly occurrences: Occurrences;
  private readonly origin: Occurrence;
  private readonly members: readonly Occurrence[];
  private readonly symbol?: ScriptSymbol;

  /** Refuses what the script does not own. A numbered actor stands for its batch. */
  constructor({ occurrences, occurrence }: Found) {
    const reason = whyFixed(occurrence);
    if (reason !== undefined) refuse(reason);
    const symbol = occurrence.symbol?.prefix ?? occurrence.symbol;
    this.occurrences = occurrences;
    this.origin = occurrence;
    this.symbol = symbol;
    this.name = symbol?.name ?? occurrence.entity.name;
    this.type = symbol?.type ?? 'action';
    this.members = symbol
      ? occurrences.all.filter((each) => each.symbol === symbol || each.symbol?.prefix === symbol)
      : occurrences.like(occurrence);
  }

  /** The part of the name under the cursor that the writer is to retype. */
  get span(): Span {
    return { start: this.origin.start, end: this.origin.end - numberOf(this.origin.symbol).length };
  }

  /** Takes a name with or without its brackets, and a numbered actor's with or without its number. */
  nameMeantBy(typed: string): string {
    const whole = cleanName(typed);
    const isBracketed = whole.length > 1 && OPENERS.includes(whole.charAt(0)) && CLOSERS.includes(whole.slice(-1));
    const bare = isBracketed ? cleanName(whole.slice(1, -1)) : whole;
    const number = numberOf(this.origin.symbol);
    const name = number && bare !== this.name && bare.endsWith(number) ? bare.slice(0, -number.length) : bare;
    if (name === '') refuse('名字不能是空的。');
    if (/[\r\n]/.test(name)) refuse('名字里不能换行。');
    const bracket = [...name].find((character) => (OPENERS + CLOSERS).includes(character));
    if (bracket) refuse(`名字里不能有括号“${bracket}”。`);
    if (numberIn(name) !== undefined) refuse(`${named(name)}会被当成数字，不能做名字。`);
    return name;
  }

  editsFor(name: string): Edit[] {
    if (name === this.name) return [];
    const batch = this.occurrences.analysis.symbols.filter(({ prefix }) => prefix && prefix === this.symbol);
    for (const number of ['', ...batch.map(numberOf)]) this.checkFree(name + number);
    return this.members.map((each) => {
      const number = numberOf(each.symbol);
      // A misspelt name plays as the right one, so it has to follow whole.
      return each.symbol && each.entity.name !== each.symbol.name
        ? replace(each, name + number)
        : replace({ start: each.start, end: each.end - number.length }, name);
    });
  }

  private checkFree(name: string): void {
    const { occurrences, type } = this;
    const isActor = type === 'actor' || type === 'tag';
    if (isActor && (BUILT_INS.find(name) ?? TEMPLATES.find(name))) refuse(`${named(name)}是内置的名字，请换一个。`);
    const { assets } = occurrences.analysis.catalogue;
    if (isActor && assets.some((asset) => asset.name === name || asset.aliases.includes(name)))
      refuse(`项目里已经有叫${named(name)}的素材或帧账角色，请换一个名字。`);
    const holder = occurrences.symbol(isActor ? ['actor', 'tag'] : [type], name);
    if (holder && !(holder.prefix && holder.prefix === this.symbol))
      refuse(`第 ${holder.clause.line.row + 1} 行已经有叫${named(name)}的${SYMBOL_TYPES[holder.type]}，请换一个名字。`);
    const performed =
      type === 'action' && occurrences.all.find(({ meaning }) => meaning?.is === 'own-action' && meaning.name === name);
    if (performed)
      refuse(`第 ${performed.clause.line.row + 1} 行已经在执行另一个叫${named(name)}的动作，请换一个名字。`);
  }
}
