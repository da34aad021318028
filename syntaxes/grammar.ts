// The TextMate grammar, made from the vocabulary. The build writes it to juben.tmLanguage.json.
import { Converter } from 'opencc-js/cn2t';
import type { IRawGrammar } from 'vscode-textmate';
import * as scanners from '../core/syntax/scanners.js';
import { BOOLEANS, BUILT_INS, COMPONENTS } from '../core/vocabulary/built-ins.js';
import { COMMANDS, commandOf, type Command, type SlotType } from '../core/vocabulary/commands.js';
import { TEMPLATES } from '../core/vocabulary/kinds.js';
import { PROPERTY_NAMES } from '../core/vocabulary/properties.js';
import { TWEEN_NAMES } from '../core/vocabulary/tweens.js';

type Rule = IRawGrammar['patterns'][number];

const inClass = (characters: string): string => characters.replace(/[[\]]/g, '\\$&');
const OPENERS = inClass(scanners.OPENERS);
const CLOSERS = inClass(scanners.CLOSERS);
const STOPS = '。｡.．';
const OPEN = `[${OPENERS}]`;
const CLOSE = `[${CLOSERS}]`;
const GAP = '[\\s\\x{200B}-\\x{200F}\\x{2060}\\x{FEFF}]*';
const DIGIT = '[0-9０-９]';
const NUMBER = `[-+－−–＋]?\\s*(?:${DIGIT}+(?:[.．。]${DIGIT}*)?|[.．。]${DIGIT}+)`;
const COLOUR = '[#＃](?:\\h{8}|\\h{6})';
const NAME = `[^${OPENERS}${CLOSERS}]*`;
const FENCE = '```';

/** The reference numbers the commands that shape time from 1001, and those that act on actors from 1501. */
const FIRST_ACTOR_COMMAND = 1501;

const TO_TRADITIONAL = (['t', 'tw', 'hk'] as const).map((to) => Converter({ from: 'cn', to }));

/** A word in any mix of simplified and traditional characters. */
function spellings(word: string): string {
  const variants = [word, ...TO_TRADITIONAL.map((convert) => convert(word))].map((variant) => [...variant]);
  return [...word]
    .map((character, index) => {
      const forms = new Set(variants.map((variant) => variant[index]));
      return forms.size > 1 ? `[${[...forms].join('')}]` : character;
    })
    .join('');
}

/** The longest word comes first, so that 清空舞台 never hides 清空舞台但保留. */
function anyOf(words: readonly string[]): string {
  const sorted = [...new Set(words)].sort((a, b) => b.length - a.length);
  return `(?i:${sorted.map(spellings).join('|')})`;
}

const scope = (name: string): { name: string } => ({ name: `${name}.juben` });
const wordsOf = ({ parts }: Command): string[] => parts.filter((part) => typeof part === 'string');

function keywordScope({ number }: Command): string {
  return number < FIRST_ACTOR_COMMAND ? 'keyword.control' : 'keyword.other.command';
}

/** The first rule that matches wins, so the longest word comes first here too. */
function keywords(): Rule[] {
  const scopes = new Map(COMMANDS.flatMap((command) => wordsOf(command).map((word) => [word, keywordScope(command)])));
  // 的 is also a word of 偏移位置.
  for (const word of wordsOf(commandOf('path'))) scopes.set(word, 'keyword.operator.accessor');
  return [...scopes]
    .sort(([a], [b]) => b.length - a.length)
    .map(([word, name]) => ({ ...scope(name), match: spellings(word) }));
}

const bracketed = (content: string): string => `${OPEN}${GAP}${content}${GAP}${CLOSE}`;
const BRACKETS: Rule[] = [
  { ...scope('punctuation.definition.entity.begin'), match: OPEN },
  { ...scope('punctuation.definition.entity.end'), match: CLOSE },
];

/** The brackets lie inside the entity's scope, so that most themes give them its colour. */
function entity(name: string, content: string): Rule {
  return { ...scope(name), match: bracketed(content), captures: { 0: { patterns: BRACKETS } } };
}

/** An entity whose meaning comes from the word before it. */
function entityAfter(words: readonly string[], name: string, content: string): Rule {
  return {
    match: `(${anyOf(words)})${GAP}(${bracketed(content)})`,
    captures: { 1: { patterns: [{ include: '#keywords' }] }, 2: { ...scope(name), patterns: BRACKETS } },
  };
}

/** The words that stand just before a slot of one of these types. */
function wordsBefore(types: readonly SlotType[], commands = COMMANDS): string[] {
  return commands.flatMap(({ parts }) =>
    parts.flatMap((part, index) => {
      const next = parts[index + 1];
      return typeof part === 'string' && typeof next === 'object' && types.includes(next.type) ? [part] : [];
    }),
  );
}

const DEFINITIONS = COMMANDS.filter(({ tail }) => tail === 'block' || tail === 'code');
const ROUTINE_WORDS = [...wordsBefore(['new-name'], DEFINITIONS), ...wordsBefore(['shot', 'action', 'code', 'loop'])];

const ENTITIES: Rule[] = [
  entityAfter(ROUTINE_WORDS, 'entity.name.function', NAME),
  entityAfter(wordsBefore(['tween']), 'variable.other.enummember.tween', anyOf(TWEEN_NAMES.names)),
  entityAfter(wordsBefore(['template']), 'support.class.template', anyOf(TEMPLATES.names)),
  entityAfter(wordsBefore(['form']), 'variable.other.enummember.form', NAME),
  entityAfter(
    wordsBefore(['property']),
    'variable.other.property',
    anyOf([...PROPERTY_NAMES.names, ...COMPONENTS.names]),
  ),
  entity('constant.numeric', NUMBER),
  entity('constant.numeric.colour', COLOUR),
  entity('constant.language.boolean', anyOf(BOOLEANS.names)),
  entity('support.class.built-in', anyOf(BUILT_INS.names)),
  entity('entity.name.type.actor', NAME),
  // While a name is being typed it has no closing bracket, and ends with its clause.
  { ...scope('entity.name.type.actor'), match: `${OPEN}[^${OPENERS}，,；;。：:“"「/\\n]*` },
];

const LEADING_WORDS = COMMANDS.flatMap(({ parts: [first] }) => (typeof first === 'string' ? [first] : []));
const COMMAND_START = `${anyOf(LEADING_WORDS)}${GAP}[${OPENERS}：:]`;

/** Strings may span lines. One that is left open ends before the next line that looks like a sentence. */
function quoted(begin: string, end: string, patterns: Rule[] = []): Rule {
  return {
    ...scope('string.quoted.double'),
    begin,
    end: `(${end})|^(?=${GAP}(?:${OPEN}|${COMMAND_START}))`,
    beginCaptures: { 0: scope('punctuation.definition.string.begin') },
    endCaptures: { 1: scope('punctuation.definition.string.end') },
    patterns,
  };
}

/** An input method that is switched in mid-line closes “ with a quote of another style. */
const MIXED_CLOSE = `["」＂](?![^“]*”)(?=${GAP}(?:[${STOPS}，,；;]|//|$))`;

const JAVASCRIPT = { name: 'meta.embedded.block.javascript', patterns: [{ include: 'source.js' }] };
// A line of JavaScript may well start with [, so only the full-width brackets show that a fence was left open.
const SENTENCE_START = `${GAP}(?:[【［]|${COMMAND_START})`;
const CODE_GOES_ON = `^(?!.*${FENCE}|${SENTENCE_START})`;

const CODE: Rule = {
  ...scope('meta.code'),
  begin: `(${FENCE})(?:\\s*((?i:javascript|js))\\s*$)?`,
  end: `(${FENCE})|^(?=${SENTENCE_START})`,
  beginCaptures: { 1: scope('punctuation.definition.code.begin'), 2: scope('constant.other.language') },
  endCaptures: { 1: scope('punctuation.definition.code.end') },
  patterns: [
    // `while` is checked at each line, so that an unclosed comment or template in the code cannot swallow the fence.
    { ...JAVASCRIPT, begin: CODE_GOES_ON, while: CODE_GOES_ON },
    { match: `.+?(?=${FENCE}|$)`, captures: { 0: JAVASCRIPT } },
  ],
};

export const grammar = {
  name: 'Juben',
  scopeName: 'source.juben',
  patterns: ['comments', 'code', 'strings', 'entities', 'keywords', 'punctuation'].map((name) => ({
    include: `#${name}`,
  })),
  repository: {
    comments: {
      patterns: [
        {
          ...scope('comment.block'),
          begin: '///',
          end: '///',
          captures: { 0: scope('punctuation.definition.comment') },
        },
        {
          ...scope('comment.line.double-slash'),
          match: '(//).*',
          captures: { 1: scope('punctuation.definition.comment') },
        },
      ],
    },
    code: CODE,
    strings: { patterns: [{ include: '#curly' }, { include: '#corner' }, quoted('["＂]', '["＂]|”(?!.*["＂])')] },
    curly: quoted('“', `”|${MIXED_CLOSE}`, [{ include: '#curly' }]),
    corner: quoted('「', '」', [{ include: '#corner' }]),
    entities: { patterns: ENTITIES },
    keywords: { patterns: keywords() },
    punctuation: {
      patterns: [
        { ...scope('punctuation.separator.clause'), match: '[，,]' },
        { ...scope('keyword.control.parallel'), match: '[；;]' },
        { ...scope('punctuation.terminator.sentence'), match: `[${STOPS}]` },
        { ...scope('punctuation.separator.colon'), match: '[：:]' },
      ],
    },
  },
};
