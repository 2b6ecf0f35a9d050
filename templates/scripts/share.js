// A table for a spreadsheet, for a forum, or as a picture. All are made from the page, so they follow its filters and its
// order, and need no files.
import { headerOf, tableOf } from "./cells.js";
import { announce, saveFile } from "./copy.js";
import { csvOf } from "./csv.js";
import { element, every } from "./dom.js";
import { say } from "./language.js";
import { pictureOf } from "./picture.js";

/** @import { Excerpt } from "./picture.js" */

const textOf = (/** @type {Node | null | undefined} */ node) => (node?.textContent ?? "").replace(/[ \n]+/g, " ").trim();

/** @param {HTMLElement} cell */
function headingOf(cell) {
  const aside = textOf(cell.querySelector("small"));
  return aside ? `${textOf(cell).slice(0, -aside.length).trim()} (${aside})` : textOf(cell);
}

/**
 * @param {HTMLTableCellElement} cell
 * @returns {Excerpt["cells"][0][0]}
 */
function excerptOfCell(cell) {
  if (cell.tagName === "TH") return { text: headingOf(cell), shade: -1 };
  const [figure, margin, fraction] = [cell.firstChild, cell.querySelector(".margin"), cell.querySelector(".fraction")].map(textOf);
  const text = [figure, margin, fraction && `(${fraction})`].filter(Boolean).join(" ");
  return { text, figure, margin, fraction, shade: Number(cell.className.match(/\bs(\d)\b/)?.[1] ?? -1) };
}

/**
 * What the reader sees of a table or a chart.
 * @param {HTMLElement} figure
 * @returns {Excerpt}
 */
function visiblePartOf(figure) {
  const table = figure.querySelector("table") && tableOf(figure);
  const rows = table ? [headerOf(table), ...table.tBodies[0].rows].filter((row) => !row.hidden) : [];
  const cells = rows.map((row) => [...row.cells].filter((cell) => !cell.hidden).map(excerptOfCell));
  const columnAxis = textOf(figure.querySelector(".axis th"));
  if (columnAxis) cells[0][0].text = [cells[0][0].text, columnAxis].filter(Boolean).join(" \\ ");
  const [title, measure] = ["b", "small:not(.premise)"].map((piece) => textOf(figure.querySelector(`:is(caption, .caption) ${piece}`)));
  return {
    title: measure ? `${title}, ${measure}` : title,
    cells,
    chart: figure.querySelector(".wide svg"),
    notes: every(figure, ".premise, figcaption > p:not(.key)").map(textOf).join(" "),
    legend: textOf(figure.querySelector(".legend")?.firstChild),
  };
}

/**
 * Forums share no escape, but none finds a tag behind a space without width.
 * @param {string} text
 */
const withoutTags = (text) => text.replaceAll("[", "[\u200b");

/** @param {Excerpt} excerpt */
function bbcodeOf({ title, cells, notes }) {
  const lines = cells.map((row, top) => {
    const written = row.map(({ text }, left) => (top && left ? withoutTags(text) : `[b]${withoutTags(text)}[/b]`));
    return `[tr]${written.map((text) => `[td]${text}[/td]`).join("")}[/tr]\n`;
  });
  return `[b]${withoutTags(title)}[/b]\n[table]\n${lines.join("")}[/table]\n[i]${withoutTags(notes)}[/i]\n`;
}

/**
 * The table as aligned text in `[code]`, for forums that have no `[table]`.
 * @param {Excerpt} excerpt
 */
function plainBbcodeOf({ title, cells, notes }) {
  const widths = cells[0].map((_, column) => cells.reduce((width, row) => Math.max(width, row[column].text.length), 0));
  const lines = cells.map((row) => row.map(({ text }, column) => (column ? text.padStart(widths[column]) : text.padEnd(widths[column]))).join("  "));
  return `[b]${withoutTags(title)}[/b]\n[code]\n${withoutTags(lines.join("\n"))}\n[/code]\n[i]${withoutTags(notes)}[/i]\n`;
}

/**
 * The clipboard is handed a promise, since Safari allows nothing once the click is over.
 * @param {string} type
 * @param {Promise<Blob>} content
 * @param {string} name
 */
async function copyOrSave(type, content, name) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
    announce(say("table_copied"));
  } catch {
    const blob = await content.catch(() => null);
    if (blob) saveFile(name, blob);
    announce(say(blob ? "saved_instead" : "too_large_to_draw"));
  }
}

/** @param {HTMLElement} figure */
export function shareButtons(figure) {
  const button = (/** @type {string} */ key, /** @type {() => void} */ onclick) => element("button", { type: "button", className: "share", onclick }, say(key));
  const forForums = (/** @type {string} */ key, /** @type {typeof bbcodeOf} */ write) => button(key, () => {
    const text = new Blob([write(visiblePartOf(figure))], { type: "text/plain" });
    copyOrSave(text.type, Promise.resolve(text), `${figure.id}.txt`);
  });
  const forums = [forForums("for_a_forum", bbcodeOf), forForums("for_a_plain_forum", plainBbcodeOf)];
  const picture = button("as_a_picture", () => copyOrSave("image/png", pictureOf(visiblePartOf(figure)), `${figure.id}.png`));
  const spreadsheet = button("as_csv", () => saveFile(`${figure.id}.csv`, csvOf(visiblePartOf(figure).cells)));
  return figure.querySelector("table") ? [...forums, picture, spreadsheet] : [picture];
}
