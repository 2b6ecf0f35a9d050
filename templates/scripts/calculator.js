// A calculator. It keeps the reader's entries, hands them to the engine with the edits, and shows what comes back.
import { KEEP_THE_REST, followAddress, isAddressChanging, queryOf, stateOf } from "./address.js";
import { Board } from "./board.js";
import { part } from "./dom.js";
import { followEdits } from "./edits.js";
import { Engine } from "./engine.js";
import { showLinkedEntries } from "./linked.js";
import { morph, morphForm } from "./morph.js";
import { PickerList } from "./picker.js";
import { Status } from "./status.js";
import { Steps } from "./undo.js";

/** @typedef {import("./address.js").State} Entries */
/** @typedef {import("./edits.js").Edit} Edit */

/** In milliseconds. Changing the address takes the browser a while, so a quick answer goes first. */
const ADDRESS_DELAY = 40;

/**
 * Returns a state from the address, filled up from the `present` entries if it asks for that.
 * @param {Entries} state
 * @param {Entries} present
 * @returns {Entries}
 */
function completed(state, present) {
  const own = state.filter(([name]) => name !== KEEP_THE_REST[0]);
  if (own.length === state.length) return state;
  const groupOf = (/** @type {string} */ name) => name.split(".")[0];
  // What the last step has done is about the case that is replaced.
  const replaced = new Set(["step", ...own.map(([name]) => groupOf(name))]);
  return [...own, ...present.filter(([name]) => !replaced.has(groupOf(name)))];
}

/**
 * On a phone the prompts stand above the form. When their height changes, the field in use is held under the finger.
 * @param {HTMLElement} prompts
 * @param {HTMLFormElement} form
 */
function holdFormInPlace(prompts, form) {
  let height = prompts.offsetHeight;
  let isInUse = false;
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, (event) => (isInUse = event.composedPath().includes(form)), true);
  new ResizeObserver(() => {
    const isAbove = prompts.getBoundingClientRect().left < form.getBoundingClientRect().right;
    if (isInUse && isAbove) scrollBy(0, prompts.offsetHeight - height);
    height = prompts.offsetHeight;
  }).observe(prompts);
}

class Calculator {
  #tool;
  #form;
  #prompts;
  #engine = new Engine("engine");
  #status;
  #steps;
  #board;
  /** @type {Entries} The page's own example. */
  #start;
  /** @type {Entries} The entries as the engine last confirmed them, or as the address gives them. */
  #entries;
  /** @type {Edit[]} What the reader has done since. */
  #edits = [];
  /** The state that the address had when it was last read or written, as a query. */
  #inAddress = "";
  #saveTimer = 0;

  /** @param {HTMLElement} tool */
  constructor(tool) {
    this.#tool = tool;
    this.#form = /** @type {HTMLFormElement} */ (part(tool, "form"));
    this.#prompts = /** @type {HTMLElement | null} */ (tool.querySelector(".prompts"));
    this.#start = [...new URLSearchParams(tool.dataset.start)];
    this.#entries = this.#start;
    this.#status = new Status(tool, () => this.#ask());
    this.#steps = new Steps(tool, () => this.#undoUnsaved());
    this.#board = new Board(tool, (territory) => this.#edit({ press: `tap.${territory}` }));
    new PickerList(tool, (name, value) => this.#edit({ set: { name, value } }));
    followEdits(tool, this.#form, (edit, field) => this.#edit(edit, field));
    if (this.#prompts) holdFormInPlace(this.#prompts, this.#form);
    part(tool, "[data-reset]").addEventListener("click", () => {
      this.#saveNow();
      this.#steps.note();
      this.#open(this.#start);
    });
    followAddress(() => this.#followAddress());
    this.#engine.warmUp();
  }

  #followAddress() {
    const state = stateOf(this.#tool.id);
    if (queryOf(state) === this.#inAddress) return;
    clearTimeout(this.#saveTimer);
    this.#saveTimer = 0;
    this.#inAddress = queryOf(state);
    this.#open(state.length ? completed(state, this.#entries) : this.#start);
  }

  /** @param {Entries} entries */
  #open(entries) {
    this.#entries = entries;
    this.#edits = [];
    if (!this.#engine.isReady) {
      this.#tool.classList.add("is-loading");
      showLinkedEntries(this.#form, entries);
      this.#board.followForm();
    }
    this.#ask();
  }

  /** @type {import("./edits.js").OnEdit} */
  #edit(edit, field) {
    this.#saveNow();
    this.#steps.note(field?.name);
    this.#edits.push(edit);
    this.#ask(field instanceof HTMLInputElement ? field : null);
  }

  #undoUnsaved() {
    this.#saveNow();
    if (!this.#edits.length) return false;
    this.#steps.discard();
    this.#open(this.#entries);
    return true;
  }

  /** Writes the confirmed entries into the address, if that is still to be done. */
  #saveNow() {
    if (!this.#saveTimer) return;
    clearTimeout(this.#saveTimer);
    if (isAddressChanging()) {
      // The old entries must not overwrite an address that is still to be read.
      this.#saveTimer = setTimeout(() => this.#saveNow(), ADDRESS_DELAY);
      return;
    }
    this.#saveTimer = 0;
    const state = queryOf(this.#entries) === queryOf(this.#start) ? [] : this.#entries;
    this.#inAddress = queryOf(state);
    this.#steps.save(state);
  }

  /**
   * @param {{html: string, query: string}} reply
   * @param {HTMLInputElement | null} typedIn
   */
  #showForm({ html, query }, typedIn) {
    const focused = document.activeElement;
    const group = this.#form.contains(focused) ? focused?.closest("fieldset") : null;
    morphForm(this.#form, html, typedIn);
    // The button that was pressed may be gone with its row.
    if (group?.isConnected && !focused?.isConnected) Object.assign(group, { tabIndex: -1 }).focus({ preventScroll: true });
    this.#board.followForm();
    this.#entries = [...new URLSearchParams(query)];
    this.#edits = [];
    this.#saveTimer ||= setTimeout(() => this.#saveNow(), ADDRESS_DELAY);
  }

  /** @param {{verdict: string, prompts: string | null, findings: string | null}} reply */
  #showAnswer({ verdict, prompts, findings }) {
    this.#tool.classList.remove("is-loading");
    morph(part(this.#tool, ".verdict"), verdict);
    if (this.#prompts) {
      // While the reader retypes an entry, the old prompts keep their room, so that the form does not jump.
      const keepsRoom = prompts === null && this.#form.contains(document.activeElement);
      this.#prompts.inert = keepsRoom;
      if (!keepsRoom) morph(this.#prompts, prompts ?? "");
    }
    if (findings === null) this.#status.mark("refused");
    else this.#status.showFindings(findings);
    this.#board.showRoute();
  }

  /** @param {HTMLInputElement | null} typedIn The field that the last edit was typed into. */
  #ask(typedIn = null) {
    const { kind, ruleset } = this.#tool.dataset;
    const listed = /** @type {HTMLElement | null} */ (this.#form.querySelector("datalist[data-ruleset]"));
    const question = { kind, ruleset, inputs: this.#entries, edits: [...this.#edits], listed_ruleset: listed?.dataset.ruleset };
    const onReply = (/** @type {any} */ reply) => {
      if (reply.is === "form") this.#showForm(reply, typedIn);
      if (reply.is === "answer") this.#showAnswer(reply);
      if (reply.is === "done") this.#saveNow();
      this.#status.follow(reply);
    };
    this.#status.start();
    // The engine leaves it to the browser to join accents to their letters.
    const normalized = JSON.parse(JSON.stringify(question), (_key, value) => (typeof value === "string" ? value.normalize() : value));
    this.#engine.ask({ request: { calculate: { anchor: this.#tool.id, question: normalized } }, onReply, onFailure: (reason) => this.#status.fail(reason) });
  }
}

/** @param {HTMLElement} tool */
export function setUpCalculator(tool) {
  new Calculator(tool);
}
