// What writers put for a value when they do not know how the language spells it.

const TRUE = /^(真|对|开|有|要|好|打开|开启|显示|可见|是的|事|市|时|式|true|yes|on|y|1)$/i;
const FALSE = /^(假|错|关|无|不|不是|不要|没有|关闭|隐藏|不可见|false|no|off|n|0)$/i;

export function truthMeant(word: string): boolean | undefined {
  return TRUE.test(word) ? true : FALSE.test(word) ? false : undefined;
}

// prettier-ignore
const COLOURS: readonly (readonly [RegExp, string])[] = [
  [/^(红|red)$/, 'FF0000'], [/^(橙|橘|orange)$/, 'FFA500'], [/^(黄|yellow)$/, 'FFFF00'], [/^(绿|green)$/, '00C000'],
  [/^(青|cyan)$/, '00FFFF'], [/^(蓝|blue)$/, '0000FF'], [/^(紫|purple)$/, '800080'], [/^(粉|粉红|pink)$/, 'FFC0CB'],
  [/^(棕|褐|brown)$/, '8B4513'], [/^(金|gold)$/, 'FFD700'], [/^(灰|gr[ae]y)$/, '808080'], [/^(黑|black)$/, '000000'],
  [/^(白|white)$/, 'FFFFFF'], [/^(透明|transparent)$/, '00000000'],
];

/** The colour meant by a name, by digits with no #, or by CSS's short form. */
export function colourMeant(word: string): string | undefined {
  const plain = word.normalize('NFKC').trim().toLowerCase().replace(/色$/, '');
  const short = /^#([\da-f]{3,4})$/.exec(plain)?.[1]?.replace(/./g, '$&$&');
  const digits =
    short ??
    /^(?:0x)?([\da-f]{6}(?:[\da-f]{2})?)$/.exec(plain)?.[1] ??
    COLOURS.find(([names]) => names.test(plain))?.[1];
  return digits && `#${digits.toUpperCase().padEnd(8, 'F')}`;
}
