// Links to headings and tables, and to the same place in another language.
import { followAddress, hashOf, parseAddress, replaceAddress } from "./address.js";
import { copyAddress } from "./copy.js";
import { element, every } from "./dom.js";
import { inNoLanguage } from "./filters.js";
import { say } from "./language.js";

const headings = () => every(document, "main :is(h2, h3)[id]");
/** The sorts of place that a link to another language names by their position. */
const PLACES = { heading: headings, figure: () => every(document, "main :is(.odds, .chart, .tool)[id]:not(.tool *)") };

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

/** Headings have other anchors in each language, and a table's may be numbered after them. So the link says which it is. */
function pointToOtherLanguages() {
  const { anchor, states } = parseAddress();
  for (const [owner, state] of states) states.set(owner, inNoLanguage(owner, state));
  for (const [name, places] of Object.entries(PLACES)) {
    const all = places();
    for (const [position, { id }] of all.entries()) {
      if (id === anchor || states.has(id)) states.set(id, [...(states.get(id) ?? []), [name, `${position}/${all.length}`]]);
    }
  }
  for (const link of /** @type {HTMLAnchorElement[]} */ (every(document, ".languages a"))) {
    link.href = link.href.split("#")[0] + (anchor ? hashOf({ anchor, states }) : "");
  }
}

/**
 * Returns the id in this language of a place that a link from another language leads to.
 * @param {string} id
 * @param {import("./address.js").State} state
 */
function translatedId(id, state) {
  for (const [name, places] of Object.entries(PLACES)) {
    const [position, count] = (new Map(state).get(name) ?? "").split("/").map(Number);
    const all = places();
    // A translation may have its sections in another order, so a heading of the same name counts for more.
    const isFound = name === "heading" && all.some((place) => place.id === id);
    if (count === all.length && !isFound) return all[position]?.id ?? id;
  }
  return id;
}

function findTranslatedPlaces() {
  const { anchor, states } = parseAddress();
  if (![...states.values()].flat().some(([name]) => name in PLACES)) return;
  const translated = [...states].map(([id, state]) => /** @type {const} */ ([translatedId(id, state), state.filter(([name]) => !(name in PLACES))]));
  replaceAddress({ anchor: translatedId(anchor, states.get(anchor) ?? []), states: new Map(translated) });
}

export function setUpLinks() {
  for (const heading of headings()) {
    heading.append(Object.assign(copyLink(heading.id, ""), { ariaLabel: say("copy_heading"), title: say("copy_heading") }));
  }
  addEventListener("oddsbook:address", pointToOtherLanguages);
  followAddress((isNew) => {
    const isPlain = !location.hash.includes("?");
    findTranslatedPlaces();
    // The browser only finds an anchor that stands alone, and comes back to the old place by itself.
    if (isNew && !isPlain) document.getElementById(parseAddress().anchor)?.scrollIntoView();
    pointToOtherLanguages();
  });
}
