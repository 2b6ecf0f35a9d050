// A table under the pointer and the keyboard, and its state in the address.
import { followAddress, parseAddress, setState, stateOf } from "./address.js";
import { columnAt, columnHeadings, headerOf, keyOf, reveal, rowHeadings, rowOf, tableOf } from "./cells.js";
import { closeDetails, showDetails } from "./details.js";
import { every, part, targetOf } from "./dom.js";
import { addFilters, filterState, setFilters } from "./filters.js";
import { addSorting, setSorting, sortState } from "./sorting.js";

/** @param {Event} event */
const cellOf = (event) => /** @type {HTMLTableCellElement | null} */ (targetOf(event, "tbody td"));

/**
 * The next cell that is shown, in the direction of an arrow key.
 * @param {HTMLTableCellElement} cell
 * @param {string} key
 */
function neighbour(cell, key) {
  const way = ["ArrowRight", "ArrowDown"].includes(key) ? "nextElementSibling" : "previousElementSibling";
  const isAcross = ["ArrowLeft", "ArrowRight"].includes(key);
  let next = (isAcross ? cell : rowOf(cell))[way];
  while (next?.hasAttribute("hidden")) next = next[way];
  const found = next instanceof HTMLTableRowElement ? next.cells[cell.cellIndex] : next;
  return found?.tagName === "TD" ? /** @type {HTMLTableCellElement} */ (found) : null;
}

/** @param {HTMLTableCellElement} cell */
function focusCell(cell) {
  cell.tabIndex = -1;
  cell.focus({ preventScroll: true });
}

/** @param {HTMLTableElement} table */
function lightColumns(table) {
  /** @type {HTMLElement[]} */
  let lit = [];
  const light = (/** @type {HTMLTableCellElement | null} */ cell) => {
    lit.forEach((other) => other.classList.remove("lit"));
    lit = cell ? columnAt(table, cell.cellIndex) : [];
    lit.forEach((other) => other.classList.add("lit"));
  };
  // The table may scroll away from under a resting pointer while the reader uses the arrow keys.
  const focused = () => /** @type {HTMLTableCellElement | null} */ (table.querySelector("tbody td:focus"));
  for (const name of ["pointerover", "focusin"]) table.addEventListener(name, (event) => light(cellOf(event) ?? focused()));
  table.addEventListener("pointerleave", () => light(focused()));
  table.addEventListener("focusout", () => light(null));
}

/**
 * @param {HTMLElement} figure
 * @param {(cell: HTMLTableCellElement) => void} pick
 */
function followKeys(figure, pick) {
  part(figure, ".scroll").addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || targetOf(event, "a, button")) return;
    const cell = cellOf(event);
    if (cell && ["Enter", " "].includes(event.key)) {
      event.preventDefault();
      pick(cell);
    }
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const start = figure.querySelector(".picked") ?? figure.querySelector("tbody tr:not([hidden]) td:not([hidden])");
    const next = cell ? neighbour(cell, event.key) : /** @type {HTMLTableCellElement | null} */ (start);
    if (!next) return;
    focusCell(next);
    reveal(next);
    if (figure.querySelector(".picked")) pick(next);
  });
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} cell
 */
const nameOfCell = (table, cell) => `${keyOf(rowOf(cell).cells[0])}/${keyOf(headerOf(table).cells[cell.cellIndex])}`;

/**
 * @param {HTMLTableElement} table
 * @param {string} name
 */
function cellNamed(table, name) {
  const row = rowHeadings(table).find((heading) => name.startsWith(`${keyOf(heading)}/`));
  const column = row && columnHeadings(table).find((heading) => name === `${keyOf(row)}/${keyOf(heading)}`);
  return row && column && rowOf(row).cells[column.cellIndex];
}

/**
 * A table of a calculator or a playground comes and goes with the inputs. In a playground, the address names its filters
 * by its number, as in `playground.1`.
 * @param {HTMLElement} figure
 */
export function setUpPassingTable(figure) {
  const playground = figure.closest(".playground");
  const owner = playground && `${playground.id}.${every(playground, ".odds").indexOf(figure) + 1}`;
  const remember = () => owner && setState(owner, [...filterState(figure), ...sortState(figure)], { leadsTo: playground.id });
  lightColumns(tableOf(figure));
  followKeys(figure, () => {});
  addFilters(figure, remember);
  addSorting(figure, remember);
  if (!owner) return;
  setFilters(figure, stateOf(owner));
  setSorting(figure, stateOf(owner));
}

/**
 * Tab leads from a picked cell to its details and back, past the links of the headings between them.
 * @param {HTMLElement} figure
 * @param {KeyboardEvent} event
 */
function tabToDetails(figure, event) {
  const [cell, details] = [".picked", ".details"].map((selector) => /** @type {HTMLElement | null} */ (figure.querySelector(selector)));
  if (event.key !== "Tab" || !cell || !details || event.target !== (event.shiftKey ? details : cell)) return;
  event.preventDefault();
  if (event.shiftKey) focusCell(/** @type {HTMLTableCellElement} */ (cell));
  else details.focus();
}

/**
 * @param {HTMLElement} figure
 * @param {string} root
 */
export function setUpTable(figure, root) {
  const table = tableOf(figure);
  const picked = () => /** @type {HTMLTableCellElement | null} */ (figure.querySelector(".picked"));
  function remember() {
    if (picked()?.closest("[hidden]")) closeDetails(figure);
    const [state, cell] = [[...filterState(figure), ...sortState(figure)], picked()];
    setState(figure.id, cell ? [...state, ["cell", nameOfCell(table, cell)]] : state);
  }
  function close() {
    const cell = picked();
    closeDetails(figure);
    if (cell) focusCell(cell);
    remember();
  }
  function pick(/** @type {HTMLTableCellElement} */ cell) {
    focusCell(cell);
    showDetails(figure, cell, { root, close, scrolls: true });
    remember();
  }
  lightColumns(table);
  followKeys(figure, pick);
  // Measuring makes the browser lay the page out, so only the table that the address leads to is measured.
  const topBefore = parseAddress().anchor === figure.id ? figure.getBoundingClientRect().top : null;
  addFilters(figure, remember);
  addSorting(figure, remember);
  // The browser holds the table still, which would push the filters of a link that leads here out of view.
  if (topBefore !== null) scrollBy(0, figure.getBoundingClientRect().top - topBefore);
  table.addEventListener("click", (event) => {
    const cell = cellOf(event);
    // Dragging over figures to copy them picks nothing.
    if (cell && getSelection()?.isCollapsed !== false) (cell === picked() ? close : pick)(cell);
  });
  figure.addEventListener("keydown", (event) => tabToDetails(figure, event));
  // The focus may be nowhere, as after a tap beside the table.
  document.addEventListener("keydown", (event) => {
    const isMeant = event.target === document.body || (event.composedPath().includes(figure) && !targetOf(event, ".table-menu"));
    if (event.key === "Escape" && isMeant && picked()) close();
  });
  followAddress(() => {
    const state = stateOf(figure.id);
    setFilters(figure, state);
    setSorting(figure, state);
    const cell = cellNamed(table, new Map(state).get("cell") ?? "");
    if (!cell || cell.closest("[hidden]")) closeDetails(figure);
    else if (cell !== picked()) {
      const isLedTo = parseAddress().anchor === figure.id;
      if (isLedTo) focusCell(cell);
      showDetails(figure, cell, { root, close, scrolls: isLedTo });
    }
  });
}
