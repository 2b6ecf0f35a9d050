// Each step in a calculator or a playground is an entry of the browser's history, so Undo and Back are the same.
import { queryOf, setState, stateOf } from "./address.js";
import { every } from "./dom.js";

/** @typedef {import("./address.js").State} State */

/** In milliseconds. Changes of one field that follow each other faster than this make one step. */
const STEP_PAUSE = 1500;

export class Steps {
  #tool;
  /** The field that the present step has changed, while more changes of it may follow. */
  #field = "";
  #changedAt = 0;
  #startsAStep = false;

  /**
   * @param {HTMLElement} tool
   * @param {() => boolean} undoUnsaved Takes back what is not yet in the address, and tells whether there was any.
   */
  constructor(tool, undoUnsaved) {
    this.#tool = tool;
    for (const button of this.#buttons()) button.addEventListener("click", () => undoUnsaved() || this.#goBack());
    tool.addEventListener("focusout", () => (this.#field = ""));
    addEventListener("popstate", () => {
      this.#field = "";
      this.#startsAStep = false;
      this.#showWhetherPossible();
    });
    addEventListener("oddsbook:address", () => this.#showWhetherPossible());
    this.#showWhetherPossible();
  }

  /** @returns {HTMLButtonElement[]} */
  #buttons() {
    return every(this.#tool, "[data-undo]");
  }

  #isOwnStep() {
    return history.state?.stepOf === this.#tool.id;
  }

  #goBack() {
    if (this.#isOwnStep()) history.back();
  }

  #showWhetherPossible() {
    for (const button of this.#buttons()) button.disabled = !this.#isOwnStep() && !this.#startsAStep;
  }

  /**
   * Takes note of a change by the reader.
   * @param {string} field The field, if further changes of it may belong to the same step.
   */
  note(field = "") {
    const continues = field !== "" && field === this.#field && performance.now() - this.#changedAt < STEP_PAUSE;
    this.#field = field;
    this.#changedAt = performance.now();
    this.#startsAStep ||= !continues;
    this.#showWhetherPossible();
  }

  /** Forgets the changes that are not yet saved. */
  discard() {
    this.#field = "";
    this.#startsAStep = false;
    this.#showWhetherPossible();
  }

  /**
   * Puts the state that the changes so far have led to into the address.
   * @param {State} state
   */
  save(state) {
    const isStep = this.#startsAStep;
    this.#startsAStep = false;
    if (queryOf(state) !== queryOf(stateOf(this.#tool.id))) setState(this.#tool.id, state, { isStep });
    else if (isStep) this.discard();
  }
}
