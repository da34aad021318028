import { getLocation, type JSONPath } from 'jsonc-parser';
import type { LangiumDocument, URI } from 'langium';
import type { CompletionProvider } from 'langium/lsp';
import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  type CompletionParams,
  InsertTextFormat,
  MarkupKind,
} from 'vscode-languageserver';
import { type Field, objectIn } from '../../core/json/format.js';
import { readJson } from '../../core/json/json-file.js';
import { itemsOf, membersOf, nodeAt, spanOf } from '../../core/json/tree.js';
import type { RealLength } from '../../core/ledger/clips.js';
import { durationOfFrames } from '../../core/ledger/frames.js';
import { type Ledger, type Length, likelyDuration } from '../../core/ledger/ledger.js';
import { DEFAULT_VOICE } from '../../core/speech/voices.js';
import { applyEdits, replace, type Span } from '../../core/text/span.js';
import type { SharedServices } from '../module.js';
import { rangeOf } from '../ranges.js';
import type { Projects } from '../workspace/projects.js';
import { actorKeys, actorValues } from './actor-features.js';
import { type Config, configOf } from './config-document.js';
import { fieldMarkdown } from './hover.js';
import { tokenText } from './ledger-hover.js';

/** A key or a value that fits the place. */
interface Offer {
  readonly value: unknown;
  readonly detail?: string;
  readonly field?: Field;
  /** For a key: the value that it starts with. */
  readonly start?: unknown;
  /** Set where it should stay in the list whatever is typed. */
  readonly unfiltered?: boolean;
}

const asJson = (value: unknown): string =>
  Array.isArray(value) ? `[${value.map(asJson).join(', ')}]` : JSON.stringify(value);

const escapeSnippet = (text: string): string => text.replace(/[$}\\]/g, '\\$&');

function valueSnippet(value: unknown): string {
  const json = asJson(value);
  return /^(""|\[\]|\{\})$/.test(json) ? `${json.charAt(0)}$1${json.charAt(1)}` : `\${1:${escapeSnippet(json)}}`;
}

/** The key or value that is being typed. An unclosed string ends at the cursor, not at the end of its line. */
function typedAt(text: string, offset: number, token: Span | undefined): Span {
  if (token && token.start < offset && offset <= token.end && text[token.start] === '"') {
    const isClosed = /^"(\\.|[^"\\])*"$/.test(text.slice(token.start, token.end));
    return { start: token.start, end: isClosed ? token.end : offset };
  }
  const before = /[\p{L}\d_.]*$/u.exec(text.slice(Math.max(0, offset - 100), offset))?.[0] ?? '';
  const after = /^[\p{L}\d_.]*/u.exec(text.slice(offset, offset + 100))?.[0] ?? '';
  return { start: offset - before.length, end: offset + after.length };
}

const lacksValue = (text: string, key: Span): boolean => !text.slice(key.end).trimStart().startsWith(':');

const statesIn = ({ characters }: Ledger): Length[] => characters.flatMap(({ states }) => [...states.values()]);

/** `clips` are the character's, by their names. */
function stateOffers(ledger: Ledger, typed: Span, clips: ReadonlyMap<string, RealLength>): Offer[] {
  const elsewhere = statesIn(ledger).filter(({ key }) => key.offset !== typed.start);
  return [...new Set([...ledger.requiredStates, ...elsewhere.map(({ name }) => name), ...clips.keys()])].map(
    (state) => {
      const clip = clips.get(state);
      const other = clip ? `动画，${clip.frames} 帧` : '别的角色有的状态';
      return {
        value: state,
        detail: ledger.requiredStates.includes(state) ? '还缺的必需状态' : other,
        start: clip && ledger.fps ? durationOfFrames(clip.wholeFrames, ledger.fps) : likelyDuration(ledger, state),
      };
    },
  );
}

/** Lengths on the frame grid: the clip's, those on both sides of what is typed, then a run of usual ones. */
function durationOffers(fps: number, typed: string, isBlend: boolean, clip?: RealLength): Offer[] {
  const usual = (isBlend ? [0, 0.1, 0.2, 0.3] : [0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.5, 2]).map((s) =>
    Math.round(s * fps),
  );
  const amount = Number(/^"?(\d{1,9})/.exec(typed)?.[1] ?? NaN);
  const inFrames = typed.startsWith('"');
  const below = Math.floor((amount * fps) / 1000);
  const near = inFrames ? [amount] : below > 0 ? [below, below + 1] : [];
  return [...new Set([...(clip ? [clip.wholeFrames] : []), ...near, ...usual])]
    .filter((frames) => frames >= (isBlend ? 0 : 1))
    .map((frames) => {
      const ms = durationOfFrames(frames, fps);
      const note = frames === clip?.wholeFrames ? '，动画的实际长度' : '';
      return inFrames
        ? { value: `${frames}f`, detail: `${ms} 毫秒${note}` }
        : { value: ms, detail: `${frames} 帧${note}`, unfiltered: near.includes(frames) };
    });
}

export class ConfigCompletionProvider implements CompletionProvider {
  readonly completionOptions = { triggerCharacters: ['"', ':'] };

  private readonly projects: Projects;
  private takesSnippets = false;

  constructor({ workspace, lsp }: SharedServices) {
    this.projects = workspace.Projects;
    lsp.LanguageServer.onInitialize(({ capabilities }) => {
      this.takesSnippets = capabilities.textDocument?.completion?.completionItem?.snippetSupport ?? false;
    });
  }

  getCompletion(document: LangiumDocument, { position, context }: CompletionParams): CompletionList | undefined {
    // A server has one list of trigger characters, so those of scripts arrive here too.
    const trigger = context?.triggerCharacter;
    if (trigger && !this.completionOptions.triggerCharacters.includes(trigger)) return undefined;
    const config = configOf(document);
    if (!config) return undefined;
    const { text } = config.file;
    const offset = document.textDocument.offsetAt(position);
    if (isInComment(text, offset)) return undefined;
    const { path, isAtPropertyKey, previousNode } = getLocation(text, offset);
    const span = typedAt(text, offset, previousNode && spanOf(previousNode));
    const typed = text.slice(span.start, offset);
    const offers = isAtPropertyKey
      ? this.keys(document.uri, config, path.slice(0, -1), span)
      : this.values(document.uri, config, path, typed, applyEdits(text, [replace(span, '""')]));
    const rest = text.slice(span.end, span.end + 1000);
    const needsValue = isAtPropertyKey && lacksValue(text, span);
    const comma = needsValue && /^\s*"/.test(rest) ? ',' : '';
    const isSnippet = needsValue && this.takesSnippets;
    const items = offers.map(({ value, detail, field, start = '', unfiltered }, i): CompletionItem => {
      const json = asJson(value);
      const label = typeof value === 'string' ? value : json;
      const member = isSnippet ? `${escapeSnippet(json)}: ${valueSnippet(start)}` : `${json}: ${asJson(start)}`;
      const newText = needsValue ? member + comma : json;
      return {
        label,
        kind: isAtPropertyKey ? CompletionItemKind.Property : CompletionItemKind.Value,
        detail,
        documentation: field && { kind: MarkupKind.Markdown, value: fieldMarkdown(field) },
        sortText: `${i}`.padStart(4, '0'),
        filterText: unfiltered ? typed : typed.startsWith('"') ? `"${label}"` : label,
        insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
        textEdit: { range: rangeOf(document, span), newText: text[span.start - 1] === ':' ? ` ${newText}` : newText },
      };
    });
    // The lengths near a number change with each digit.
    return { isIncomplete: !isAtPropertyKey, items };
  }

  private keys(uri: URI, config: Config, path: JSONPath, typed: Span): Offer[] {
    // A key with no value yet makes the parser skip the member after it, so the others are read with that key made whole.
    const { text } = config.file;
    const whole = applyEdits(text, [replace(typed, lacksValue(text, typed) ? '"": 0,' : '""')]);
    const taken = new Set<unknown>(membersOf(nodeAt(readJson(whole).root, ...path)).keys());
    const fields = Object.entries(objectIn(config.format.fieldAt(path) ?? {}).properties ?? {}).filter(
      ([, { title }]) => title,
    );
    const isStates = config.is === 'ledger' && path.length === 3 && path[0] === 'characters' && path[2] === 'states';
    const offers = isStates
      ? stateOffers(config.ledger, typed, this.clipsAt(uri, config.ledger, path))
      : fields.map(([key, field]): Offer => ({ value: key, detail: field.title, field, start: field.examples?.[0] }));
    const actor = config.is === 'actor' ? this.projects.actorFileOf(uri, whole) : undefined;
    if (config.is === 'settings' && path.length === 1 && path[0] === 'voices') offers.push(...this.voiceNames(uri));
    return [...offers, ...(actor ? actorKeys(actor, path) : [])].filter(({ value }) => !taken.has(value));
  }

  /** The clips of the character that a path leads into. */
  private clipsAt(uri: URI, ledger: Ledger, path: JSONPath): Map<string, RealLength> {
    const node = nodeAt(ledger.file.root, ...path.slice(0, 2));
    const character = ledger.characters.find((one) => one.node === node);
    return character ? this.projects.realLengthsOf(uri, ledger).allOf(character) : new Map<string, RealLength>();
  }

  private voiceNames(uri: URI): Offer[] {
    const used = this.projects
      .of(uri)
      .catalogue.assets.flatMap(({ name, voice }) => (voice === undefined ? [] : [[voice, `${name}的声线`] as const]));
    const names = new Map([[DEFAULT_VOICE, '没有列出的声线都用它'], ...used]);
    return [...names].map(([value, detail]) => ({ value, detail, start: {} }));
  }

  /** `whole` is the text with the value that is being typed made sound. */
  private values(uri: URI, config: Config, path: JSONPath, typed: string, whole: string): Offer[] {
    const [key, , member] = path;
    if (config.is === 'settings' && key === 'animation') {
      return this.projects.of(uri).ledgers.map((file) => ({ value: file.path, detail: '动画配置' }));
    }
    const actor = config.is === 'actor' ? this.projects.actorFileOf(uri, whole) : undefined;
    const names = actor ? actorValues(actor, path) : [];
    if (names.length > 0) return names;
    if (config.is === 'ledger') {
      const { ledger } = config;
      if (key === 'hitFlashToken') {
        const tokens = this.projects.specOf(uri, ledger)?.tokens ?? [];
        return [...tokens].map(([name, value]) => ({ value: name, detail: tokenText(value) }));
      }
      if (key === 'requiredStates' && path.length === 2) {
        const others = itemsOf(nodeAt(ledger.file.root, key)).filter((_, i) => i !== path[1] || !typed.startsWith('"'));
        const names = new Set([...statesIn(ledger).map(({ name }) => name), 'idle', 'walk', 'run', 'hurt', 'die']);
        return [...names].filter((name) => !others.some(({ value }) => value === name)).map((value) => ({ value }));
      }
      if (key === 'blendMs' || (key === 'characters' && member === 'states' && path.length === 4)) {
        const clip = this.clipsAt(uri, ledger, path).get(String(path[3]));
        return ledger.fps === undefined ? [] : durationOffers(ledger.fps, typed, key === 'blendMs', clip);
      }
    }
    return (config.format.fieldAt(path)?.examples ?? []).map((value) => ({ value }));
  }
}

function isInComment(text: string, offset: number): boolean {
  for (const { 0: piece, index } of text
    .slice(0, offset)
    .matchAll(/"(?:\\.|[^"\\\r\n])*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g)) {
    if (index + piece.length === offset)
      return piece.startsWith('//') || (piece.startsWith('/*') && !piece.endsWith('*/'));
  }
  return false;
}
