// The playground's editor: a text area with line numbers, and the engine's messages at their lines.
import { element, part } from "./dom.js";
import { say } from "./language.js";

/** @typedef {{severity: string, cause: string, help: string | null, is_translated: boolean, file: string, position: {line: number, column: number, length: number} | null}} Message */

const MOST_NUMBERED = 2000;

/**
 * Messages put names between backticks.
 * @param {string} text
 */
const withCode = (text) => text.split("`").map((piece, at) => (at % 2 ? element("code", {}, piece) : piece));

export class Editor {
  #lines;
  #list;

  /** @param {HTMLElement} tool */
  constructor(tool) {
    this.area = /** @type {HTMLTextAreaElement} */ (part(tool, "textarea"));
    this.#lines = part(tool, ".lines");
    this.#list = part(tool, ".messages");
    this.area.addEventListener("scroll", () => (this.#lines.scrollTop = this.area.scrollTop));
    this.area.addEventListener("keydown", (event) => this.#keepIndent(event));
    this.numberLines();
  }

  /**
   * The lines lie behind the text, so that a whole one can be marked.
   * @param {Message[]} messages
   */
  numberLines(messages = []) {
    const count = Math.min(this.area.value.split("\n").length, MOST_NUMBERED);
    const line = (/** @type {unknown} */ _, /** @type {number} */ at) => {
      const here = messages.find((message) => !message.file && message.position?.line === at + 1);
      return element("div", { className: here?.severity ?? "" }, String(at + 1));
    };
    this.#lines.replaceChildren(...Array.from({ length: count }, line));
    this.area.rows = Math.min(Math.max(count + 1, 5), 24);
    this.#lines.scrollTop = this.area.scrollTop;
  }

  /** @param {Message[]} messages */
  showMessages(messages) {
    const item = (/** @type {Message} */ { severity, cause, help, is_translated, file, position }) => {
      const where = position && !file
        ? element("button", { type: "button", onclick: () => this.#select(position) }, say("line", position.line))
        : element("span", {}, file);
      return element("li", { className: severity }, element("b", {}, say(severity)), " ", where, " ",
        element("span", is_translated ? {} : { lang: "en" }, ...withCode(cause), element("small", {}, ...withCode(help ?? ""))));
    };
    this.#list.replaceChildren(...messages.map(item));
    this.area.ariaInvalid = String(messages.some((message) => message.severity === "error"));
    this.numberLines(messages);
  }

  /** @param {{line: number, column: number, length: number}} position */
  #select({ line, column, length }) {
    const lines = this.area.value.split("\n");
    const letters = [...(lines[line - 1] ?? "")];
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, letters.slice(0, column - 1).join("").length);
    this.area.focus();
    this.area.setSelectionRange(start, start + letters.slice(column - 1, column - 1 + length).join("").length);
    this.area.scrollTop = (line - 3) * parseFloat(getComputedStyle(this.area).lineHeight);
  }

  /** @param {KeyboardEvent} event */
  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = this.area.value.slice(0, this.area.selectionStart).split("\n").at(-1) ?? "";
    const indent = " ".repeat(line.match(/^ *(- )?/)?.[0].length ?? 0);
    // Only this way of inserting text can be undone.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }
}
