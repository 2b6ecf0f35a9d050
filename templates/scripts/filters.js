// Filters by name, era and class, for tables of many units.
import { columnAt, columnHeadings, headerOf, keyOf, labelOf, rowHeadings, tableOf } from "./cells.js";
import { element, every } from "./dom.js";
import { say } from "./language.js";
import { likeness, searchable, wordsOf } from "./matching.js";

/** @typedef {import("./address.js").State} State */
/** @typedef {HTMLInputElement | HTMLSelectElement} FilterField */

const FACETS = ["era", "class"];
const FEWEST_FILTERED = 16;
const AXES = { rows: rowHeadings, columns: columnHeadings };

/**
 * Those that any of the names fits. Commas stand between the names.
 * @param {HTMLTableCellElement[]} headings
 * @param {string} typed
 */
function headingsNamed(headings, typed) {
  const names = typed.split(",").map(wordsOf).filter((words) => words.length);
  return headings.filter((heading) => {
    const text = searchable(heading.textContent ?? "");
    return !names.length || names.some((words) => words.every((word) => likeness(word, text, 3)));
  });
}

/**
 * @param {HTMLElement} heading
 * @param {string} facet
 */
const facetKey = (heading, facet) => heading.dataset[`${facet}Key`] ?? heading.dataset[facet] ?? "";

/**
 * @param {HTMLElement} figure
 * @param {string} axis
 * @param {string} title
 * @param {HTMLTableCellElement[]} headings
 */
function filterFields(figure, axis, title, headings) {
  const words = figure.dataset;
  const name = element("input", { type: "search", name: axis, placeholder: words.name, ariaLabel: `${title}: ${words.name}` });
  const select = (/** @type {string} */ facet) => {
    const labels = new Map(headings.map((heading) => [facetKey(heading, facet), heading.dataset[facet]]));
    const options = [...labels].filter(([key]) => key).map(([key, label]) => new Option(label, key));
    const any = new Option(`${words[facet]}: ${words.any}`, "");
    return element("select", { name: `${axis}.${facet}`, ariaLabel: `${title}: ${words[facet]}` }, any, ...options);
  };
  return element("fieldset", {}, element("legend", {}, title), name, ...FACETS.map(select));
}

/** @param {HTMLElement} figure */
const fieldsOf = (figure) => /** @type {FilterField[]} */ (every(figure, ".filters :is(input, select)"));

/**
 * @param {HTMLElement} figure
 * @returns {State}
 */
export function filterState(figure) {
  const filled = fieldsOf(figure).filter((field) => field.value);
  return filled.map(({ name, value, dataset }) => (dataset.keys ? [`${name}.keys`, dataset.keys] : [name, value]));
}

/** @param {HTMLElement} figure */
function applyFilters(figure) {
  const [table, values] = [tableOf(figure), new Map(filterState(figure))];
  const [rows, columns] = Object.entries(AXES).map(([axis, headingsOf]) => {
    const fits = (/** @type {HTMLElement} */ heading, /** @type {string} */ facet) => [undefined, facetKey(heading, facet)].includes(values.get(`${axis}.${facet}`));
    const keys = values.get(`${axis}.keys`)?.split(",");
    const named = keys ? headingsOf(table).filter((heading) => keys.includes(keyOf(heading))) : headingsNamed(headingsOf(table), values.get(axis) ?? "");
    return new Set(named.filter((heading) => FACETS.every((facet) => fits(heading, facet))));
  });
  for (const row of table.tBodies[0].rows) row.hidden = !rows.has(row.cells[0]);
  for (const heading of columnHeadings(table).filter((heading) => heading.hidden === columns.has(heading))) {
    columnAt(table, heading.cellIndex).forEach((cell) => (cell.hidden = !columns.has(heading)));
  }
  table.querySelector(".axis th")?.setAttribute("colspan", String(Math.max(1, columns.size)));
  figure.toggleAttribute("data-filtered", values.size > 0);
  every(figure, ".no-match").forEach((notice) => (notice.hidden = rows.size > 0 && columns.size > 0));
}

/**
 * @param {HTMLElement} figure
 * @param {State} state
 */
export function setFilters(figure, state) {
  const [fields, values] = [fieldsOf(figure), new Map(state)];
  for (const [axis, headingsOf] of Object.entries(AXES)) {
    const keys = values.get(`${axis}.keys`)?.split(",");
    if (keys) values.set(axis, [...new Set(headingsOf(tableOf(figure)).filter((heading) => keys.includes(keyOf(heading))).map(labelOf))].join(", "));
  }
  for (const field of fields) {
    field.value = values.get(field.name) ?? "";
    // The names in the field would find more than the keys do, so the keys count until the reader types.
    field.dataset.keys = values.get(`${field.name}.keys`) ?? "";
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = "";
  }
  if (fields.length && (values.size || figure.hasAttribute("data-filtered"))) applyFilters(figure);
}

/**
 * A typed name means nothing in another language, but the keys of what it finds do.
 * @param {string} owner
 * @param {State} state
 * @returns {State}
 */
export function inNoLanguage(owner, state) {
  const figure = document.getElementById(owner);
  return state.map(([name, value]) => {
    if (!figure?.matches(".odds") || (name !== "rows" && name !== "columns")) return [name, value];
    return [`${name}.keys`, headingsNamed(AXES[name](tableOf(figure)), value).map(keyOf).join(",")];
  });
}

/**
 * @param {HTMLElement} figure
 * @param {() => void} onChange
 */
export function addFilters(figure, onChange) {
  const table = tableOf(figure);
  const titles = { rows: headerOf(table).cells[0].textContent, columns: table.querySelector(".axis th")?.textContent };
  const filters = element("div", { className: "filters" });
  for (const axis of /** @type {const} */ (["rows", "columns"])) {
    const headings = AXES[axis](table);
    if (headings.length >= FEWEST_FILTERED && headings.some((heading) => heading.dataset.era)) {
      filters.append(filterFields(figure, axis, titles[axis] ?? "", headings));
    }
  }
  if (!filters.children.length) return;
  const clear = element("button", { type: "button" }, say("clear"));
  filters.append(element("p", { className: "no-match", role: "status", hidden: true }, say("no_match"), " ", clear));
  clear.addEventListener("click", () => {
    setFilters(figure, []);
    fieldsOf(figure)[0].focus();
    onChange();
  });
  filters.addEventListener("input", (event) => {
    delete (/** @type {HTMLElement} */ (event.target).dataset.keys);
    applyFilters(figure);
    onChange();
  });
  figure.prepend(filters);
}
