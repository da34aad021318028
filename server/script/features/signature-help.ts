import type { LangiumCoreServices, LangiumDocument } from 'langium';
import type { SignatureHelpProvider } from 'langium/lsp';
import type {
  ParameterInformation,
  SignatureHelp,
  SignatureHelpOptions,
  SignatureHelpParams,
  SignatureInformation,
} from 'vscode-languageserver';
import { OPENERS } from '../../../core/syntax/scanners.js';
import { type Slot, type SlotType, slotsOf, syntaxOf } from '../../../core/vocabulary/commands.js';
import { type Property, VALUE_TYPES } from '../../../core/vocabulary/properties.js';
import { TWEEN_NAMES } from '../../../core/vocabulary/tweens.js';
import { liveScriptOf } from '../live-script.js';
import { lineIndexAt } from './places/lines.js';
import { type Call, callsAt } from './signature-help/calls.js';

const SLOT_HELP: Readonly<Record<SlotType, string>> = {
  actors: '一个或几个演员，也可以是标签。',
  actor: '一个演员。',
  property: '谁的哪个属性，如【橘猫】的【位置】。',
  value: '一个值，也可以是别的演员的属性。',
  item: '从 1 开始的序号，或者列表里的一个演员。',
  number: '一个数字。',
  seconds: '秒数，可以带小数，如【0.5】。',
  count: '一个整数。',
  'new-name': '起一个新名字。',
  shot: '剧本里的一个分镜。',
  action: '剧本里写的动作，或者演员自带的动作。',
  code: '剧本里的一段动画代码。',
  loop: '一个起了名字的异步循环。',
  tag: '标签的名字。',
  tween: `${TWEEN_NAMES.names.join('、')}。`,
  template: '内置模板、素材或另一个演员。',
  form: '这个演员的一种形态。',
};

function parameterOf({ label, type, subject, optional }: Slot, property?: Property): ParameterInformation {
  const help =
    type === 'value' && property
      ? `${property.name}是${VALUE_TYPES[property.type].name}，如${property.sample}。${property.help}`
      : SLOT_HELP[type];
  const omission = subject ? '和前一个分句相同时可以不写。' : optional ? '可以不写。' : '';
  return { label: `【${label}】`, documentation: help + omission };
}

function signatureOf({ command, active, property }: Call): SignatureInformation {
  const text = command.tail === 'text' ? [{ label: '“文字”', documentation: '放在引号里，原样显示。' }] : [];
  return {
    label: syntaxOf(command),
    documentation: command.help,
    parameters: [...slotsOf(command).map((slot) => parameterOf(slot, property)), ...text],
    activeParameter: active,
  };
}

/** Shows how the command under the cursor is written. It reads the cursor's line alone, and needs no build. */
export class ScriptSignatureHelpProvider implements SignatureHelpProvider {
  readonly signatureHelpOptions: SignatureHelpOptions = {
    triggerCharacters: Array.from(OPENERS),
    retriggerCharacters: Array.from('】]，,；;。：'),
  };

  constructor(private readonly services: LangiumCoreServices) {}

  provideSignatureHelp(document: LangiumDocument, { position }: SignatureHelpParams): SignatureHelp | undefined {
    const script = liveScriptOf(this.services, document);
    const offset = document.textDocument.offsetAt(position);
    const line = script.lines[lineIndexAt(script, offset)];
    const calls = line ? callsAt(line.reading.shape, offset - line.offset) : [];
    return calls[0] && { signatures: calls.map(signatureOf), activeSignature: 0, activeParameter: calls[0].active };
  }
}
