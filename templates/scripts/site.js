// The script of every page, as `theme/script.js`. It only looks up what the build computed, and every page is readable without it.
import { every } from "./dom.js";
import { setUpLinks } from "./links.js";
import { addMenu } from "./menu.js";
import { setUpNavigation } from "./navigation.js";
import { translateNotFound } from "./not-found.js";
import { setUpPrinting } from "./print.js";
import { watchOverflow } from "./scrolling.js";
import { setUpSearch } from "./search.js";
import { setUpPassingTable, setUpTable } from "./tables.js";
import { restoreTheme, switchTheme } from "./theme.js";

const siteUrls = { root: "", index: "", ...document.currentScript?.dataset };

/** A calculator keeps some of its elements from answer to answer. */
const alreadySetUp = new WeakSet();
const isFirstSight = (/** @type {HTMLElement} */ part) => !alreadySetUp.has(part) && alreadySetUp.add(part);

/** @param {ParentNode} root */
function setUpFigures(root) {
  for (const figure of every(root, ".odds").filter(isFirstSight)) {
    if (figure.closest(".tool")) setUpPassingTable(figure);
    else setUpTable(figure, siteUrls.root);
  }
  every(root, ":is(.odds, .chart)[id]:not(.calculator *)").filter((figure) => !figure.querySelector(".table-menu")).forEach(addMenu);
  every(root, ".scroll, .formula").filter(isFirstSight).forEach(watchOverflow);
}

document.documentElement.classList.add("js");
restoreTheme();
addEventListener("DOMContentLoaded", async () => {
  if (document.querySelector("[data-not-found]")) await translateNotFound(siteUrls);
  document.querySelector(".theme")?.addEventListener("click", switchTheme);
  every(document, ".search").forEach((box) => setUpSearch(box, siteUrls));
  setUpNavigation();
  setUpPrinting();
  setUpLinks();
  setUpFigures(document);
  addEventListener("oddsbook:findings", (event) => setUpFigures(/** @type {HTMLElement} */ (event.target)));
});
