// Shows that a table or a formula goes on beyond its edge.
import { element } from "./dom.js";
import { say } from "./language.js";

/** @param {HTMLElement} scroller */
export function watchOverflow(scroller) {
  const cue = element("span", { className: "cue", ariaHidden: "true", hidden: true }, `${say("scroll")} →`);
  const update = () => {
    const beyond = getComputedStyle(scroller).overflowX === "visible" ? 0 : scroller.scrollWidth - scroller.clientWidth;
    scroller.classList.toggle("goes-on", beyond - scroller.scrollLeft > 2);
    cue.hidden = beyond <= 2;
  };
  scroller.before(cue);
  scroller.addEventListener("scroll", update, { passive: true });
  const sizes = new ResizeObserver(() => requestAnimationFrame(update));
  for (const watched of [scroller, ...scroller.children]) sizes.observe(watched);
}
