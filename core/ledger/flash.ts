// The colour that actors flash in when they are hurt.
import type { Asset, AssetAction } from '../project/catalogue.js';
import { formatColour, parseColour } from '../text/colour.js';
import type { Ledger } from './ledger.js';
import type { VisualSpec } from './visual-spec.js';

const WHITE = '#FFFFFFFF';

function colourInText(text: string): number[] | undefined {
  const plain = text.normalize('NFKC').trim();
  const digits = /^(?:#|0x)?([\da-f]{3,8})$/i.exec(plain)?.[1];
  if (digits) return parseColour(`#${digits.length <= 4 ? digits.replace(/./g, '$&$&') : digits}`);
  const [, ...levels] = /^rgba?\(\s*([\d.]+)[\s,]+([\d.]+)[\s,]+([\d.]+)(?:[\s,/]+([\d.]+))?\s*\)$/i.exec(plain) ?? [];
  const [red, green, blue, alpha = 1] = levels.filter(Boolean).map(Number);
  return blue === undefined ? undefined : [red ?? 0, green ?? 0, blue, alpha * 255];
}

/** Design tools write a colour as hex or rgb(), as three or four levels, or in an object beside its description. */
export function colourOfToken(value: unknown): string | undefined {
  if (typeof value === 'string') {
    const levels = colourInText(value);
    return levels?.every(Number.isFinite) ? formatColour(levels) : undefined;
  }
  if (Array.isArray(value)) {
    if (![3, 4].includes(value.length) || !value.every((level) => typeof level === 'number')) return undefined;
    const [red = 0, green = 0, blue = 0, alpha = 1] = value;
    const unit = Math.max(red, green, blue) <= 1 ? 255 : 1;
    return formatColour([red * unit, green * unit, blue * unit, alpha <= 1 ? alpha * 255 : alpha]);
  }
  if (typeof value !== 'object' || value === null) return undefined;
  const inner = ['$value', 'value', 'hex', 'color', 'colour', 'rgba', 'rgb'].map((key): unknown =>
    Reflect.get(value, key),
  );
  return inner.map(colourOfToken).find(Boolean);
}

/** A token that gives no colour flashes white, so that the hit still shows. */
export function flashColourOf({ hitFlashToken }: Ledger, spec: VisualSpec | undefined): string | undefined {
  return hitFlashToken === undefined ? undefined : (colourOfToken(spec?.tokens?.get(hitFlashToken)) ?? WHITE);
}

const isHurt = ({ name }: AssetAction): boolean => name.toLowerCase() === 'hurt';

/** Marks `hurt`, under each name that it has. */
export function withFlash(asset: Asset, flashColour: string | undefined): Asset {
  const hurts = asset.actions.filter(isHurt);
  if (flashColour === undefined || hurts.length === 0) return asset;
  const flashes = (action: AssetAction): boolean =>
    isHurt(action) || hurts.some(({ clip }) => clip !== undefined && clip === action.clip);
  return {
    ...asset,
    flashColour,
    actions: asset.actions.map((one) => (flashes(one) ? { ...one, flashes: true } : one)),
  };
}
