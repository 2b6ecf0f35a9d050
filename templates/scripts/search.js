// The search box.
import { element, every, part, targetOf } from "./dom.js";
import { language, say } from "./language.js";
import { load } from "./load.js";
import { WHOLE_WORD, likeness, searchable, wordsOf } from "./matching.js";
import { QUESTION_KINDS, calculatorsFor, findQuestions } from "./questions.js";
import { typedWords } from "./typed-words.js";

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
 * Returns what a query finds: its question in the calculators, and passages. A question that finds neither is offered
 * the calculators themselves.
 * @param {ReturnType<typeof prepareIndex>} index
 * @param {import("./questions.js").Names | undefined} names
 * @param {string} query
 */
function allHits(index, names, query) {
  const hits = [...(names ? findQuestions(names, query) : []), ...findPassages(index, query)];
  if (hits.length) return hits;
  // A question such as "what beats a praetorian" or "take australia with 15" has words that no passage needs to have.
  const idle = typedWords("filler");
  const calculators = names ? calculatorsFor(names, query) : [];
  const isNeeded = (/** @type {string} */ word) => !idle.has(word) && (calculators.length > 0 || !/^\d+$/.test(word));
  const passages = findPassages(index, wordsOf(query).filter(isNeeded).join(" "));
  return passages.length ? passages : calculators;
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
  /** @type {import("./questions.js").Names | undefined} */
  let names;
  const link = (/** @type {Hit} */ hit) => element("a", { href: urls.root + hit.href }, element("b", {}, hit.title), element("span", {}, hit.excerpt));
  const show = (/** @type {HTMLElement[]} */ lines) => {
    results.replaceChildren(...lines);
    results.hidden = !input.value.trim();
  };
  async function search() {
    const retry = element("p", {}, say("no_index"), " ", element("button", { type: "button", onclick: search }, say("retry")));
    const hasCalculators = QUESTION_KINDS.some((kind) => language().tools[kind]);
    try {
      if (hasCalculators) names ??= await load("names", `${urls.root}${language().folder}search-names.js`);
      index ??= prepareIndex(await load("index", urls.index));
    } catch {
      const questions = names ? findQuestions(names, input.value) : [];
      return show([...questions.map(link), retry]);
    }
    const hits = allHits(index, names, input.value);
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
    if (event.key === "Escape" && !results.hidden) {
      // The browser would empty the box as well.
      event.preventDefault();
      input.focus();
      results.hidden = true;
    }
    if (event.key === "Enter" && event.target === input) {
      await search();
      results.querySelector("a")?.click();
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.altKey || targetOf(event, "input, textarea, select, [contenteditable]")) return;
    event.preventDefault();
    input.select();
    input.focus();
  });
  document.addEventListener("click", ({ target }) => {
    if (target !== input && !(target instanceof HTMLButtonElement)) results.hidden = true;
  });
}
