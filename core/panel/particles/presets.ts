// What the gallery of presets asks of the extension.

/** Each one's folder, and its name in English. */
export const SHIPPED_PRESETS: Readonly<Record<string, string>> = {
  火焰: 'Fire',
  烟雾: 'Smoke',
  飘雪: 'Snow',
  火花: 'Sparks',
  烟花: 'Fireworks',
  魔法拖尾: 'Magic trail',
};

/** Where a project keeps its own. It is outside 素材, as a preset is no actor. */
export const OWN_PRESETS_FOLDER = '粒子预设';

export interface Preset {
  readonly name: string;
  readonly isOwn: boolean;
  /** An address that the panel can load. */
  readonly picture?: string;
}

export type PresetRequest =
  | { readonly kind: 'list' }
  /** Copies a preset's images beside the document. */
  | { readonly kind: 'take'; readonly preset: Preset }
  | { readonly kind: 'save'; readonly name: string; readonly text: string };

export interface PresetAnswers {
  readonly list: readonly Preset[];
  /** The preset's text, which names the copies. */
  readonly take: string;
  readonly save: 'saved' | 'taken';
}

const LONGEST_NAME = 40;

/** Whether a folder can have this name on every system. */
export const isPresetName = (name: string): boolean =>
  name.length > 0 &&
  name.length <= LONGEST_NAME &&
  !/[\\/:*?"<>|\p{Cc}]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu.test(name);
