// The small words of a question in the search box. Those of all the site's languages count, since players mix them.
import { allLanguages } from "./language.js";
import { wordsOf } from "./matching.js";

/**
 * Returns the words of one sort, as `wordsOf` gives them.
 * @param {string} sort
 */
export const typedWords = (sort) => new Set(allLanguages().flatMap(({ words }) => wordsOf(words[`typed_${sort}`])));
