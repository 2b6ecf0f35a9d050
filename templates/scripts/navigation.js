// The ways to the navigation and to the content. They leave the address alone, since that holds what the reader has set.
import { every } from "./dom.js";

/** @param {HTMLElement} navigation */
function showCurrentEntry(navigation) {
  const current = /** @type {HTMLElement | null} */ (navigation.querySelector("[aria-current]"));
  if (current) navigation.scrollTop = current.getBoundingClientRect().top - navigation.getBoundingClientRect().top - navigation.clientHeight / 2;
}

/** @param {HTMLElement} place */
function moveTo(place) {
  const current = /** @type {HTMLElement | null} */ (place.querySelector(".navigation [aria-current]"));
  (current ?? Object.assign(place, { tabIndex: -1 })).focus();
}

export function setUpNavigation() {
  every(document, ".navigation").forEach(showCurrentEntry);
  for (const link of /** @type {HTMLAnchorElement[]} */ (every(document, "a.skip, a.menu"))) {
    const place = document.getElementById(link.hash.slice(1));
    if (!place) continue;
    link.addEventListener("click", (event) => {
      event.preventDefault();
      // On a phone the navigation stands below the page, and Menu brings it to the top.
      if (link.matches(".menu")) link.ariaExpanded = String(place.classList.toggle("is-on-top"));
      if (link.ariaExpanded !== "false") moveTo(place);
    });
  }
}
