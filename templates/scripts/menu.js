// The one menu below a table or a chart, with all the ways to take it away.
import { queryOf } from "./address.js";
import { element, every } from "./dom.js";
import { filterState, inNoLanguage } from "./filters.js";
import { say } from "./language.js";
import { copyLink } from "./links.js";
import { shareButtons } from "./share.js";
import { sortState } from "./sorting.js";

/**
 * Makes "Change this table" open the playground's first table filtered and sorted as this one is.
 * @param {HTMLElement} figure
 * @param {HTMLAnchorElement} link
 */
function carryView(figure, link) {
  const [plain, playground] = [link.href, decodeURIComponent(link.hash.slice(1).split("?")[0])];
  const update = () => {
    const view = inNoLanguage(figure.id, [...filterState(figure), ...sortState(figure)]);
    link.href = [plain, queryOf(view.map(([name, value]) => [`${playground}.1:${name}`, value]))].filter(Boolean).join("&");
  };
  for (const name of ["oddsbook:address", "hashchange"]) addEventListener(name, () => setTimeout(update));
  update();
}

/** @param {HTMLElement} figure */
export function addMenu(figure) {
  const downloads = figure.querySelector(".downloads") ?? element("span", { className: "downloads" });
  if (!downloads.parentElement) figure.querySelector("figcaption")?.append(element("p", { className: "key" }, downloads));
  const files = every(downloads, "a[download]");
  const others = /** @type {HTMLAnchorElement[]} */ (every(downloads, "a:not([download])"));
  others.filter((link) => link.hash.includes("?")).forEach((link) => carryView(figure, link));
  const link = figure.closest(".tool") ? [] : [copyLink(figure.id, say("copy_link"))];
  const whole = files.length ? [element("span", { className: "whole" }, `${say("whole_table")} `, ...files.flatMap((file) => [file, " "]))] : [];
  downloads.replaceChildren(...link, ...shareButtons(figure), ...others, ...whole);

  const summary = element("summary", {}, say("table_menu"));
  const menu = element("details", { className: "table-menu" }, summary);
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    summary.focus();
  });
  // The stylesheet sets the key in a row, and a paragraph cannot hold a fold.
  downloads.closest("p")?.after(menu);
  menu.append(downloads);
}
