// A search box with a list of choices, for units and territories. Only a choice changes anything: looking does not.
import { element, every, part, targetOf } from "./dom.js";
import { say } from "./language.js";
import { WHOLE_WORD, likeness, searchable, wordsOf } from "./matching.js";

/** In pixels. A field with less room below it is scrolled up, so that a phone's keyboard does not cover its list. */
const ROOM_FOR_LIST = 420;

/**
 * Returns all choices of a picker: its own, or those of the form's units that suit its role.
 * @param {HTMLInputElement} input
 * @returns {HTMLOptionElement[]}
 */
export function choicesOfPicker(input) {
  const { role } = input.dataset;
  if (role) return every(input.form ?? document, `datalist[data-ruleset] [data-roles~="${role}"]`);
  return every(input.parentElement ?? document, "option");
}

/**
 * Returns the choices that have all typed words, with those first whose name starts so.
 * @param {HTMLOptionElement[]} choices
 * @param {string} typed
 */
function choicesNamed(choices, typed) {
  const words = wordsOf(typed);
  if (!words.length) return choices;
  const rate = (/** @type {HTMLOptionElement} */ choice) => {
    const names = searchable(`${choice.text} ${choice.dataset.names ?? ""}`);
    const worst = Math.min(...words.map((word) => likeness(word, names, 3)));
    const startsSo = wordsOf(choice.text).join("").startsWith(words.join(""));
    return { choice, quality: startsSo ? WHOLE_WORD + 1 : worst };
  };
  const found = choices.map(rate).filter(({ quality }) => quality > 0);
  return found.sort((one, other) => other.quality - one.quality || one.choice.text.length - other.choice.text.length).map(({ choice }) => choice);
}

/** The one list of a calculator, which opens below whichever picker is in use. */
export class PickerList {
  #list;
  #tool;
  #onPick;
  /** @type {HTMLInputElement | null} */
  #input = null;
  /** @type {HTMLOptionElement[]} */
  #choices = [];
  #active = -1;
  #hasTyped = false;

  /**
   * @param {HTMLElement} tool
   * @param {(name: string, value: string) => void} onPick
   */
  constructor(tool, onPick) {
    this.#tool = tool;
    this.#onPick = onPick;
    this.#list = element("div", { className: "choices", id: `${tool.id}:choices`, role: "listbox", hidden: true, tabIndex: -1 });
    tool.append(this.#list);
    const pickerOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement | null} */ (targetOf(event, "[role=combobox]"));
    tool.addEventListener("click", (event) => {
      const [input, line] = [pickerOf(event), targetOf(event, "[role=option]")];
      if (input && input !== this.#input) this.#open(input, false);
      if (line) this.#pick(Number(line.dataset.at));
    });
    tool.addEventListener("input", (event) => {
      const input = pickerOf(event);
      if (input) this.#open(input, true);
    });
    tool.addEventListener("keydown", (event) => {
      const input = pickerOf(event);
      if (input) this.#followKey(input, event);
    });
    tool.addEventListener("focusout", (event) => event.target === this.#input && this.#close());
    // The focus stays in the search box.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Returns a line for each choice. While nothing is typed, they stand under their headings. */
  #lines() {
    const lines = [];
    let heading = "";
    for (const [at, { text, dataset }] of this.#choices.entries()) {
      if (!this.#hasTyped && dataset.about && dataset.about !== heading) lines.push(element("p", { role: "presentation" }, dataset.about));
      heading = dataset.about ?? "";
      const line = element("div", { id: `${this.#list.id}:${at}`, role: "option" }, text);
      line.dataset.at = String(at);
      lines.push(line);
    }
    return lines.length ? lines : [element("p", { role: "presentation" }, say("no_such_name"))];
  }

  /**
   * @param {HTMLInputElement} input
   * @param {boolean} hasTyped
   */
  #open(input, hasTyped) {
    const wasClosed = this.#input !== input;
    this.#input = input;
    this.#hasTyped = hasTyped;
    this.#choices = choicesNamed(choicesOfPicker(input), hasTyped ? input.value : "");
    this.#list.replaceChildren(...this.#lines());
    const label = input.closest(".field")?.querySelector("label");
    Object.assign(this.#list, { hidden: false, ariaLabel: label?.textContent });
    input.ariaExpanded = "true";
    input.setAttribute("aria-controls", this.#list.id);
    if (wasClosed) this.#place(input);
    this.#activate(hasTyped ? 0 : this.#choices.findIndex((choice) => choice.value === input.dataset.value));
  }

  /** @param {HTMLInputElement} input */
  #place(input) {
    if (input.inputMode !== "none" && innerHeight - input.getBoundingClientRect().bottom < ROOM_FOR_LIST) input.scrollIntoView({ block: "start" });
    const [field, tool] = [input.getBoundingClientRect(), this.#tool.getBoundingClientRect()];
    this.#list.style.minWidth = `${field.width}px`;
    this.#list.style.top = `${field.bottom - tool.top}px`;
    this.#list.style.left = `${Math.max(0, Math.min(field.left - tool.left, tool.width - this.#list.offsetWidth))}px`;
  }

  /** @param {number} at */
  #activate(at) {
    this.#list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    this.#active = at in this.#choices ? at : -1;
    this.#input?.removeAttribute("aria-activedescendant");
    if (this.#active < 0) return;
    const line = part(this.#list, `[data-at="${at}"]`);
    line.ariaSelected = "true";
    this.#input?.setAttribute("aria-activedescendant", line.id);
    this.#list.scrollTop = line.offsetTop - (this.#list.clientHeight - line.offsetHeight) / 2;
  }

  #close() {
    const input = this.#input;
    if (!input) return;
    this.#input = null;
    this.#list.hidden = true;
    input.ariaExpanded = "false";
    input.removeAttribute("aria-activedescendant");
    input.value = input.defaultValue;
  }

  /** @param {number} at */
  #pick(at) {
    const [input, choice] = [this.#input, this.#choices[at]];
    if (!input || !choice) return;
    const isNew = choice.value !== input.dataset.value;
    input.defaultValue = choice.text;
    input.dataset.value = choice.value;
    this.#close();
    // On a phone the keyboard would cover the answer. Elsewhere the next name can be typed straight away.
    if (matchMedia("(pointer: coarse)").matches) input.blur();
    else input.select();
    if (isNew) this.#onPick(input.name, choice.value);
  }

  /**
   * @param {HTMLInputElement} input
   * @param {KeyboardEvent} event
   */
  #followKey(input, event) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by || (event.key === "Enter" && this.#input)) event.preventDefault();
    if (by && !this.#input) this.#open(input, false);
    else if (by) this.#activate(Math.min(Math.max(this.#active + by, 0), this.#choices.length - 1));
    else if (event.key === "Enter" || (event.key === "Tab" && this.#hasTyped && input.value)) this.#pick(this.#active);
    else if (event.key === "Escape") this.#close();
  }
}
