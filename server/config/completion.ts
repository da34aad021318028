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
import { objectIn } from '../../core/json/format.js';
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
import { roleAt } from './animation/mentions.js';
import { animationKeys, animationValues, conditionOffers, fieldIn, wordIn } from './animation/offers.js';
import { type Setting, settingOf } from './animation/setting.js';
import { type Config, configOf } from './config-document.js';
import { fieldMarkdown } from './hover.js';
import { tokenText } from './ledger-hover.js';
import { asJson, escapeSnippet, layOut, type Offer, templateSnippet, valueSnippet } from './offer.js';
import { ParticleFeatures } from './particles/features.js';
import { physicsStart } from './physics-features.js';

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

function textOf({ value, start = '', isTemplate }: Offer, needsValue: boolean, isSnippet: boolean): string {
  if (isTemplate && isSnippet) return needsValue ? templateSnippet(start, value) : templateSnippet(value);
  const write = isTemplate ? layOut : asJson;
  if (!needsValue) return write(value);
  return isSnippet ? `${escapeSnippet(asJson(value))}: ${valueSnippet(start)}` : `${asJson(value)}: ${write(start)}`;
}

function itemOf({ detail, field, about }: Offer, label: string, rank: number): CompletionItem {
  const value = about?.() ?? (field && fieldMarkdown(field));
  const documentation = value ? { kind: MarkupKind.Markdown, value } : undefined;
  return { label, detail, documentation, sortText: `${rank}`.padStart(4, '0') };
}

/** Only the word at the cursor is replaced, and the rest of the condition stays. */
function conditionItems(
  document: LangiumDocument,
  setting: Setting,
  text: string,
  string: Span,
  offset: number,
): CompletionItem[] {
  if (offset === string.end && offset > string.start + 1 && text[offset - 1] === '"') return [];
  const word = wordIn(text, string, offset, setting);
  const range = rangeOf(document, word);
  const offers = conditionOffers(setting, text.slice(string.start + 1, word.start));
  return offers.map((offer, i) => ({
    ...itemOf(offer, String(offer.value), i),
    kind: offer.about ? CompletionItemKind.Variable : CompletionItemKind.Keyword,
    textEdit: { range, newText: asJson(offer.value).slice(1, -1) },
  }));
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
    // A key with no value yet makes the parser skip the member after it, so the rest is read with that key made whole.
    const needsValue = isAtPropertyKey && lacksValue(text, span);
    const whole = applyEdits(text, [replace(span, needsValue ? '"": 0,' : '""')]);
    const setting = settingOf(this.projects, document.uri, config, whole);
    if (setting && !isAtPropertyKey && typed.startsWith('"') && roleAt(setting, path, false)?.kind === 'condition')
      return { isIncomplete: true, items: conditionItems(document, setting, text, span, offset) };
    const offers = isAtPropertyKey
      ? this.keys(document.uri, config, path.slice(0, -1), span, whole, setting)
      : ((setting && animationValues(setting, path, typed)) ?? this.values(document.uri, config, path, typed, whole));
    const comma = needsValue && /^\s*"/.test(text.slice(span.end, span.end + 1000)) ? ',' : '';
    const items = offers.map((offer, i): CompletionItem => {
      const { value, label = typeof value === 'string' ? value : asJson(value), alias, isTemplate } = offer;
      const isSnippet = this.takesSnippets && (needsValue || (!!isTemplate && !isAtPropertyKey));
      const newText = textOf(offer, needsValue, isSnippet) + comma;
      const words = alias === undefined ? label : `${label} ${alias}`;
      return {
        ...itemOf(offer, label, i),
        kind: isTemplate
          ? CompletionItemKind.Snippet
          : isAtPropertyKey
            ? CompletionItemKind.Property
            : CompletionItemKind.Value,
        filterText: offer.unfiltered ? typed : typed.startsWith('"') ? `"${words}"` : words,
        insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
        textEdit: { range: rangeOf(document, span), newText: text[span.start - 1] === ':' ? ` ${newText}` : newText },
      };
    });
    // The lengths near a number change with each digit.
    return { isIncomplete: !isAtPropertyKey, items };
  }

  /** `whole` is the text with the key that is being typed made sound. */
  private keys(uri: URI, config: Config, path: JSONPath, typed: Span, whole: string, setting?: Setting): Offer[] {
    const { root } = setting ?? readJson(whole);
    const taken = new Set<unknown>(membersOf(nodeAt(root, ...path)).keys());
    const fields = Object.entries(objectIn(fieldIn(config.format, root, path) ?? {}).properties ?? {}).filter(
      ([, { title }]) => title,
    );
    const isStates = config.is === 'ledger' && path.length === 3 && path[0] === 'characters' && path[2] === 'states';
    const actor = config.is === 'actor' ? this.projects.actorFileOf(uri, whole) : undefined;
    const offers = isStates
      ? stateOffers(config.ledger, typed, this.clipsAt(uri, config.ledger, path))
      : fields.map(([key, field]): Offer => ({
          value: key,
          detail: field.title,
          alias: config.is === 'particles' ? field.title : undefined,
          field,
          start: (actor && physicsStart(actor, [...path, key])) ?? field.examples?.[0],
        }));
    if (config.is === 'settings' && path.length === 1 && path[0] === 'voices') offers.push(...this.voiceNames(uri));
    if (setting) offers.push(...animationKeys(setting, path, fieldIn(config.format, root, [...path, ''])));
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
    const particles = config.is === 'particles' ? new ParticleFeatures(this.projects, uri, readJson(whole)) : undefined;
    const names = actor ? actorValues(actor, path) : (particles?.offersAt(path) ?? []);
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
    return (fieldIn(config.format, readJson(whole).root, path)?.examples ?? []).map((value) => ({ value }));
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
