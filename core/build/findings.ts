// What a build tells the editor: problems, symbols, and the first run of each clause.
import { isSerious, type Problem } from '../diagnostics/problem.js';
import type { Clause, Entity, Script } from '../syntax/script.js';
import { resembling, type Likeness } from '../text/likeness.js';
import type { ScriptSymbol, SymbolType, Visit } from './analysis.js';

/** Each guess compares sounds with every known name, so a script full of unknown names gets only so many. */
const MOST_COMPARISONS = 200_000;

/** Most symbols are shots and actions, on which nothing is used, so the sets are made on demand. */
class Used {
  private sets?: ScriptSymbol['used'];

  get children(): Set<string> {
    return this.made().children;
  }

  get forms(): Set<string> {
    return this.made().forms;
  }

  get actions(): Set<string> {
    return this.made().actions;
  }

  private made(): ScriptSymbol['used'] {
    return (this.sets ??= { children: new Set(), forms: new Set(), actions: new Set() });
  }
}

export class Findings {
  readonly visits: (Visit | undefined)[];
  readonly symbols: ScriptSymbol[] = [];
  private readonly byType = new Map<SymbolType, Map<string, ScriptSymbol>>();
  private readonly serious = new Map<Clause, Problem>();
  private readonly notes = new Map<string, Problem>();
  private readonly guesses = new Map<string, Likeness>();
  private comparisons = 0;

  constructor(private readonly script: Script) {
    this.visits = script.clauses.map(() => undefined);
  }

  /** A clause gets one error or warning, however often it runs, and none beside a problem of its syntax. */
  report(clause: Clause, problem: Problem): void {
    if (!isSerious(problem)) this.note(problem);
    else if (!clause.read.faulty) {
      const first = this.serious.get(clause);
      if (!first || (first.severity === 'warning' && problem.severity === 'error')) this.serious.set(clause, problem);
    }
  }

  /** Keeps a problem whatever else its clause has. */
  note(problem: Problem): void {
    this.notes.set(`${problem.start} ${problem.code}`, problem);
  }

  isFlawed(clause: Clause): boolean {
    return clause.read.faulty || this.serious.get(clause)?.severity === 'error';
  }

  get problems(): Problem[] {
    return [...this.script.problems, ...this.serious.values(), ...this.notes.values()].sort(
      (a, b) => a.start - b.start,
    );
  }

  /** What an unknown name may stand for. A clause guesses once, so it means the same each time that it runs. */
  guess(clause: Clause, entity: Entity, known: () => Iterable<string>): Likeness {
    const key = `${clause.index} ${entity.start}`;
    let likeness = this.guesses.get(key);
    if (!likeness) {
      const names = this.comparisons < MOST_COMPARISONS ? [...known()] : [];
      this.comparisons += names.length;
      this.guesses.set(key, (likeness = resembling(entity.name, names)));
    }
    return likeness;
  }

  symbol(type: SymbolType, name: string): ScriptSymbol | undefined {
    return this.byType.get(type)?.get(name);
  }

  declare(symbol: Omit<ScriptSymbol, 'used'>): ScriptSymbol {
    let known = this.symbol(symbol.type, symbol.name);
    if (!known) {
      const { type, name, clause, entity, kind, asset, external, prefix } = symbol;
      known = { type, name, clause, entity, kind, asset, external, prefix, used: new Used() };
      this.byType.set(type, (this.byType.get(type) ?? new Map<string, ScriptSymbol>()).set(name, known));
      this.symbols.push(known);
    }
    return known;
  }
}
