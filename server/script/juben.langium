grammar Juben

// This grammar gives a script its shape and knows no command: clauses are matched against the vocabulary afterwards,
// and blocks are worked out from columns. Any text parses, so a mistake can never take other lines with it.

entry Script:
    (lines+=Line | LINE_BREAK)*;

Line:
    chains+=Chain+;

// ； joins chains that start together, and 。 ends a sentence.
Chain:
    clauses+=Clause+ (end=ChainEnd)? | end=ChainEnd;

ChainEnd:
    parallel?=SEMICOLON | stop?=STOP;

Clause:
    parts+=Part+ (comma?=COMMA)? | comma?=COMMA;

Part:
    Entity | Word | Colon | Text | Code | Closer;

Entity: text=ENTITY;
Word: text=WORD;
Colon: text=COLON;
Text: text=QUOTED;
Code: text=FENCED;
Closer: text=CLOSER;

// The terminals show the clean forms. The token builder puts the core's scanners in their place, which also take the
// forms that input methods type, balance nested quotes, and end an unclosed token without harm to the next line.
terminal LINE_BREAK: /\r\n?|\n/;
hidden terminal SPACE: /[ \t]+/;
hidden terminal COMMENT: /\/\/\/[\s\S]*?\/\/\/|\/\/[^\r\n]*/;
terminal ENTITY: /【[^【】\r\n]*】?/;
terminal CLOSER: /】/;
terminal QUOTED: /“[^”]*”?/;
terminal FENCED: /```[\s\S]*?```/;
terminal COMMA: /，/;
terminal SEMICOLON: /；/;
terminal STOP: /。/;
terminal COLON: /：/;
terminal WORD: /[^\s【】“，；。：]+/;
