// Writes a table as CSV that Excel opens with every text as it was written.

const FORMULA = /^[\t\r\n]|^\s*[=+\-@]/;
const CONSTANT = /^(true|false|#[a-z/0]+[!?]?)$/i;
const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?';
/** All that may stand beside digits in a number, a sum of money, a date or a time. */
const AROUND_DIGITS = new RegExp(`${MONTH}|[ap]m?|e|[上下]午|[年月日时分秒\\s.,:/%()+\\-\\p{Sc}]`, 'giu');
/** A Chinese Excel reads these as dates and times too. */
const IN_HAN_NUMERALS = /^([上下]午)?([〇○零一二三四五六七八九十]+[年月日时分秒]){2,}$/;

function wouldBeConverted(text: string): boolean {
  // Excel takes full-width signs and digits for the plain ones.
  const plain = text.normalize('NFKC');
  const trimmed = plain.trim();
  return (
    FORMULA.test(plain) ||
    CONSTANT.test(trimmed) ||
    IN_HAN_NUMERALS.test(trimmed) ||
    /^\d+$/.test(trimmed.replace(AROUND_DIGITS, ''))
  );
}

function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  // Quoting does not stop Excel from converting a cell; an apostrophe in front does.
  const text = wouldBeConverted(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Without the BOM, Excel would read Chinese in the system's code page. */
export const csvOf = (rows: readonly (readonly (string | number)[])[]): string =>
  `\uFEFF${rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
