// The map of a calculator. A tap picks a territory, whose row of the form then stays at the foot of the window.
import { every, targetOf } from "./dom.js";

export class Board {
  #tool;
  #picked = "";
  /** The start and the targets that the board was last scrolled to. */
  #shown = "";

  /**
   * @param {HTMLElement} tool
   * @param {(territory: string) => void} onTap
   */
  constructor(tool, onTap) {
    this.#tool = tool;
    document.addEventListener("click", (event) => {
      const land = targetOf(event, ".board [data-place]");
      if (land && tool.contains(land)) {
        this.#pick(land.dataset.place ?? "");
        land.classList.add("entered");
        onTap(this.#picked);
      } else if (!targetOf(event, ".row.picked, [role=option]")) {
        this.#pick("");
      }
    });
    tool.addEventListener("keydown", (event) => event.key === "Escape" && this.#pick(""));
    this.showRoute();
    this.followForm();
  }

  /** @param {string} territory */
  #pick(territory) {
    this.#picked = territory;
    for (const own of every(this.#tool, ".row[data-territory], .board [data-place]")) {
      own.classList.toggle("picked", (own.dataset.territory ?? own.dataset.place) === territory);
    }
  }

  /** A phone shows only a part of the board, so that is the part with the start and the targets. */
  #scrollToStart() {
    const board = this.#tool.querySelector(".board");
    const involved = new Set(every(this.#tool, ".row[data-territory]").map((row) => row.dataset.territory));
    // The reader's own territories come first.
    const [start] = involved;
    const toShow = [...involved].join();
    if (!board || toShow === this.#shown) return;
    this.#shown = toShow;
    const boxOf = (/** @type {(place?: string) => boolean} */ wanted) =>
      every(board, "[data-place]").filter((land) => wanted(land.dataset.place)).map((land) => land.getBoundingClientRect());
    const [own] = boxOf((place) => place === start);
    // The board stays where the reader is tapping on it.
    if (!own || this.#picked) return;
    const all = [own, ...boxOf((place) => involved.has(place))];
    const middle = (Math.min(...all.map((box) => box.left)) + Math.max(...all.map((box) => box.right))) / 2;
    const left = Math.min(Math.max(middle - board.clientWidth / 2, own.right - board.clientWidth), own.left);
    board.scrollLeft += left - board.getBoundingClientRect().left;
  }

  /** Is called whenever the form has changed. */
  followForm() {
    if (this.#picked) this.#pick(this.#picked);
    this.#scrollToStart();
  }

  /** Lays the arrows that the findings bring over the board. */
  showRoute() {
    const arrows = this.#tool.querySelector("[data-route] svg")?.cloneNode(true);
    this.#tool.querySelector(".route")?.replaceChildren(...(arrows ? [arrows] : []));
  }
}
