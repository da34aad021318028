import { objectIn, type Field } from '../../core/json/format.js';
import { code, plain, table } from './markdown.js';

const TYPE_KEY = 'type';

/** A row for each key, and under it those of its own keys, by their paths. */
function rowsOf(field: Field, isOpened: (field: Field) => boolean, path = ''): string[][] {
  const { properties, required = [], items, additionalProperties } = objectIn(field);
  if (items) return rowsOf(items, isOpened, `${path}[]`);
  if (!properties) return additionalProperties ? rowsOf(additionalProperties, isOpened, `${path}.名字`) : [];
  return Object.entries(properties)
    .filter(([key, { title }]) => key !== TYPE_KEY && title)
    .flatMap(([key, own]) => {
      const name = path ? `${path}.${key}` : key;
      const meaning = `${own.title ?? ''}。${own.description ?? ''}`;
      const row = [code(name) + (required.includes(key) ? '（必填）' : ''), plain(meaning), plain(own.wanted ?? '')];
      return isOpened(own) ? [row, ...rowsOf(own, isOpened, name)] : [row];
    });
}

const always = (): boolean => true;

/** A key that is not opened has its row, but none for its own keys. */
export function keysOf(
  field: Field,
  isWanted: (key: string) => boolean = always,
  isOpened: (field: Field) => boolean = always,
): string {
  const properties = Object.fromEntries(Object.entries(field.properties ?? {}).filter(([key]) => isWanted(key)));
  return table(['键', '意思', '写什么'], rowsOf({ ...field, properties }, isOpened));
}
