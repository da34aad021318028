import type { LangiumDocument } from 'langium';
import type { SemanticTokenProvider } from 'langium/lsp';
import {
  SemanticTokensBuilder,
  type SemanticTokens,
  type SemanticTokensOptions,
  type SemanticTokensRangeParams,
} from 'vscode-languageserver';
import type { Meaning, SymbolType } from '../../../core/build/analysis.js';
import { rangeOf } from '../../ranges.js';
import { spanOfRange } from '../../text-edits.js';
import { isDeclaration, Occurrences, type Occurrence } from './places/occurrences.js';

// All are standard, so that any theme colours them.
const TYPES = [
  'class',
  'interface',
  'struct',
  'type',
  'function',
  'method',
  'macro',
  'decorator',
  'property',
  'enumMember',
] as const;
const MODIFIERS = ['declaration', 'abstract', 'defaultLibrary'] as const;

/** `abstract` marks what has no art or definition yet. */
type Style = readonly [type: (typeof TYPES)[number], modifier?: (typeof MODIFIERS)[number]];

const SYMBOL_STYLES: Readonly<Record<SymbolType, Style>> = {
  actor: ['class'],
  tag: ['interface'],
  shot: ['function'],
  action: ['method'],
  code: ['macro'],
  loop: ['decorator'],
};

function styleOfMeaning(meaning: Meaning | undefined): Style | undefined {
  switch (meaning?.is) {
    case 'actor':
      return meaning.builtIn ? ['class', 'defaultLibrary'] : meaning.child ? ['struct'] : undefined;
    case 'template':
      return ['type', 'defaultLibrary'];
    case 'property':
    case 'component':
      return ['property'];
    case 'form':
      return ['enumMember'];
    case 'tween':
    case 'constant':
      return ['enumMember', 'defaultLibrary'];
    case 'own-action':
      return ['method', meaning.action ? 'defaultLibrary' : 'abstract'];
    default:
      return undefined;
  }
}

function styleOf({ symbol, meaning }: Occurrence): Style | undefined {
  if (!symbol) return styleOfMeaning(meaning);
  const kind = meaning?.is === 'actor' ? meaning.kind : symbol.kind;
  return symbol.type === 'actor' && kind === '替身' ? ['class', 'abstract'] : SYMBOL_STYLES[symbol.type];
}

export class ScriptSemanticTokenProvider implements SemanticTokenProvider {
  readonly tokenTypes = Object.fromEntries(TYPES.map((type, i) => [type, i]));
  readonly tokenModifiers = Object.fromEntries(MODIFIERS.map((modifier, i) => [modifier, 1 << i]));
  readonly semanticTokensOptions: SemanticTokensOptions = {
    legend: { tokenTypes: [...TYPES], tokenModifiers: [...MODIFIERS] },
    full: true,
    range: true,
  };

  semanticHighlight(document: LangiumDocument): SemanticTokens {
    return this.encode(document, Occurrences.in(document)?.all);
  }

  semanticHighlightRange(document: LangiumDocument, { range }: SemanticTokensRangeParams): SemanticTokens {
    return this.encode(document, Occurrences.in(document)?.around(spanOfRange(document, range)));
  }

  /** The protocol lets a whole answer stand for a difference. */
  semanticHighlightDelta(document: LangiumDocument): SemanticTokens {
    return this.semanticHighlight(document);
  }

  private encode(document: LangiumDocument, occurrences: readonly Occurrence[] = []): SemanticTokens {
    const builder = new SemanticTokensBuilder();
    const bit = (modifier: Style[1]): number => (modifier ? 1 << MODIFIERS.indexOf(modifier) : 0);
    for (const occurrence of occurrences) {
      const style = styleOf(occurrence);
      if (!style) continue;
      const { start, end } = rangeOf(document, occurrence);
      if (end.line !== start.line) continue;
      const modifiers = bit(style[1]) | (isDeclaration(occurrence) ? bit('declaration') : 0);
      builder.push(start.line, start.character, end.character - start.character, TYPES.indexOf(style[0]), modifiers);
    }
    return { data: builder.build().data };
  }
}
