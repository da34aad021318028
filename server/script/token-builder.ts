import { DefaultTokenBuilder, type GrammarAST } from 'langium';
import { SCANNERS } from '../../core/syntax/scanners.js';

type TokenType = ReturnType<DefaultTokenBuilder['buildTerminalToken']>;

/** Puts the core's scanners in the place of the grammar's patterns, which cannot balance quotes or look at the next line. */
export class ScriptTokenBuilder extends DefaultTokenBuilder {
  protected override buildTerminalToken(terminal: GrammarAST.TerminalRule): TokenType {
    const scan = SCANNERS[terminal.name];
    if (!scan) throw new Error(`The core has no scanner for the terminal ${terminal.name}`);
    return {
      ...super.buildTerminalToken(terminal),
      LINE_BREAKS: false,
      PATTERN: (text: string, offset: number): [string] | null => {
        const end = scan(text, offset);
        return end > offset ? [text.slice(offset, end)] : null;
      },
    };
  }
}
