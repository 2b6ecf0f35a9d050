// Turns what a reader does in a calculator into edits, which the engine applies to the entries.
import { part, targetOf } from "./dom.js";

/** @typedef {{set: {name: string, value: string}} | {tick: {name: string, item: string, is_ticked: boolean}} | {press: string}} Edit */
/** @typedef {(edit: Edit, field?: HTMLInputElement | HTMLSelectElement) => void} OnEdit `field` is given where more changes of it may follow. */

/**
 * @param {HTMLInputElement} input
 * @param {number} by
 */
function step(input, by) {
  const now = parseInt(input.value || input.placeholder) || 0;
  input.value = String(Math.min(Math.max(now + by, Number(input.dataset.least)), Number(input.dataset.most)));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLFormElement} form */
function setUpSteppers(form) {
  form.addEventListener("click", (event) => {
    const button = targetOf(event, "[data-step]");
    if (button?.parentElement) step(part(button.parentElement, "input"), Number(button.dataset.step));
  });
  form.addEventListener("keydown", (event) => {
    const input = /** @type {HTMLInputElement | null} */ (targetOf(event, "input[data-most]"));
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!input || !by || event.altKey) return;
    event.preventDefault();
    step(input, by);
  });
}

/**
 * What is typed into a field that has just been entered replaces its text. A second tap places the cursor.
 * @param {HTMLFormElement} form
 */
function selectOnEntry(form) {
  const textField = (/** @type {Event} */ event) => /** @type {HTMLInputElement | null} */ (targetOf(event, "input[type=text]"));
  form.addEventListener("focusin", (event) => textField(event)?.select());
  form.addEventListener("mousedown", (event) => {
    const field = textField(event);
    if (!field || field === document.activeElement) return;
    // The browser would place the cursor after the text has been selected.
    event.preventDefault();
    field.focus();
  });
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {OnEdit} onEdit
 */
function followField(field, onEdit) {
  const { name, value } = field;
  if (field instanceof HTMLSelectElement || field.type === "text") onEdit({ set: { name, value } }, field);
  else if (field.closest(".chips")) onEdit({ tick: { name, item: value, is_ticked: field.checked } });
  else onEdit({ set: { name, value: field.checked ? value : (field.dataset.unticked ?? "") } });
}

/**
 * A button beside a number field adds that number to its action.
 * @param {HTMLElement} button
 * @param {OnEdit} onEdit
 */
function press(button, onEdit) {
  const number = button.closest(".prompt")?.querySelector("input");
  if (number && !number.reportValidity()) return;
  onEdit({ press: number ? `${button.dataset.action}.${number.valueAsNumber}` : String(button.dataset.action) });
  if (number) number.value = "";
}

/**
 * @param {HTMLElement} tool
 * @param {HTMLFormElement} form
 * @param {OnEdit} onEdit
 */
export function followEdits(tool, form, onEdit) {
  setUpSteppers(form);
  selectOnEntry(form);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement | HTMLSelectElement | null} */ (targetOf(event, "[name]:not([role=combobox])"));
    if (field) followField(field, onEdit);
  });
  tool.addEventListener("click", (event) => {
    const button = targetOf(event, "[data-action]");
    // The second half of a double tap would meet the × of the next row.
    const isRepeatedRemoval = event.detail > 1 && button?.matches(".sign");
    if (button && !isRepeatedRemoval) press(button, onEdit);
  });
  tool.addEventListener("keydown", (event) => {
    const prompt = targetOf(event, ".prompt input")?.closest(".prompt");
    if (prompt && event.key === "Enter") press(part(prompt, "button"), onEdit);
  });
}
