// Which names a script can reach.
import { numberIn } from '../text/spelling.js';
import { PROPERTY_NAMES } from '../vocabulary/properties.js';

export function faultOfName(name: string): string | undefined {
  if (name === '' || /[【】\r\n]/.test(name)) return '这样的名字写不进【】里';
  return numberIn(name) === undefined ? undefined : '剧本会把它当成一个数';
}

export function faultOfPartName(name: string): string | undefined {
  return faultOfName(name) ?? (PROPERTY_NAMES.find(name) && `剧本会把【${name}】当成属性`);
}

export function freeName(stem: string, taken: ReadonlyMap<string, unknown>): string {
  let count = 2;
  while (taken.has(`${stem}${count}`)) count++;
  return `${stem}${count}`;
}
