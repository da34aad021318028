// The names that can be used at one place. They come from the newest analysis, which may be a keystroke behind, and
// from the current parse. Nothing here builds.
import type { Analysis, ScriptSymbol, SymbolType } from '../../../../core/build/analysis.js';
import { type Asset, EMPTY_CATALOGUE } from '../../../../core/project/catalogue.js';
import type { Clause, Line, Phrase, Script } from '../../../../core/syntax/script.js';
import { BUILT_INS } from '../../../../core/vocabulary/built-ins.js';
import type { CommandId } from '../../../../core/vocabulary/commands.js';
import { kindOf, TEMPLATES } from '../../../../core/vocabulary/kinds.js';
import { clausesBefore, lineAtRow, lineIndexAt } from '../places/lines.js';
import { nameIn, subjectNames, subjectOf, type Subject } from '../places/subjects.js';
import type { Cursor } from './cursor.js';
import { standIn, type Who } from './who.js';

/** How many clauses above the cursor count as recent. */
const RECENT_CLAUSES = 100;

export interface Definition {
  readonly type: 'shot' | 'action';
  readonly name?: string;
  readonly line: Line;
}

const symbolTables = new WeakMap<Analysis, Map<string, ScriptSymbol>>();

/** The actors and tags by name. */
function symbolTable(analysis: Analysis): Map<string, ScriptSymbol> {
  let table = symbolTables.get(analysis);
  if (!table) {
    const named = analysis.symbols.filter(({ type }) => type === 'actor' || type === 'tag');
    symbolTables.set(analysis, (table = new Map(named.map((symbol) => [symbol.name, symbol]))));
  }
  return table;
}

const isWritten = ({ reading }: Line): boolean => reading.clauses.length > 0;

function definitionAround(script: Script, index: number): Definition | undefined {
  let indent = script.lines[index]?.reading.indent ?? 0;
  for (let above = index - 1; above >= 0 && indent > 0; above--) {
    const line = script.lines[above] as Line;
    if (!isWritten(line) || line.reading.indent >= indent) continue;
    indent = line.reading.indent;
    const phrase = line.reading.clauses.at(-1)?.phrase;
    const type = phrase?.command.id;
    if (phrase && (type === 'shot' || type === 'action')) return { type, name: nameIn(phrase, 'new-name'), line };
  }
  return undefined;
}

export class Scope {
  readonly assets: readonly Asset[];
  readonly fps: number;
  /** The shot or action that the cursor is in. */
  readonly definition?: Definition;
  /** Whether a comma leads to the cursor's clause. */
  readonly chained: boolean;
  readonly carried?: Subject;
  private readonly row: number;
  /** The row after the last of the definition. */
  private readonly endRow: number = Infinity;
  private readonly clausesAbove: number;
  private readonly drafts = new Set<string>();
  private readonly resolved = new Map<string, readonly Who[]>();
  private readonly recent = new Map<string, number>();

  constructor(
    readonly script: Script,
    private readonly analysis: Analysis | undefined,
    line: Line,
    private readonly cursor: Cursor,
  ) {
    const index = lineIndexAt(script, line.offset);
    this.row = line.row;
    this.assets = analysis?.catalogue.assets ?? [];
    this.fps = (analysis?.catalogue ?? EMPTY_CATALOGUE).fps;
    this.definition = definitionAround(script, index);
    if (this.definition) {
      const { indent } = this.definition.line.reading;
      const end = script.lines.find((below, i) => i > index && isWritten(below) && below.reading.indent <= indent);
      this.endRow = end?.row ?? Infinity;
    }
    this.clausesAbove = clausesBefore(script, line.offset + cursor.clauseStart);
    const previous = script.clauses[this.clausesAbove - 1];
    this.chained = previous?.read.separator === 'comma';
    this.carried = previous && this.chained ? subjectOf(script, previous) : undefined;

    const above = script.clauses.slice(Math.max(0, this.clausesAbove - RECENT_CLAUSES), this.clausesAbove);
    for (const { read, index: at } of above) {
      for (const { name } of read.entities) this.recent.set(name, this.clausesAbove - at);
    }
    if (cursor.entity) {
      const analysed = analysis && lineAtRow(analysis.script, line.row)?.reading.clauses;
      const older = analysed?.flatMap(({ entities }) => entities).find(({ start }) => start === cursor.draft.start);
      this.drafts.add(cursor.entity.name).add(older?.name ?? '');
    }
  }

  /** Whether the name is the one under the cursor, which the build has taken for a finished one. */
  isDraft(name: string): boolean {
    return this.drafts.has(name);
  }

  /** From near 0 for a name that was just used to 1 for one that is not recent. */
  staleness(name: string): number {
    return (this.recent.get(name) ?? RECENT_CLAUSES) / RECENT_CLAUSES;
  }

  symbols(type: SymbolType): ScriptSymbol[] {
    return (this.analysis?.symbols ?? []).filter(
      (symbol) => symbol.type === type && !this.isTypedHere(symbol) && !this.isMadeLater(symbol),
    );
  }

  private isTypedHere({ clause, entity }: ScriptSymbol): boolean {
    return !!this.cursor.entity && clause.line.row === this.row && entity.start === this.cursor.draft.start;
  }

  /** Inside one body, reading order is the order of the text. Another body may well run first. */
  private isMadeLater({ type, clause, external }: ScriptSymbol): boolean {
    const { row, reading } = clause.line;
    const id = clause.read.phrase?.command.id;
    if (external || row <= this.row || (type !== 'tag' && id !== 'create' && id !== 'createMany')) return false;
    return this.definition ? row < this.endRow : reading.indent === 0;
  }

  assetNamed(name: string | undefined): Asset | undefined {
    return this.assets.find((asset) => asset.name === name || asset.aliases.some((alias) => alias === name));
  }

  whoIs({ name, kind = '替身', asset, used }: ScriptSymbol): Who {
    return { name, kind, used, asset: asset === undefined ? undefined : this.assetNamed(asset) };
  }

  /** The actors that a name stands for. One that nothing knows is on its way to being a stand-in. */
  resolve(name: string): readonly Who[] {
    let found = this.resolved.get(name);
    if (!found) {
      // Tags and 目标演员 can lead back to themselves.
      this.resolved.set(name, []);
      this.resolved.set(name, (found = this.lookUp(name)));
    }
    return found;
  }

  private lookUp(name: string): readonly Who[] {
    const builtIn = BUILT_INS.find(name);
    if (builtIn?.kind) return [{ name: builtIn.name, kind: builtIn.kind }];
    const symbol = this.analysis && symbolTable(this.analysis).get(name);
    const members = builtIn ? this.subjectsOf('perform', 'action', this.definition?.name) : [];
    if (symbol?.type === 'tag') members.push(...this.subjectsOf('tag', 'tag', name));
    if (members.length > 0) return members;
    if (symbol) return [this.whoIs(symbol)];
    const asset = this.assetNamed(name);
    return [asset ? { name, kind: asset.kind, asset } : standIn(name)];
  }

  /** What a clause of the cursor's own chain created, which the analysis may not have met yet. */
  created(name: string, template: string): readonly Who[] {
    const kind = TEMPLATES.find(template)?.name;
    return kind ? [{ name, kind }] : this.resolve(template).map((who) => ({ ...who, name }));
  }

  private subjectsOf(id: CommandId, slot: 'action' | 'tag', name: string | undefined): Who[] {
    const clauses = this.clausesOf(id).filter(([, phrase]) => nameIn(phrase, slot) === name);
    const names = new Set(clauses.flatMap(([clause]) => subjectNames(this.script, clause)));
    return [...names].flatMap((subject) => this.resolve(subject));
  }

  clausesOf(id: CommandId): (readonly [Clause, Phrase])[] {
    const found: (readonly [Clause, Phrase])[] = [];
    for (const clause of this.script.clauses) {
      if (clause.read.phrase?.command.id === id) found.push([clause, clause.read.phrase]);
    }
    return found;
  }

  /** The built-in form that the text above the cursor last gave an actor. */
  formOf({ name, kind }: Who): string | undefined {
    const { forms } = kindOf(kind);
    if (!forms) return undefined;
    for (let index = this.clausesAbove - 1; index >= 0; index--) {
      const clause = this.script.clauses[index] as Clause;
      const { phrase } = clause.read;
      const id = phrase?.command.id;
      if (!phrase || (id !== 'morph' && id !== 'create') || !subjectNames(this.script, clause).includes(name)) continue;
      return nameIn(phrase, 'form') ?? forms[0];
    }
    return forms[0];
  }
}
