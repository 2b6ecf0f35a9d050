// Sorts a table of units by one of its rows or columns, highest first.
import { columnAt, columnHeadings, headerOf, keyOf, rowHeadings, rowOf, tableOf } from "./cells.js";
import { element, every } from "./dom.js";
import { say } from "./language.js";

/** @typedef {import("./address.js").State} State */

const FEWEST_SORTED = 4;

/**
 * Where a row or a column stood in the table as it was built.
 * @param {HTMLTableCellElement} heading
 */
export const placeOf = (heading) => Number(heading.dataset.place ?? (heading.scope === "row" ? rowOf(heading).sectionRowIndex : heading.cellIndex - 1));

/**
 * By the printed figure. `<0.1` lies below 0.1, and an empty cell below all.
 * @param {HTMLElement} cell
 */
function rankOf(cell) {
  const text = cell.firstChild?.textContent?.replace(",", ".") ?? "";
  const nudge = { "<": -1e-9, ">": 1e-9 }[text[0]];
  return text ? parseFloat(text.slice(nudge ? 1 : 0)) + (nudge ?? 0) : -Number.MAX_VALUE;
}

/**
 * @param {HTMLTableCellElement[]} headings
 * @param {((heading: HTMLTableCellElement) => HTMLElement) | undefined} cellOf Without it, they go back to their first order.
 */
function inOrder(headings, cellOf) {
  const ranked = headings.map((heading) => ({ heading, rank: cellOf ? rankOf(cellOf(heading)) : 0 }));
  return ranked.sort((a, b) => b.rank - a.rank || placeOf(a.heading) - placeOf(b.heading)).map(({ heading }) => heading);
}

/** @param {HTMLElement} figure */
const choicesOf = (figure) => /** @type {HTMLSelectElement[]} */ (every(figure, ".sorting select"));

/** @param {HTMLElement} figure */
function applyOrder(figure) {
  const [table, [byColumn, byRow]] = [tableOf(figure), choicesOf(figure)];
  const [rows, columns] = [rowHeadings(table), columnHeadings(table)];
  for (const heading of [...rows, ...columns]) heading.dataset.place = String(placeOf(heading));
  const column = columns.find((heading) => keyOf(heading) === byColumn.value);
  const row = rows.find((heading) => keyOf(heading) === byRow?.value);
  for (const heading of [...rows, ...columns]) heading.ariaSort = [row, column].includes(heading) ? "descending" : null;

  const airs = rows.map((heading) => rowOf(heading).className);
  const sortedRows = inOrder(rows, column && ((heading) => rowOf(heading).cells[column.cellIndex])).map(rowOf);
  sortedRows.forEach((line, at) => (line.className = airs[at]));
  table.tBodies[0].append(...sortedRows);
  const sortedColumns = inOrder(columns, row && ((heading) => rowOf(row).cells[heading.cellIndex]));
  if (sortedColumns.every((heading, at) => heading === columns[at])) return;
  const cells = sortedColumns.map((heading) => columnAt(table, heading.cellIndex));
  [headerOf(table), ...table.tBodies[0].rows].forEach((line, at) => line.append(...cells.map((own) => own[at])));
}

/**
 * @param {HTMLElement} figure
 * @returns {State}
 */
export const sortState = (figure) => choicesOf(figure).filter((choice) => choice.value).map((choice) => [choice.name, choice.value]);

/**
 * @param {HTMLElement} figure
 * @param {State} state
 */
export function setSorting(figure, state) {
  const wanted = (/** @type {HTMLSelectElement} */ choice) => new Map(state).get(choice.name) ?? "";
  if (choicesOf(figure).every((choice) => choice.value === wanted(choice))) return;
  for (const choice of choicesOf(figure)) choice.selectedIndex = Math.max(0, [...choice.options].findIndex((option) => option.value === wanted(choice)));
  applyOrder(figure);
}

/**
 * @param {HTMLElement} figure
 * @param {() => void} onChange
 */
export function addSorting(figure, onChange) {
  const [rows, columns] = [rowHeadings(tableOf(figure)), columnHeadings(tableOf(figure))];
  const areUnits = (/** @type {HTMLElement[]} */ headings) => headings.length >= FEWEST_SORTED && headings.some((heading) => heading.dataset.era);
  if (!areUnits(rows) || columns.length < 2 || !figure.matches(".shaded, [data-details]")) return;
  const choice = (/** @type {string} */ name, /** @type {string} */ title, /** @type {HTMLElement[]} */ headings) => {
    const options = headings.map((heading) => new Option(heading.textContent ?? "", keyOf(heading)));
    return element("label", {}, title, " ", element("select", { name }, new Option("–", ""), ...options));
  };
  const choices = [choice("sort.rows", say("sort_rows"), columns), ...(areUnits(columns) ? [choice("sort.columns", say("sort_columns"), rows)] : [])];
  const sorting = element("p", { className: "sorting" }, ...choices);
  sorting.addEventListener("input", () => {
    applyOrder(figure);
    onChange();
  });
  figure.querySelector(".scroll")?.before(sorting);
}
