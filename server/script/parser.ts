import { type AstNode, createLangiumParser, type LangiumCoreServices, LangiumParser, type ParseResult } from 'langium';
import { byMould } from '../../core/syntax/moulds.js';
import { ScriptReader } from '../../core/syntax/script-reader.js';
import { lineParser } from './line-parser.js';
import type { ScriptRoot } from './script-document.js';

/** Hands the generated parser only the lines of a form that it has not seen lately. Syntax problems are the script's own. */
export class ScriptParser extends LangiumParser {
  private readonly reader: ScriptReader;

  constructor(services: LangiumCoreServices) {
    super(services);
    this.reader = new ScriptReader(byMould(lineParser(createLangiumParser(services))));
  }

  override parse<T extends AstNode = AstNode>(text: string): ParseResult<T> {
    const root: ScriptRoot = { $type: 'Script', lines: [], script: this.reader.read(text) };
    return { value: root as AstNode as T, lexerErrors: [], parserErrors: [] };
  }
}
