// Whether a typed word is in a text, forgiving case, accents, plurals, hyphens and other spellings.

/** @typedef {{words: string[], stems: Set<string>}} Searchable */

export const WHOLE_WORD = 3;
const START_OF_WORD = 2;
const INSIDE_WORD = 1;

/** @param {string} text */
export function wordsOf(text) {
  const bare = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const spelt = bare.replaceAll("ß", "ss").replace(/([aou])e/g, "$1").replaceAll("fense", "fence");
  return spelt.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/**
 * Without the endings of English and German plurals.
 * @param {string} word
 */
export function stemOf(word) {
  const singular = word.replace(/(...)ies$/, "$1y").replace(/(...)men$/, "$1man");
  // Three letters always stay, and so does a double s.
  const kept = Math.max(3, singular.lastIndexOf("ss") + 2);
  return singular.slice(0, kept) + singular.slice(kept).replace(/(?:er|e|n|s)+$/, "");
}

/**
 * @param {string} text
 * @returns {Searchable}
 */
export function searchable(text) {
  const words = wordsOf(text);
  const joined = words.slice(1).map((word, at) => words[at] + word);
  return { words: [...new Set(words)], stems: new Set([...words, ...joined].map(stemOf)) };
}

/**
 * How well a word of `wordsOf` is found: 0 for not at all.
 * @param {string} typed
 * @param {Searchable} text
 * @param {number} shortestInside The fewest letters that count in the middle of a word.
 */
export function likeness(typed, text, shortestInside = 4) {
  const stem = stemOf(typed);
  if (text.stems.has(stem)) return WHOLE_WORD;
  if (text.words.some((word) => word.startsWith(typed))) return START_OF_WORD;
  const piece = stem.length >= 4 ? stem : typed;
  return piece.length >= shortestInside && text.words.some((word) => word.includes(piece)) ? INSIDE_WORD : 0;
}
