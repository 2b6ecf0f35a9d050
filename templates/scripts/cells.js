// Finding one's way in a table.
import { part } from "./dom.js";

/** @param {HTMLElement} figure */
export const tableOf = (figure) => /** @type {HTMLTableElement} */ (part(figure, "table"));

/** @param {HTMLTableElement} table */
export const headerOf = (table) => /** @type {HTMLTableRowElement} */ (part(table, "thead tr:last-child"));

/** @param {HTMLTableElement} table */
export const rowHeadings = (table) => [...table.tBodies[0].rows].map((row) => row.cells[0]);

/** @param {HTMLTableElement} table */
export const columnHeadings = (table) => [...headerOf(table).cells].slice(1);

/**
 * With its heading.
 * @param {HTMLTableElement} table
 * @param {number} at
 */
export const columnAt = (table, at) => [headerOf(table), ...table.tBodies[0].rows].map((row) => row.cells[at]);

/** @param {HTMLTableCellElement} cell */
export const rowOf = (cell) => /** @type {HTMLTableRowElement} */ (cell.parentElement);

/**
 * Without its small print.
 * @param {HTMLElement} heading
 */
export const labelOf = (heading) => (heading.querySelector("span, a") ?? heading).firstChild?.textContent?.trim() ?? "";

/** @param {HTMLElement} heading */
export const keyOf = (heading) => heading.dataset.key ?? labelOf(heading);

/**
 * Scrolls as little as it takes for the cell to be clear of the headers, which stay in place, and of the details.
 * @param {HTMLTableCellElement} cell
 */
export function reveal(cell) {
  const figure = /** @type {HTMLElement} */ (cell.closest(".odds"));
  const above = part(figure, "thead").offsetHeight;
  const below = part(figure, ".details")?.offsetHeight ?? 0;
  const scroller = part(figure, ".scroll");
  const scrollsItself = getComputedStyle(scroller).overflowY !== "visible";
  cell.style.scrollMargin = `${above + 4}px 40px ${scrollsItself ? 4 : below + 4}px ${rowOf(cell).cells[0].offsetWidth + 4}px`;
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}
