// A calculator: it hands its form to the engine, and shows the form and the answer that come back.
import { KEEP_THE_REST, followAddress, queryOf, setState, stateOf } from "./address.js";
import { part, targetOf } from "./dom.js";
import { Engine } from "./engine.js";
import { morph, morphForm } from "./morph.js";
import { Status } from "./status.js";

/** @typedef {import("./address.js").State} Inputs */

/** In milliseconds. */
const ADDRESS_DELAY = 40;

/**
 * Boxes of one name make one list.
 * @param {HTMLFormElement} form
 * @returns {Inputs}
 */
function readForm(form) {
  const data = new FormData(form);
  return [...new Set(data.keys())].map((name) => [name, data.getAll(name).join(",")]);
}

/**
 * A state from the address, filled up from the form if it asks for that.
 * @param {Inputs} state
 * @param {HTMLFormElement} form
 * @returns {Inputs}
 */
function completed(state, form) {
  const own = state.filter(([name]) => name !== KEEP_THE_REST[0]);
  if (own.length === state.length) return state;
  const groupOf = (/** @type {string} */ name) => name.split(".")[0];
  const named = new Set(own.map(([name]) => groupOf(name)));
  return [...own, ...readForm(form).filter(([name]) => !named.has(groupOf(name)))];
}

/**
 * @param {HTMLInputElement} input
 * @param {number} by
 */
function step(input, by) {
  const now = parseInt(input.value || input.placeholder) || 0;
  input.value = String(Math.min(Math.max(now + by, Number(input.dataset.least)), Number(input.dataset.most)));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLFormElement} form */
function setUpSteppers(form) {
  form.addEventListener("click", (event) => {
    const button = targetOf(event, "[data-step]");
    if (button?.parentElement) step(part(button.parentElement, "input"), Number(button.dataset.step));
  });
  form.addEventListener("keydown", (event) => {
    const input = /** @type {HTMLInputElement | null} */ (targetOf(event, "input[data-most]"));
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!input || !by || event.altKey) return;
    event.preventDefault();
    step(input, by);
  });
}

/**
 * A phone shows only a part of the board, so that is the part with the targets.
 * @param {HTMLFormElement} form
 */
function showTargets(form) {
  const board = form.querySelector(".board");
  const target = board?.querySelector(".land:not(.faint)");
  if (board && target) board.scrollLeft = target.getBoundingClientRect().left - board.getBoundingClientRect().left - board.clientWidth / 3;
}

/** @param {HTMLElement} tool */
export function setUpCalculator(tool) {
  const form = /** @type {HTMLFormElement} */ (part(tool, "form"));
  const { kind, ruleset } = tool.dataset;
  const start = [...new URLSearchParams(tool.dataset.start)];
  const engine = new Engine();
  /** What was last asked, as the address has it. */
  let asked = "";
  let again = () => {};
  /** The fight to come back to from two plain strengths. */
  let withUnits = start;
  const status = new Status(tool, () => again());

  function remember(/** @type {Inputs} */ inputs) {
    const state = queryOf(inputs) === queryOf(start) ? [] : inputs;
    asked = queryOf(state);
    if (asked !== queryOf(stateOf(tool.id))) setState(tool.id, state);
  }

  let rememberNow = () => {};
  /** Changing the address takes the browser a while, so a quick answer goes first. */
  function rememberSoon(/** @type {Inputs} */ inputs) {
    const timer = setTimeout(() => rememberNow(), ADDRESS_DELAY);
    rememberNow = () => {
      clearTimeout(timer);
      rememberNow = () => {};
      remember(inputs);
    };
  }

  /**
   * @param {Inputs} inputs
   * @param {{action?: string, typedIn?: HTMLInputElement | null}} cause
   */
  function ask(inputs, { action = "", typedIn = null } = {}) {
    again = () => ask(inputs, { action });
    status.start();
    if (!engine.isReady) remember(inputs.filter(([, value]) => value));
    const onReply = (/** @type {any} */ reply) => {
      status.follow(reply);
      if (reply.is === "form") {
        const group = document.activeElement?.closest("fieldset");
        morphForm(form, reply.html, typedIn);
        // The button that was pressed may be gone with its row.
        if (action && !action.startsWith("tap.") && document.activeElement === document.body) /** @type {HTMLElement | null} */ ((group?.isConnected ? group : form).querySelector("select, input"))?.focus();
        rememberSoon([...new URLSearchParams(reply.query)]);
      }
      if (reply.is === "done") rememberNow();
      if (reply.is === "answer") {
        morph(part(tool, ".verdict"), reply.verdict);
        if (reply.findings === null) status.mark("refused");
        else status.showFindings(reply.findings);
      }
    };
    const request = { calculate: { anchor: tool.id, question: { kind, ruleset, inputs, action } } };
    engine.ask({ request, onReply, onFailure: (reason) => status.fail(reason) });
  }

  setUpSteppers(form);
  showTargets(form);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => ask(readForm(form), { typedIn: event.target instanceof HTMLInputElement ? event.target : null }));
  form.addEventListener("click", (event) => {
    const place = event.target instanceof SVGElement ? event.target.dataset.place : undefined;
    const action = place ? `tap.${place}` : targetOf(event, "[data-action]")?.dataset.action;
    if (action === "strengths") withUnits = readForm(form);
    if (action) ask(action === "units" ? withUnits : readForm(form), { action });
  });
  part(tool, "[data-reset]").addEventListener("click", () => ask(start));
  followAddress(() => {
    rememberNow = () => {};
    const state = stateOf(tool.id);
    if (queryOf(state) !== asked) ask(state.length ? completed(state, form) : start);
  });
  engine.warmUp();
}
