// The search box.
import { KEEP_THE_REST, queryOf } from "./address.js";
import { element, every, part } from "./dom.js";
import { language, say } from "./language.js";
import { load } from "./load.js";
import { WHOLE_WORD, likeness, searchable, wordsOf } from "./matching.js";

/** @typedef {[title: string, url: string, passages: [heading: string, anchor: string, text: string][], section: string]} IndexedPage */
/** @typedef {{href: string, title: string, excerpt: string}} Hit */

const MOST_HITS = 15;
const MOST_FROM_A_PAGE = 2;

/** @param {IndexedPage[]} pages */
function prepareIndex(pages) {
  return pages.map(([title, url, passages, section]) => {
    const name = searchable(`${section} ${title}`);
    return passages.map(([heading, anchor, text]) => ({
      text,
      href: url + (anchor ? `#${encodeURIComponent(anchor)}` : ""),
      title: [...new Set([section, title, heading])].filter(Boolean).join(" › "),
      fields: [{ field: name, weight: anchor ? 4 : 9 }, { field: searchable(heading), weight: 6 }, { field: searchable(text), weight: 1 }],
    }));
  });
}

/**
 * @param {string} text
 * @param {string} word
 */
function excerptOf(text, word) {
  const [LEAD, LENGTH] = [30, 110];
  const pieces = [...text.matchAll(/\S+/g)];
  const firstAtLeast = (/** @type {number} */ least) => pieces.find(([piece]) => likeness(word, searchable(piece)) >= least);
  const at = (firstAtLeast(WHOLE_WORD) ?? firstAtLeast(1))?.index ?? 0;
  const start = at > LEAD ? text.indexOf(" ", at - LEAD) + 1 : 0;
  return (start ? "…" : "") + text.slice(start, start + LENGTH) + (text.length > start + LENGTH ? "…" : "");
}

/**
 * Passages that have all words whole come first, and then those that have them in their titles.
 * @param {ReturnType<typeof prepareIndex>} index
 * @param {string} query
 * @returns {Hit[]}
 */
function findPassages(index, query) {
  const words = wordsOf(query);
  const rate = (/** @type {(typeof index)[0][0]} */ passage) => {
    const found = words.map((word) => passage.fields.map(({ field }) => likeness(word, field)));
    const worst = Math.min(...found.map((inFields) => Math.max(...inFields)));
    const score = found.flatMap((inFields) => inFields.map((quality, at) => quality * passage.fields[at].weight)).reduce((a, b) => a + b, 0);
    return { passage, worst, score };
  };
  const best = (/** @type {ReturnType<typeof rate>[]} */ rated, /** @type {number} */ most) =>
    rated.filter(({ worst }) => words.length && worst > 0).sort((a, b) => b.worst - a.worst || b.score - a.score).slice(0, most);
  const hits = best(index.flatMap((page) => best(page.map(rate), MOST_FROM_A_PAGE)), MOST_HITS);
  return hits.map(({ passage }) => ({ href: passage.href, title: passage.title, excerpt: excerptOf(passage.text, words[0]) }));
}

/**
 * @param {string} list
 * @param {RegExpMatchArray} typed
 * @returns {[string, string][]}
 */
function stackRow(list, [, count = "1", unit]) {
  return [[`${list}.1.unit`, unit], [`${list}.1.count`, count]];
}

/**
 * `10 vs 7 3`, `8.0 v 8.7`, `axe against archer` or `3 axemen vs 2 archers`, as links to the calculators that can answer it.
 * @param {string} query
 * @returns {Hit[]}
 */
function findQuestions(query) {
  const spaced = query.trim().replace(/(\d)\s*(?:vs?\.?|:|x)\s*(?=\d)/gi, "$1 vs ");
  const sides = spaced.split(/\s+(?:vs?\.?|versus|against|gegen|zu)\s+/i);
  if (sides.length !== 2) return [];
  const [attacker, defender] = sides;
  /** @type {[string, [string, string][]][]} */
  const cases = [];
  const areStrengths = sides.every((side) => /^\d+([.,]\d+)?$/.test(side));
  if (/^\d+$/.test(attacker) && /^\d+([\s,]+\d+)*$/.test(defender)) {
    const path = defender.split(/[\s,]+/).map((armies, at) => /** @type {[string, string]} */ ([`path.${at + 1}.defenders`, armies]));
    cases.push(["attack", [["attackers", attacker], ...path, KEEP_THE_REST]]);
  }
  const counted = sides.map((side) => side.match(/^(?:(\d+)\s*x?\s+)?(\p{L}.*)/u));
  if (areStrengths || counted.every((side) => side && !side[1])) {
    const key = areStrengths ? "strength" : "unit";
    cases.push(["duel", [[`attacker.${key}`, attacker], [`defender.${key}`, defender]]]);
  } else if (counted[0] && counted[1]) {
    cases.push(["stack", [...stackRow("attackers", counted[0]), ...stackRow("defenders", counted[1])]]);
  }
  const { tools } = language();
  return cases.filter(([kind]) => tools[kind]).map(([kind, inputs]) => ({
    href: `${tools[kind]}?${queryOf(inputs)}`,
    title: say(`ask_${kind}`, query.trim()),
    excerpt: say(inputs.includes(KEEP_THE_REST) ? "as_set" : "in_calculator"),
  }));
}

/**
 * @param {HTMLElement} box
 * @param {{root: string, index: string}} urls
 */
export function setUpSearch(box, urls) {
  const input = /** @type {HTMLInputElement} */ (part(box, "input"));
  const results = part(box, ".results");
  /** @type {ReturnType<typeof prepareIndex> | undefined} */
  let index;
  const link = (/** @type {Hit} */ hit) => element("a", { href: urls.root + hit.href }, element("b", {}, hit.title), element("span", {}, hit.excerpt));
  const show = (/** @type {HTMLElement[]} */ lines) => {
    results.replaceChildren(...lines);
    results.hidden = !input.value.trim();
  };
  async function search() {
    try {
      index ??= prepareIndex(await load("index", urls.index));
    } catch {
      const retry = element("button", { type: "button", onclick: search }, say("retry"));
      return show([...findQuestions(input.value).map(link), element("p", {}, say("no_index"), " ", retry)]);
    }
    const hits = [...findQuestions(input.value), ...findPassages(index, input.value)];
    show(hits.length ? hits.map(link) : [element("p", {}, box.dataset.none ?? "")]);
  }
  input.addEventListener("input", search);
  box.addEventListener("keydown", async (event) => {
    const stops = [input, ...every(results, "a, button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
    }
    if (event.key === "Escape") results.hidden = true;
    if (event.key === "Enter" && event.target === input) {
      await search();
      results.querySelector("a")?.click();
    }
  });
  document.addEventListener("click", ({ target }) => {
    if (target !== input && !(target instanceof HTMLButtonElement)) results.hidden = true;
  });
}
