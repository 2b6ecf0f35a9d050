// Links to headings and tables, and to the same place in another language.
import { followAddress, hashOf, parseAddress, replaceAddress } from "./address.js";
import { copyAddress } from "./copy.js";
import { element, every } from "./dom.js";
import { inNoLanguage } from "./filters.js";
import { say } from "./language.js";
import { shareButtons } from "./share.js";

const headings = () => every(document, "main :is(h2, h3)[id]");

/**
 * @param {string} anchor
 * @param {string} text
 */
export function copyLink(anchor, text) {
  const link = element("a", { className: "copy", href: `#${encodeURIComponent(anchor)}` }, text);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    replaceAddress({ ...parseAddress(), anchor });
    copyAddress();
  });
  return link;
}

/** @param {HTMLElement} figure */
function addFigureLink(figure) {
  const downloads = figure.querySelector(".downloads") ?? element("span", { className: "downloads" });
  if (!downloads.parentElement) figure.querySelector("figcaption")?.append(element("p", { className: "key" }, downloads));
  downloads.prepend(copyLink(figure.id, say("copy_link")), " ", ...shareButtons(figure));
}

/** Headings have other anchors in each language, so the link says which of them it is. */
function pointToOtherLanguages() {
  const { anchor, states } = parseAddress();
  for (const [owner, state] of states) states.set(owner, inNoLanguage(owner, state));
  const position = headings().findIndex((heading) => heading.id === anchor);
  if (position >= 0) states.set(anchor, [["heading", `${position}/${headings().length}`]]);
  for (const link of /** @type {HTMLAnchorElement[]} */ (every(document, ".languages a"))) {
    link.href = link.href.split("#")[0] + (anchor ? hashOf({ anchor, states }) : "");
  }
}

function findTranslatedHeading() {
  const { anchor, states } = parseAddress();
  const [position, count] = (new Map(states.get(anchor)).get("heading") ?? "").split("/").map(Number);
  if (!count) return;
  states.delete(anchor);
  const isOutlineAlike = count === headings().length && !document.getElementById(anchor);
  replaceAddress({ anchor: (isOutlineAlike && headings()[position]?.id) || anchor, states });
}

export function setUpLinks() {
  for (const heading of headings()) {
    heading.append(Object.assign(copyLink(heading.id, ""), { ariaLabel: say("copy_heading"), title: say("copy_heading") }));
  }
  every(document, "main :is(.odds, .chart)[id]:not(.tool *)").forEach(addFigureLink);
  addEventListener("oddsbook:address", pointToOtherLanguages);
  followAddress((isNew) => {
    const isPlain = !location.hash.includes("?");
    findTranslatedHeading();
    // The browser only finds an anchor that stands alone, and comes back to the old place by itself.
    if (isNew && !isPlain) document.getElementById(parseAddress().anchor)?.scrollIntoView();
    pointToOtherLanguages();
  });
}
