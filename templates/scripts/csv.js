// What a table shows, as a file that the reader's spreadsheet opens.
import { language } from "./language.js";

/** @import { Excerpt } from "./picture.js" */

/** Without it, Excel does not take a file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * A text that starts like a formula gets an apostrophe, so that a spreadsheet does not run it.
 * @param {string} text
 */
function csvField(text) {
  const plain = text.replace(/^−/, "-");
  const isFormula = /^\s*[=+\-@]/.test(plain) && !/^[+-][\d.,]+$/.test(plain);
  const safe = isFormula ? `'${plain}` : plain;
  const needsQuotes = /[",;\n]/.test(language().point === "," ? safe.replaceAll(",", "") : safe);
  return needsQuotes ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/**
 * Margins and fractions get columns of their own, so that the figures stay numbers. A fraction stands in brackets, since
 * 5/12 would be read as a date.
 * @param {Excerpt["cells"]} cells
 */
export function csvOf([header, ...rows]) {
  const lines = [header.map(({ text }) => text), ...rows.map((row) => row.map(({ text, figure }) => figure ?? text))];
  const addColumns = (/** @type {string} */ sign, /** @type {(cell: Excerpt["cells"][0][0]) => string | undefined} */ textOfCell) => {
    if (!rows.some((row) => row.some(textOfCell))) return;
    lines[0].push(...header.slice(1).map(({ text }) => `${text} ${sign}`));
    rows.forEach((row, at) => lines[at + 1].push(...row.slice(1).map((cell) => textOfCell(cell) ?? "")));
  };
  addColumns("±", ({ margin }) => margin?.replace("±", ""));
  addColumns("=", ({ fraction }) => fraction && `(${fraction})`);
  // Where decimals follow a comma, spreadsheets expect semicolons between the cells.
  const delimiter = language().point === "," ? ";" : ",";
  return BYTE_ORDER_MARK + lines.map((line) => `${line.map(csvField).join(delimiter)}\r\n`).join("");
}
