// Copying and saving, with a word to say that it worked.
import { element } from "./dom.js";
import { say } from "./language.js";

/** @param {string} text */
export function announce(text) {
  document.querySelector(".toast")?.remove();
  const toast = element("p", { className: "toast", role: "status" }, text);
  document.body.append(toast);
  setTimeout(() => toast.remove(), 2500);
}

/** Copies the address of the page as it is now. */
export async function copyAddress() {
  try {
    await navigator.clipboard.writeText(location.href);
    announce(say("copied"));
  } catch {
    announce(say("copy_by_hand"));
  }
}

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
