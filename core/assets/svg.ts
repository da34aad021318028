// What an SVG's text says, without drawing it.
import { imageSize } from 'image-size';
import { type Probe, unusable } from './shelf.js';

const SKIPPED = /<!--[\s\S]*?(?:-->|$)|<\?(?!xml-stylesheet)[\s\S]*?(?:\?>|$)/g;
const TAG = /<(\/?)([\p{L}_][^\s/<>]*)((?:[^<>"']+(?=[<>"'])|"[^"<]*"|'[^'<]*')*)>/gu;
const CDATA = /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)/g;
const IN_STYLE = /(?:url\(|@import\s+(?!url\())\s*(?:["']|&quot;|&apos;)?\s*([^\s"')]{1,80})/gi;
const IN_PROLOGUE =
  /<!ENTITY\s[^>"']*\b(?:SYSTEM|PUBLIC)\s*["']([^"']*)|<\?xml-stylesheet[^>]*href\s*=\s*["']([^"']*)/g;

const isInside = (target: string): boolean => /^\s*(#|data:|$)/i.test(target);

/** The first thing that it would fetch. A link that is only clicked fetches nothing. */
function outsideReference(text: string, tags: readonly RegExpExecArray[]): string | undefined {
  const targets = [
    ...tags.flatMap(({ 2: name, 3: attributes = '' }) =>
      name === 'a' ? [] : [...attributes.matchAll(/[\s:](?:href|src)\s*=\s*["']([^"']{0,80})/g)].map((m) => m[1]),
    ),
    ...[...text.matchAll(IN_STYLE)].map((match) => match[1]),
    ...[...text.matchAll(IN_PROLOGUE)].map((match) => match[1] ?? match[2]),
  ];
  return targets.find((target) => target !== undefined && !isInside(target));
}

function isBalanced(tags: readonly RegExpExecArray[]): boolean {
  const open: (string | undefined)[] = [];
  for (const { 1: closes, 2: name, 3: attributes = '' } of tags) {
    if (closes && open.pop() !== name) return false;
    if (!closes && !attributes.endsWith('/')) open.push(name);
  }
  return open.length === 0;
}

/** The library reads only the plainest spelling of the root's attributes. */
function sizeIn(attributes: string): Probe {
  const plain = ['width', 'height', 'viewBox'].flatMap((name) => {
    const value = new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(attributes)?.[1];
    return value === undefined ? [] : [`${name}="${value.trim().replace(/[\s,]+/g, ' ')}"`];
  });
  const none = unusable('看不出它有多大，<svg> 上要有 width 和 height，或者 viewBox');
  try {
    const { width, height } = imageSize(Uint8Array.from(`<svg ${plain.join(' ')}>`, (letter) => letter.charCodeAt(0)));
    return width > 0 && height > 0 ? { is: 'still', width, height } : none;
  } catch {
    return none;
  }
}

/** Undefined if the text is no SVG at all. */
export function probeSvg(whole: string): Probe | undefined {
  const text = whole.replace(SKIPPED, '');
  if (!/^\s*</.test(text) || !/<svg[\s>]/.test(text)) return undefined;
  const tags = [...text.replace(CDATA, '').matchAll(TAG)];
  if (tags[0] && tags[0][2] !== 'svg') return undefined;
  if (!tags[0] || !isBalanced(tags)) return unusable('它的标签没有成对合上，可能没有保存完整');
  const outside = outsideReference(text, tags);
  if (outside !== undefined) return unusable(`它引用了别处的「${outside}」，请在导出时把图片和字体嵌入 SVG`);
  return sizeIn(tags[0][3] ?? '');
}
