// Every name and value in a script, with what the build took it to mean. Made once for each analysis, on demand.
import type { LangiumDocument } from 'langium';
import type { Position } from 'vscode-languageserver';
import type { Analysis, Meaning, ScriptSymbol, SymbolType } from '../../../../core/build/analysis.js';
import { inFile, type Clause, type Entity } from '../../../../core/syntax/script.js';
import type { Span } from '../../../../core/text/span.js';
import { BUILT_INS } from '../../../../core/vocabulary/built-ins.js';
import { slotsOf, type SlotType } from '../../../../core/vocabulary/commands.js';
import { analysisOf } from '../../script-document.js';
import { animatedAt } from '../art/animated.js';
import { artSubjectOf } from '../art/subject.js';
import { clausesBefore } from './lines.js';

/** Its span is the name's in the file, without brackets or quotes. */
export interface Occurrence extends Span {
  readonly clause: Clause;
  readonly entity: Entity;
  readonly meaning?: Meaning;
  readonly symbol?: ScriptSymbol;
  /** Equal for all the occurrences of one thing. Left out for a value. */
  readonly identity?: ScriptSymbol | string;
}

const ACTORS: readonly SymbolType[] = ['actor', 'tag'];
const ANY: readonly SymbolType[] = [...ACTORS, 'shot', 'action', 'code', 'loop'];
const NAMED_IN: Partial<Record<SlotType, readonly SymbolType[]>> = {
  actor: ACTORS,
  actors: ACTORS,
  property: ACTORS,
  template: ACTORS,
  tag: ['tag'],
  shot: ['shot'],
  action: ['action'],
  code: ['code'],
  loop: ['loop'],
};

export function slotTypeOf({ read: { phrase } }: Clause, entity: Entity): SlotType | undefined {
  const slot = phrase?.operands.findIndex((operand) => operand?.entities.includes(entity)) ?? -1;
  return phrase && slotsOf(phrase.command)[slot]?.type;
}

/** Whether the name is given here: defined, created, tagged on, or met for the first time. */
export function isDeclaration({ clause, entity, symbol }: Occurrence): boolean {
  if (!symbol) return false;
  const type = slotTypeOf(clause, entity);
  if (type === 'new-name' || (type === 'tag' && clause.read.phrase?.command.id === 'tag')) return true;
  return symbol.clause === clause && symbol.entity.start === entity.start;
}

function symbolIn(meaning: Meaning | undefined): ScriptSymbol | undefined {
  return meaning && 'symbol' in meaning ? meaning.symbol : undefined;
}

export class Occurrences {
  private static readonly made = new WeakMap<Analysis, Occurrences>();
  private readonly byClause: (readonly Occurrence[] | undefined)[] = [];
  private readonly symbols = new Map<string, ScriptSymbol>();
  private whole?: readonly Occurrence[];

  private constructor(readonly analysis: Analysis) {
    for (const symbol of analysis.symbols) this.symbols.set(`${symbol.type} ${symbol.name}`, symbol);
  }

  /** Gives nothing for a document that is no script, or could not be built. */
  static in(document: LangiumDocument): Occurrences | undefined {
    const analysis = analysisOf(document);
    if (!analysis) return undefined;
    if (!this.made.has(analysis)) this.made.set(analysis, new Occurrences(analysis));
    return this.made.get(analysis);
  }

  /** In the order of the text. */
  get all(): readonly Occurrence[] {
    return (this.whole ??= this.analysis.script.clauses.flatMap((clause) => this.inClause(clause)));
  }

  inClause(clause: Clause): readonly Occurrence[] {
    return (this.byClause[clause.index] ??= this.read(clause));
  }

  /** Those of the clauses that touch a span. */
  around({ start, end }: Span): Occurrence[] {
    const { script } = this.analysis;
    const clauses = script.clauses.slice(Math.max(0, clausesBefore(script, start) - 1), clausesBefore(script, end + 1));
    return clauses.flatMap((clause) => this.inClause(clause));
  }

  /** A cursor on a bracket, or just after the closing one, means the name in it. */
  at(offset: number): Occurrence | undefined {
    return this.around({ start: offset, end: offset }).findLast(({ clause, entity }) => {
      const { start, end } = inFile(clause, entity);
      return start <= offset && offset <= end;
    });
  }

  like({ identity }: Occurrence): Occurrence[] {
    return identity === undefined ? [] : this.all.filter((other) => other.identity === identity);
  }

  symbol(types: readonly SymbolType[], name: string): ScriptSymbol | undefined {
    return types.map((type) => this.symbols.get(`${type} ${name}`)).find(Boolean);
  }

  private read(clause: Clause): Occurrence[] {
    const meant = new Map(this.analysis.visits[clause.index]?.meanings.map((pair) => [pair[0].start, pair]));
    const pairs: (readonly [Entity, Meaning?])[] = [...meant.values()];
    for (const entity of clause.read.entities) if (!meant.has(entity.start)) pairs.push([entity]);
    return pairs
      .filter(([{ inner }]) => inner.end > inner.start)
      .sort(([a], [b]) => a.start - b.start)
      .map(([entity, meaning]) => {
        const symbol = symbolIn(meaning) ?? this.symbolByName(clause, entity, meaning);
        const { start, end } = inFile(clause, entity.inner);
        return {
          start,
          end,
          clause,
          entity,
          meaning,
          symbol,
          identity: symbol ?? this.identify(clause, entity, meaning),
        };
      });
  }

  /** A name keeps its place among the references while its clause is half typed, or comes before its creation. */
  private symbolByName(clause: Clause, entity: Entity, meaning: Meaning | undefined): ScriptSymbol | undefined {
    if (entity.owned || entity.number !== undefined) return undefined;
    if (meaning)
      return meaning.is === 'actor' && !meaning.builtIn && !meaning.child
        ? this.symbol(ACTORS, entity.name)
        : undefined;
    const { phrase, entities } = clause.read;
    if (entities[entities.indexOf(entity) + 1]?.owned) return this.symbol(ACTORS, entity.name);
    const type = slotTypeOf(clause, entity);
    const defined = ANY.filter((each) => each === phrase?.command.id);
    return this.symbol(phrase ? ((type && NAMED_IN[type]) ?? defined) : ANY, entity.name);
  }

  private identify(clause: Clause, entity: Entity, meaning: Meaning | undefined): string | undefined {
    if (meaning?.is === 'own-action') return `action ${meaning.action?.aliasOf ?? meaning.name}`;
    if (meaning?.is === 'property') return `property ${meaning.property.name}`;
    // A skeleton's skins and bones may have two names each.
    if (meaning?.is === 'form') {
      const forms = artSubjectOf(this.analysis, clause, entity)?.asset.forms;
      return `form ${forms?.find(({ name }) => name === meaning.name)?.aliasOf ?? meaning.name}`;
    }
    if (meaning?.is === 'actor' && meaning.child) {
      const { entities } = clause.read;
      const owner = entities.findLast(({ start, owned }) => start < entity.start && !owned);
      return `child ${owner?.name ?? ''} ${artSubjectOf(this.analysis, clause, entity)?.child ?? entity.name}`;
    }
    if (animatedAt(this.analysis, clause, entity)?.is === 'section') return `section ${entity.name}`;
    const builtIn =
      meaning?.is === 'actor'
        ? meaning.builtIn
        : !meaning && entity.number === undefined && BUILT_INS.find(entity.name);
    return builtIn ? `built-in ${builtIn.name}` : undefined;
  }
}

export interface Found {
  readonly occurrences: Occurrences;
  readonly occurrence: Occurrence;
}

export function occurrenceAt(document: LangiumDocument, position: Position): Found | undefined {
  const occurrences = Occurrences.in(document);
  const occurrence = occurrences?.at(document.textDocument.offsetAt(position));
  return occurrences && occurrence && { occurrences, occurrence };
}
