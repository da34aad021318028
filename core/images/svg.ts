// Makes an SVG look the same in both hosts.
import { decodeText } from '../text/decode.js';
import { FONT } from './formats.js';

/** Comments and quoted values may hold anything, so they are passed over whole. */
const COMMENT_OR_ROOT = /<!--[^]*?-->|<((?:[\w.-]+:)?)svg(?=[\s/>])((?:"[^"]*"|'[^']*'|[^>"'])*)>/g;
const NAMESPACES = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };

const attribute = (name: string): RegExp => new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)["']`);

/** Where a size is missing or relative, each host would guess another. */
function sized(attributes: string): string {
  const valueOf = (name: string): string => attribute(name).exec(attributes)?.[1]?.trim() ?? '';
  const [, , across = 0, down = 0] = valueOf('viewBox')
    .split(/[\s,]+/)
    .map(Number);
  const isFixed = (name: string): boolean => /^[\d.]+[a-z]*$/i.test(valueOf(name));
  if ((isFixed('width') && isFixed('height')) || !(across > 0 && down > 0)) return attributes;
  return ` width="${across}" height="${down}"${attributes.replace(attribute('width'), '').replace(attribute('height'), '')}`;
}

export const svgHasText = (bytes: Uint8Array): boolean => /<([\w.-]+:)?text[\s>]/.test(decodeText(bytes));

/**
 * The file with a definite size and its text set in the bundled font, to be encoded as UTF-8.
 * A browser lets an image use only fonts that it carries, so there `fontUrl` is a data URL.
 */
export function preparedSvg(bytes: Uint8Array, fontUrl?: string): string {
  const text = decodeText(bytes).replace(/^\s*<\?xml[^>]*>/, '');
  for (const { 0: tag, 1: prefix, 2: written, index } of text.matchAll(COMMENT_OR_ROOT)) {
    if (prefix === undefined || written === undefined) continue;
    const missing = Object.entries(NAMESPACES).filter(([name]) => !attribute(name).test(written));
    const root = `<${prefix}svg${missing.map(([name, uri]) => ` ${name}="${uri}"`).join('')}${sized(written)}>`;
    const face = fontUrl
      ? `@font-face{font-family:"${FONT.family}";font-weight:${FONT.weight};src:url(${fontUrl})}`
      : '';
    const style = `<style>${face}text,tspan,textPath{font-family:"${FONT.family}",sans-serif !important}</style>`;
    return text.slice(0, index) + root + (tag.endsWith('/>') ? '' : style) + text.slice(index + tag.length);
  }
  throw new Error('no <svg> element');
}
