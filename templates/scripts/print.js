// A browser repeats a table's header on each page, but clips what is too wide. So that is cut into strips.
import { headerOf, tableOf } from "./cells.js";
import { element, every } from "./dom.js";

/** In pixels. */
const PAPER_WIDTH = 660;
const PRINT_TYPE = 8 * (4 / 3);

/** @param {HTMLElement} figure */
function splitForPrint(figure) {
  const table = tableOf(figure);
  const [corner, ...columns] = [...headerOf(table).cells].filter((cell) => !cell.hidden);
  const scale = PRINT_TYPE / parseFloat(getComputedStyle(table).fontSize);
  if (columns.length < 5 || table.offsetWidth * scale * 1.25 < PAPER_WIDTH) return;
  /** @type {Set<number>[]} */
  const strips = [];
  let room = 0;
  for (const heading of columns) {
    const width = heading.offsetWidth * scale * 1.06;
    if (width > room) {
      strips.push(new Set([0]));
      room = PAPER_WIDTH - Math.min(corner.offsetWidth * scale * 1.2, PAPER_WIDTH / 2);
    }
    strips.at(-1)?.add(heading.cellIndex);
    room -= width;
  }
  const copies = strips.map((strip) => {
    const copy = /** @type {HTMLTableElement} */ (table.cloneNode(true));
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
