// The panel below a table that tells about its picked cell.
import { headerOf, reveal, rowOf, tableOf } from "./cells.js";
import { element, part } from "./dom.js";
import { language, say } from "./language.js";
import { copyLink } from "./links.js";
import { load } from "./load.js";
import { placeOf } from "./sorting.js";

/**
 * In `rows`, spaces stand between the cells.
 * @typedef {object} Details
 * @property {{group: string, label: string, rows: string[]}[]} layers
 * @property {{reasons: string[], rows: string[]} | null} gaps
 * @property {{kind: string, shared: string, rows: string[], columns: string[], cells: string[][]} | null} cases
 */

/**
 * @param {Details} details
 * @param {number} row
 * @param {number} column
 */
function working({ layers, gaps }, row, column) {
  const at = (/** @type {string[]} */ rows) => rows[row].split(" ")[column];
  if (gaps && at(gaps.rows)) return [element("p", {}, gaps.reasons[Number(at(gaps.rows))])];
  const shown = layers.filter((layer) => at(layer.rows));
  return [...new Set(shown.map((layer) => layer.group))].map((group) => {
    const lines = shown.filter((layer) => layer.group === group).flatMap((layer) => [element("dt", {}, layer.label.replace(" %", "\u00a0%")), element("dd", {}, at(layer.rows))]);
    return element("div", {}, element("b", {}, group), element("dl", {}, ...lines));
  });
}

/**
 * @param {Details} details
 * @param {number} row
 * @param {number} column
 * @param {string} root
 */
function calculatorLink({ cases }, row, column, root) {
  const calculator = cases && language().tools[cases.kind];
  if (!calculator) return [];
  const query = [cases.rows[row], cases.columns[column], cases.cells[row]?.[column], cases.shared].filter(Boolean).join("&");
  if (!query) return [];
  return [element("a", { href: `${root}${calculator}?${query}` }, say("open_calculator"))];
}

/**
 * The table gives up as much of its height as the panel takes, so that both are in view.
 * @param {HTMLElement} figure
 * @param {HTMLElement} panel
 * @param {HTMLTableCellElement} cell
 */
function makeRoom(figure, panel, cell) {
  figure.style.setProperty("--details-height", `${panel.offsetHeight}px`);
  if (getComputedStyle(part(figure, ".scroll")).overflowY !== "visible") {
    panel.style.position = "static";
    panel.scrollIntoView({ block: "nearest" });
    panel.style.position = "";
  }
  reveal(cell);
}

/**
 * Returns a cell's headings and its figure. A heading that is a bare number gets the name of its axis.
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} cell
 */
function describeCell(table, cell) {
  const axes = [headerOf(table).cells[0], table.querySelector(".axis th")].map((axis) => axis?.textContent ?? "");
  const headings = [rowOf(cell).cells[0], headerOf(table).cells[cell.cellIndex]].map((heading) => heading.textContent ?? "");
  const named = headings.map((heading, at) => (/^[−+-]?\d/.test(heading) && axes[at] ? `${axes[at]} ${heading}` : heading));
  const between = named.some((name, at) => name !== headings[at]) ? ", " : " → ";
  const [figure, ...smallPrint] = [...cell.childNodes].map((piece) => piece.textContent?.trim()).filter(Boolean);
  const isChance = /\bs\d\b/.test(cell.className);
  const written = figure ? [isChance ? say("percent", figure) : figure, ...smallPrint.map((text) => `(${text})`)].join(" ") : "–";
  return `${named.join(between)}: ${written}`;
}

/** @param {HTMLElement} figure */
export function closeDetails(figure) {
  figure.querySelector(".details")?.remove();
  figure.querySelector(".picked")?.classList.remove("picked");
  figure.style.removeProperty("--details-height");
}

/**
 * @param {HTMLElement} figure
 * @param {HTMLTableCellElement} cell
 * @param {{root: string, close: () => void, scrolls: boolean}} how
 */
export async function showDetails(figure, cell, how) {
  const [table, row] = [tableOf(figure), rowOf(cell)];
  const [rowPlace, columnPlace] = [row.cells[0], headerOf(table).cells[cell.cellIndex]].map(placeOf);
  const measure = [...table.querySelectorAll("caption :is(b, small):not(.premise)")].map((piece) => piece.textContent).join(", ");
  const [body, actions] = [element("div", { className: "working" }), element("p", { className: "links" }, copyLink(figure.id, say("copy_link")))];
  const panel = element("div", { className: "details", role: "status", tabIndex: 0 },
    element("button", { type: "button", className: "close", ariaLabel: say("close"), onclick: how.close }, "×"),
    element("p", {}, element("b", {}, describeCell(table, cell)), element("small", {}, measure)), actions, body);
  figure.querySelector(".picked")?.classList.remove("picked");
  cell.classList.add("picked");
  const earlier = figure.querySelector(".details");
  if (earlier) earlier.replaceWith(panel);
  else part(figure, ".scroll").after(panel);

  if (figure.dataset.details) {
    try {
      const details = await load(`#${figure.id}`, figure.dataset.details);
      body.append(...working(details, rowPlace, columnPlace));
      actions.prepend(...calculatorLink(details, rowPlace, columnPlace, how.root), " ");
    } catch {
      const retry = element("button", { type: "button", onclick: () => showDetails(figure, cell, how) }, say("retry"));
      body.append(element("p", {}, say("no_details"), " ", retry));
    }
  }
  if (!panel.isConnected || !how.scrolls) return;
  makeRoom(figure, panel, cell);
  // A font that arrives later changes the heights of lines, which can push the cell behind the panel.
  if (document.fonts.status === "loading") {
    await document.fonts.ready;
    if (panel.isConnected) makeRoom(figure, panel, cell);
  }
}
