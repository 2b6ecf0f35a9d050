// What a reader does in a calculator and sees there, on top of a driver from `drivers.js`.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { oddsbook, run } from "./site.js";

export const PHONE = { width: 390, height: 780 };
export const DESKTOP = { width: 1440, height: 900 };

/** The binary's figure for a command line, as a page prints it. */
export function expected(line, row = "win") {
  const [table] = JSON.parse(run(oddsbook, ...line.split(" "), "--format", "json")).tables;
  return `${table.cells[table.rows.findIndex(({ key }) => key === row)][0].text}%`;
}

export const field = (name) => `[name="${name}"]`;

export class Reader {
  constructor(driver) {
    this.driver = driver;
    this.evaluate = driver.evaluate;
  }

  /** Waits until `look`, which runs in the page, gives something that `fits`. */
  async until(look, args, fits, what) {
    let seen, lastError;
    for (const start = Date.now(); Date.now() - start < 30_000; await sleep(15)) {
      // A page that is being left gives an error.
      seen = await this.evaluate(look, ...args).catch((error) => void (lastError = error));
      if (seen !== undefined && fits(seen)) return seen;
    }
    assert.fail(`Waited for ${what}, and saw ${JSON.stringify(seen) ?? lastError}`);
  }

  settled() {
    const look = () => Boolean(document.querySelector(".tool:is([data-state=current], [data-state=refused]) .status[hidden]"));
    return this.until(look, [], Boolean, "an answer");
  }

  text(selector) {
    return this.evaluate((selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join(" ").replace(/\s+/g, " ").trim(), selector);
  }

  async shows(selector, wanted) {
    const look = (selector) => [...document.querySelectorAll(`.tool:not([data-state=stale]) ${selector}`)].map((one) => one.textContent).join(" ").replace(/\s+/g, " ");
    await this.until(look, [selector], (text) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted)), `${selector} to show ${wanted}`);
    await this.settled();
  }

  answers(figure) {
    return this.shows(".chance", figure);
  }

  asks(question) {
    return this.shows(".verdict .question", question);
  }

  value(name) {
    return this.evaluate((selector) => document.querySelector(selector)?.value ?? null, field(name));
  }

  count(selector) {
    return this.evaluate((selector) => document.querySelectorAll(selector).length, selector);
  }

  /** Opens the folds around an element, and clicks it. */
  async click(selector) {
    const reveal = (selector) => {
      const element = document.querySelector(selector);
      const fold = element?.closest("details");
      if (fold && !element.closest("summary")) fold.open = true;
      element?.scrollIntoView({ block: "center", inline: "center" });
      return Boolean(element);
    };
    await this.until(reveal, [selector], Boolean, selector);
    await this.driver.click(selector);
  }

  async press(action) {
    await this.click(`[data-action="${action}"]`);
    await this.settled();
  }

  /** Presses the button beside the chance that has this label. */
  async reply(label) {
    const actionOf = (label) => [...document.querySelectorAll(".tool:not([data-state=stale]) .prompts button")].find((button) => button.textContent === label)?.dataset.action ?? null;
    await this.press(await this.until(actionOf, [label], Boolean, `a button "${label}"`));
  }

  async tick(name, value) {
    await this.click(value === undefined ? field(name) : `${field(name)}[value="${value}"]`);
    await this.settled();
  }

  async typeInto(selector, text) {
    await this.evaluate(() => document.activeElement.blur());
    await this.click(selector);
    await (text ? this.driver.type(text) : this.driver.press("Backspace"));
    await this.settled();
  }

  type(name, text) {
    return this.typeInto(field(name), text);
  }

  /** Types a name into a picker, and takes its first choice. */
  async pick(name, typed) {
    await this.type(name, typed);
    await this.driver.press("Enter");
    await this.settled();
  }

  async select(name, value) {
    await this.evaluate((selector, value) => {
      document.activeElement.blur();
      const select = document.querySelector(selector);
      select.closest("details")?.setAttribute("open", "");
      select.focus();
      select.value = value;
      select.dispatchEvent(new Event("input", { bubbles: true }));
    }, field(name), value);
    await this.settled();
  }

  /** Territories are not convex, so their middle may belong to a neighbour. */
  async tap(territory) {
    await this.evaluate((territory) => document.querySelector(`.board [data-place="${territory}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true })), territory);
    await this.settled();
  }

  async conquerWith(armies) {
    await this.typeInto(".prompt input", String(armies));
    await this.driver.press("Enter");
    await this.settled();
  }

  /** Does something that leads to another address, and waits for the answer there. */
  async #travel(go) {
    await this.evaluate(() => {
      window.hasMoved = false;
      addEventListener("hashchange", () => (window.hasMoved = true), { once: true });
    });
    await go();
    await this.until(() => window.hasMoved, [], Boolean, "another address");
    await this.settled();
  }

  undo() {
    return this.#travel(() => this.click("[data-undo]"));
  }

  back() {
    return this.#travel(() => this.evaluate(() => history.back()));
  }

  forward() {
    return this.#travel(() => this.evaluate(() => history.forward()));
  }

  open(hash) {
    return this.#travel(() => this.evaluate((hash) => void (location.hash = hash), hash));
  }

  async reload() {
    await this.driver.reload();
    await this.settled();
  }
}
