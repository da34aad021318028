import { CstUtils, type AstNode, type LangiumParser } from 'langium';
import type { ClauseShape, LineShape, ParseLine, Separator, Token, TokenType } from '../../core/syntax/shape.js';
import type { Span } from '../../core/text/span.js';
import type { Chain, Part, Script } from '../generated/ast.js';

const TOKEN_TYPES: Readonly<Record<Part['$type'], TokenType>> = {
  Entity: 'entity',
  Word: 'word',
  Colon: 'colon',
  Text: 'text',
  Code: 'code',
  Closer: 'closer',
};

/** Parses one line with the generated parser, and keeps its shape alone: the trees of a long script would fill memory. */
export function lineParser(parser: LangiumParser): ParseLine {
  return (text: string): LineShape => {
    const script = parser.parse<Script>(text).value;
    const clauses = script.lines.flatMap(({ chains }) => chains.flatMap(clausesOf));
    return { text, clauses, comments: text.includes('//') ? commentsOf(script) : [] };
  };
}

function clausesOf({ clauses, end }: Chain): ClauseShape[] {
  const shapes = clauses.map((clause): ClauseShape => ({
    tokens: clause.parts.map(tokenOf),
    separator: clause.comma ? separatorOf(clause, 'comma') : undefined,
  }));
  if (end) {
    const tokens = shapes.at(-1)?.separator ? [] : (shapes.pop()?.tokens ?? []);
    shapes.push({ tokens, separator: separatorOf(end, end.parallel ? 'semicolon' : 'stop') });
  }
  return shapes;
}

function tokenOf(part: Part): Token {
  const start = part.$cstNode?.offset ?? 0;
  return { type: TOKEN_TYPES[part.$type], start, end: start + part.text.length, text: part.text };
}

function separatorOf(endedByIt: AstNode, type: Separator['type']): Separator {
  const end = endedByIt.$cstNode?.end ?? 1;
  return { type, start: end - 1, end };
}

function commentsOf({ $cstNode }: Script): Span[] {
  const leaves = $cstNode ? CstUtils.flattenCst($cstNode.root).toArray() : [];
  return leaves
    .filter(({ tokenType }) => tokenType.name === 'COMMENT')
    .map(({ offset, end }) => ({ start: offset, end }));
}
