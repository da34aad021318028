import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as config from '../../../core/diagnostics/config.js';
import { readJson } from '../../../core/json/json-file.js';
import { isLedger, readLedger } from '../../../core/ledger/ledger.js';
import { lintLedger } from '../../../core/ledger/lint.js';
import { readVisualSpec } from '../../../core/ledger/visual-spec.js';
import { applyEdits } from '../../../core/text/span.js';

const SPEC = '{ "tokens": { "ember": "#FF5A36", "frost": "#BEE3F8" } }';

const lint = (text: string, spec?: string) =>
  lintLedger(readLedger(readJson(text)), { rates: [], spec: spec === undefined ? undefined : readVisualSpec(spec) });

const found = (text: string, spec?: string) =>
  lint(text, spec).map(({ code, start, end }) => [code, text.slice(start, end)]);

const ledger = (states: string, top = '') =>
  `{\n  "designFps": 30,${top}\n  "requiredStates": ["idle"],\n  "characters": [\n    { "id": "fox", "states": { ${states} } }\n  ]\n}`;

const SOUND = ledger('"idle": 500');
const flash = (token: string) => ledger('"idle": 500', `\n  "specRef": "look.json",\n  "hitFlashToken": "${token}",`);

describe('one mistake gives one problem, and its first fix mends it', () => {
  it.each([
    ['a missing state', ledger('"jump": 500'), 'missing-state', '"fox"', ledger('"jump": 500, "idle": 1000')],
    ['a misspelt state', ledger('"idel": 500'), 'missing-state', '"fox"', SOUND],
    ['a residual', ledger('"idle": 333'), 'off-grid', '333', ledger('"idle": 334')],
    [
      'a blend off the grid',
      ledger('"idle": 500', '"blendMs": 90,'),
      'off-grid',
      '90',
      ledger('"idle": 500', '"blendMs": 100,'),
    ],
    ['under a frame', ledger('"idle": 33'), 'under-one-frame', '33', ledger('"idle": 34')],
    ['a fraction', ledger('"idle": 499.9'), 'bad-duration', '499.9', SOUND],
    ['seconds', ledger('"idle": 0.5'), 'bad-duration', '0.5', SOUND],
    ['a quoted number', ledger('"idle": "500ms"'), 'bad-duration', '"500ms"', SOUND],
    ['frames in Chinese', ledger('"idle": "１２帧"'), 'bad-duration', '"１２帧"', ledger('"idle": "12f"')],
    ['a quoted rate', SOUND.replace('30', '"30"'), 'wrong-value', '"30"', SOUND],
    ['a misspelt key', SOUND.replace('designFps', 'designFPS'), 'missing-key', '"designFPS"', SOUND],
    ['a Chinese colon', ledger('"idle"： 500'), 'json-punctuation', '：', SOUND],
    ['Chinese quotes and digits', ledger('“idle”： ５００'), 'json-punctuation', '“idle”', SOUND],
    ['a missing comma', SOUND.replace('30,', '30'), 'json-syntax', '0', SOUND],
    ['a bare key', ledger('idle: 500'), 'json-syntax', 'idle', SOUND],
    ['a token', flash('embr'), 'unknown-token', '"embr"', flash('ember')],
  ])('%s', (_name, text, code, place, mended) => {
    expect(found(text, SPEC)).toEqual([[code, place]]);
    expect(applyEdits(text, lint(text, SPEC)[0]!.fixes[0]!.edits)).toBe(mended);
    expect(found(mended, SPEC)).toEqual([]);
  });
});

describe('a ledger', () => {
  it.each(['0', '-400', '"0f"', 'null', 'true', '[400]', '1e999'])('refuses the duration %s', (typed) => {
    expect(found(ledger(`"idle": ${typed}`))).toEqual([['bad-duration', typed]]);
  });

  it.each(['350', '5e2', '500.0', '"1f"'])('accepts the duration %s', (typed) => {
    expect(found(ledger(`"idle": ${typed}`))).toEqual([]);
  });

  it('takes a BOM, comments, trailing commas and keys of other tools', () => {
    expect(
      found(`\uFEFF// 小狐狸：“帧账”\r\n${ledger('"idle": 500, /* ， */', '"exporter": { "v": "“3”" },')}`),
    ).toEqual([]);
  });

  it('takes names that objects have of their own', () => {
    const text = ledger('"__proto__": 333').replace('["idle"]', '["__proto__", "constructor"]');
    expect(found(text).map(([code]) => code)).toEqual(['missing-state', 'off-grid']);
  });

  it('adds a state on a line of its own where states have theirs', () => {
    const text = ledger('\r\n      "jump": 500, // 跳\r\n');
    expect(applyEdits(text, lint(text)[0]!.fixes[0]!.edits)).toContain('"jump": 500,\r\n      "idle": 1000,');
  });

  it('judges only the later of a repeated key', () => {
    expect(found(ledger('"idle": 1.5, "idle": 500'))).toEqual([['repeated-key', '"idle"']]);
  });

  it('counts no frames without a frame rate', () => {
    expect(found(ledger('"idle": 333').replace('30', '29.97'))).toEqual([['wrong-value', '29.97']]);
  });

  it('keeps what is above a syntax error, and guesses nothing below it', () => {
    const text = ledger('"idle" 500', '\n  "blendMs": 90,');
    expect(found(text).map(([code]) => code)).toEqual(['off-grid', 'json-syntax']);
  });

  it('blames the spec, not the token, when the spec is missing or broken', () => {
    expect(found(flash('ember'))).toEqual([['bad-reference', '"look.json"']]);
    expect(lint(flash('ember'), '{\n"tokens" }')[0]?.message).toContain('第 2 行');
  });

  it('places and words its problems after any slip of the hand', () => {
    const text = flash('ember');
    const slip = fc.tuple(
      fc.nat(text.length),
      fc.nat(3),
      fc.constantFrom('', '"', '{', ']', ',', ':', '，', '\\', '/*'),
    );
    fc.assert(
      fc.property(slip, ([at, cut, typed]) => {
        const slipped = text.slice(0, at) + typed + text.slice(at + cut);
        for (const { start, end, message } of lint(slipped, SPEC)) {
          expect(0 <= start && start <= end && end <= slipped.length).toBe(true);
          expect(message).not.toMatch(/undefined|NaN/);
        }
      }),
      { seed: 7, numRuns: 1000 },
    );
  });

  it.each([
    [`\`\`\`json\n${SOUND}\n\`\`\``, 'Markdown'],
    [ledger('"idle": NaN'), '没有 NaN'],
    [ledger('"idle": 500ms'), '「ms」'],
  ])('names the cause of a syntax error %#', (text, words) => {
    expect(lint(text).map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  });

  it('reports brackets too deep to read', () => {
    expect(found(ledger(`"idle": ${'['.repeat(100_000)}`))).toEqual([['json-syntax', '{']]);
  });
});

it.each([
  ['{ "requiredStates": [] }', true],
  ['{ “designFps”：30 }', true],
  ['{ designFps: 30 }', true],
  ['"designFps": 30 }', true],
  ['{ "tool": { "designFps": 30 } }', false],
  ['{ "tool": { "designFps": 30 }', false],
  ['[{ "designFps": 30 }]', false],
  ['{ "designFps": 30, "blendFrames": 3, "alignment": [] }', false],
])('%s is a ledger: %s', (text, expected) => {
  expect(isLedger(readJson(text))).toBe(expected);
});

it.each(Object.values(config).filter(({ example }) => example))(
  'the example of $code shows it',
  ({ code, example }) => {
    expect(lint(example!.wrong).map((problem) => problem.code)).toEqual([code]);
    expect(lint(example!.right)).toEqual([]);
  },
);
