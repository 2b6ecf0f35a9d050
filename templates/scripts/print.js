// A browser repeats a table's header on each page, but clips what is too wide. So that is cut into strips.
import { headerOf, tableOf } from "./cells.js";
import { element, every } from "./dom.js";

/** In pixels. */
const PAPER_WIDTH = 660;
const PRINT_TYPE = 8 * (4 / 3);

/**
 * The positions of the columns, in runs that fit `room` and have at most `most` of them.
 * @param {number[]} widths
 * @param {number} room
 * @param {number} most
 */
function stripsOf(widths, room, most) {
  /** @type {number[][]} */
  const strips = [[]];
  let used = 0;
  for (const [at, width] of widths.entries()) {
    if (at > 0 && (used + width > room || strips[strips.length - 1].length === most)) {
      strips.push([]);
      used = 0;
    }
    strips[strips.length - 1].push(at);
    used += width;
  }
  return strips;
}

/** @param {HTMLElement} figure */
function splitForPrint(figure) {
  const table = tableOf(figure);
  const [corner, ...columns] = [...headerOf(table).cells].filter((cell) => !cell.hidden);
  const scale = PRINT_TYPE / parseFloat(getComputedStyle(table).fontSize);
  const widths = columns.map((heading) => heading.offsetWidth * scale * 1.06);
  const room = PAPER_WIDTH - Math.min(corner.offsetWidth * scale * 1.2, PAPER_WIDTH / 2);
  if (columns.length < 5 || table.offsetWidth * scale * 1.25 < PAPER_WIDTH) return;
  const fewest = stripsOf(widths, room, Infinity);
  const even = stripsOf(widths, room, Math.ceil(widths.length / fewest.length));
  const strips = (even.length === fewest.length ? even : fewest).map((strip) => new Set([0, ...strip.map((at) => columns[at].cellIndex)]));
  const copies = strips.map((strip) => {
    const copy = /** @type {HTMLTableElement} */ (table.cloneNode(true));
    // The stylesheet counts rows to decide where pages break.
    every(copy, "tbody tr[hidden]").forEach((row) => row.remove());
    for (const row of [headerOf(copy), ...copy.tBodies[0].rows]) {
      row.replaceChildren(...[...row.cells].filter((_, at) => strip.has(at)));
    }
    copy.querySelector(".axis th")?.setAttribute("colspan", String(strip.size - 1));
    return copy;
  });
  table.parentElement?.classList.add("is-split");
  table.parentElement?.after(element("div", { className: "for-print" }, ...copies));
}

function unsplit() {
  every(document, ".for-print").forEach((copies) => copies.remove());
  every(document, ".is-split").forEach((original) => original.classList.remove("is-split"));
}

export function setUpPrinting() {
  document.querySelector(".print")?.addEventListener("click", () => print());
  addEventListener("afterprint", unsplit);
  addEventListener("beforeprint", () => {
    unsplit();
    every(document, ".odds").forEach(splitForPrint);
  });
}
