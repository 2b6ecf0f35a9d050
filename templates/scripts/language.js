// The page's language: the scripts' words in it, and where its calculators are.

/* global LANGUAGES */

export const language = () => LANGUAGES[document.documentElement.lang] ?? Object.values(LANGUAGES)[0];

export const allLanguages = () => Object.values(LANGUAGES);

/**
 * @param {string} key
 * @param {string | number} filling
 */
export function say(key, filling = "") {
  return language().words[key].replace("{0}", () => String(filling));
}
