// Shows the entries of a link in the form that the page came with, until the engine has loaded and makes the right one.
import { element, every } from "./dom.js";
import { say } from "./language.js";
import { choicesOfPicker } from "./picker.js";

/** The rows of a list are numbered, and those of the map's targets are named. */
const ROW_OF_ENTRY = /^(?:[a-z.]+\.\d+\.|targets\.[^.]+(?=\.))/;

/** @param {string} row */
const listOfRow = (row) => row.replace(/\.[^.]+\.?$/, "");

/**
 * @param {HTMLElement} model
 * @param {string} name
 */
function copyOfRow(model, name) {
  const copy = /** @type {HTMLElement} */ (model.cloneNode(true));
  for (const own of [copy, ...every(copy, "*")]) {
    for (const attribute of own.attributes) attribute.value = attribute.value.replaceAll(model.dataset.row ?? "", () => name);
  }
  if (!model.dataset.territory) return copy;
  const territory = name.slice("targets.".length);
  const names = /** @type {HTMLOptionElement[]} */ (every(model.closest("form") ?? model, "datalist option"));
  copy.dataset.territory = territory;
  copy.querySelector("label")?.replaceChildren(names.find((option) => option.value === territory)?.text ?? "…");
  every(copy, "[data-action]").forEach((button) => (button.dataset.action = `${button.dataset.action?.split(".")[0]}.${territory}`));
  return copy;
}

/**
 * Gives each list the rows that the link has.
 * @param {HTMLFormElement} form
 * @param {Map<string, string>} entries
 */
function matchRows(form, entries) {
  const wanted = new Set([...entries.keys()].flatMap((name) => name.match(ROW_OF_ENTRY) ?? []));
  const rows = every(form, "fieldset > .row").filter((row) => ROW_OF_ENTRY.test(`${row.dataset.row}.`));
  for (const name of wanted) {
    const model = rows.find((row) => listOfRow(row.dataset.row ?? "") === listOfRow(name));
    model?.before(copyOfRow(model, name));
  }
  rows.forEach((row) => row.remove());
}

/**
 * Shows an entry in a field, and returns the items of it that the field now shows.
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {string} entry
 */
function fillField(field, entry) {
  if (field instanceof HTMLSelectElement) {
    field.value = entry;
    return field.selectedIndex < 0 ? [] : entry.split(",");
  }
  if (field.type !== "text") {
    field.checked = entry.split(",").includes(field.value);
    return field.checked ? [field.value] : [];
  }
  if (field.closest(".place")) return [];
  const isPicker = field.matches("[role=combobox]");
  if (isPicker) field.dataset.value = entry;
  field.defaultValue = isPicker ? (choicesOfPicker(field).find((choice) => choice.value === entry)?.text ?? "") : entry;
  field.value = field.defaultValue;
  return field.value ? entry.split(",") : [];
}

/**
 * @param {HTMLFormElement} form
 * @param {import("./address.js").State} state
 */
export function showLinkedEntries(form, state) {
  const entries = new Map(state);
  matchRows(form, entries);
  const unseen = new Set(state.flatMap(([name, entry]) => entry.split(",").filter(Boolean).map((item) => `${name}=${item}`)));
  for (const field of /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (every(form, "[name]"))) {
    // The engine takes the classic rules where a link names none.
    const entry = entries.get(field.name) ?? (field.name === "rules.base" ? "classic" : "");
    fillField(field, entry).forEach((item) => unseen.delete(`${field.name}=${item}`));
    if (entry) field.closest("details")?.setAttribute("open", "");
  }
  for (const land of every(form, ".board [data-place]")) {
    land.classList.toggle("entered", entries.get("from") === land.dataset.place || entries.has(`targets.${land.dataset.place}.defenders`));
  }
  form.querySelector(".more-to-come")?.remove();
  if ([...unseen].some((item) => !/^(ruleset|map)=/.test(item))) form.prepend(element("p", { className: "more-to-come" }, say("more_to_come")));
}
