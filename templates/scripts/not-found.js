// Most hosts have one 404 page for a whole site. It becomes that of the language in the address.
import { allLanguages, language } from "./language.js";

/** @param {{root: string, index: string}} urls Its index is changed to that language's. */
export async function translateNotFound(urls) {
  const wanted = allLanguages().find(({ folder }) => folder && location.pathname.startsWith(urls.root + folder));
  if (!wanted || wanted === language()) return;
  const reply = await fetch(`${urls.root}${wanted.folder}404.html`).catch(() => null);
  const page = new DOMParser().parseFromString((await reply?.text()) ?? "", "text/html");
  if (!page.querySelector("[data-not-found]")) return;
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  urls.index = page.querySelector("script[data-index]")?.getAttribute("data-index") ?? urls.index;
  document.body.replaceWith(page.body);
}
