// What a calculator and a playground both show: that they are working, that they failed, and new findings.
import { parseAddress, replaceAddress } from "./address.js";
import { copyAddress } from "./copy.js";
import { every, part } from "./dom.js";
import { morph } from "./morph.js";

export class Status {
  #tool;
  #working;
  #progress;
  #failure;

  /**
   * @param {HTMLElement} tool
   * @param {() => void} retry
   */
  constructor(tool, retry) {
    this.#tool = tool;
    this.#working = part(tool, ".status");
    this.#progress = /** @type {HTMLProgressElement} */ (part(tool, "progress"));
    this.#failure = part(tool, ".failure");
    part(this.#failure, "button").addEventListener("click", retry);
    part(tool, "[data-copy]").addEventListener("click", () => {
      replaceAddress({ ...parseAddress(), anchor: tool.id });
      copyAddress();
    });
  }

  /** @param {"stale" | "current" | "refused"} state What the findings are to the inputs. */
  mark(state) {
    this.#tool.dataset.state = state;
    Object.assign(part(this.#tool, ".findings"), { ariaBusy: String(state === "stale"), inert: state === "refused" });
  }

  start() {
    this.mark("stale");
    this.#progress.removeAttribute("value");
    [this.#working.hidden, this.#failure.hidden] = [false, true];
  }

  /** @param {{is: string, share: number}} reply */
  follow(reply) {
    if (reply.is === "progress") this.#progress.value = reply.share;
    if (reply.is === "done") this.#working.hidden = true;
  }

  /** @param {string} reason */
  fail(reason) {
    part(this.#failure, "span").textContent = reason;
    [this.#working.hidden, this.#failure.hidden] = [true, false];
  }

  /** @param {string} html From the engine, whose templates keep the reader's text text. */
  showFindings(html) {
    const findings = part(this.#tool, ".findings");
    const opened = every(findings, "details[open]").map((fold) => fold.id);
    const hadFocus = findings.contains(document.activeElement);
    // A playground's tables may have filters, which belong to their old rows.
    if (this.#tool.matches(".playground")) findings.innerHTML = html;
    else morph(findings, html);
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    if (hadFocus && !findings.contains(document.activeElement)) Object.assign(this.#tool, { tabIndex: -1 }).focus({ preventScroll: true });
    findings.dispatchEvent(new Event("oddsbook:findings", { bubbles: true }));
    this.mark("current");
  }
}
