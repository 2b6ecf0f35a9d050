// The playground: a scenario that is computed as it is typed.
import { followAddress, parseAddress, replaceAddress, stateOf } from "./address.js";
import { announce, saveFile } from "./copy.js";
import { part, targetOf } from "./dom.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { say } from "./language.js";
import { Status } from "./status.js";
import { Steps } from "./undo.js";

/** In milliseconds. Half a word is mostly a fault, which need not flash up. */
const TYPING_PAUSE = 250;

/** @param {HTMLElement} tool */
function printAlone(tool) {
  document.body.classList.add("prints-findings");
  addEventListener("afterprint", () => document.body.classList.remove("prints-findings"), { once: true });
  tool.scrollIntoView();
  print();
}

/**
 * Returns the address without the filters and the sorting of a playground's tables.
 * @param {HTMLElement} tool
 */
function withoutViews(tool) {
  const { anchor, states } = parseAddress();
  return { anchor, states: new Map([...states].filter(([owner]) => !owner.startsWith(`${tool.id}.`))) };
}

/**
 * Hides the help that is not about the kinds in the scenario. If it has none, all help stays.
 * @param {HTMLElement} tool
 * @param {string} text
 */
function fitHelp(tool, text) {
  const used = [...text.toLowerCase().matchAll(/\bkind["']?\s*:\s*["']?(\w+)/g)].map((match) => match[1]);
  const topics = [...tool.querySelectorAll("details")].filter((topic) => topic.dataset.helpFor);
  const wanted = topics.filter((topic) => topic.dataset.helpFor?.split(" ").some((kind) => used.includes(kind)));
  for (const topic of topics) topic.hidden = wanted.length > 0 && !wanted.includes(topic);
}

/**
 * Closes the long list of examples once one is chosen, so that the editor and its tables come into view.
 * @param {HTMLElement} tool
 * @param {HTMLElement} example
 */
function leaveExamples(tool, example) {
  const list = example.closest("details.examples");
  if (list instanceof HTMLDetailsElement) {
    list.open = false;
    list.querySelector("summary")?.focus({ preventScroll: true });
  }
  if (tool.getBoundingClientRect().top < 0) tool.scrollIntoView();
}

/** @param {HTMLElement} tool */
export function setUpPlayground(tool) {
  const [editor, engine, downloader] = [new Editor(tool), new Engine("scenario-engine"), new Engine("scenario-engine")];
  const start = { text: editor.area.defaultValue, folder: tool.dataset.folder ?? "" };
  const status = new Status(tool, compute);
  const steps = new Steps(tool, () => false);
  const onFailure = (/** @type {string} */ reason) => status.fail(reason);
  let [draft, timer, isToBePrinted] = [start, 0, false];

  function compute() {
    const asked = draft;
    status.start();
    const onReply = (/** @type {any} */ reply) => {
      if (asked !== draft) return;
      status.follow(reply);
      if (reply.is !== "tables") return;
      editor.showMessages(reply.outcome.messages);
      if (reply.outcome.html === null) status.mark("refused");
      else status.showFindings(reply.outcome.html);
      if (isToBePrinted) printWhenCurrent();
    };
    engine.ask({ request: { play: { anchor: tool.id, draft } }, onReply, onFailure });
  }

  function printWhenCurrent() {
    isToBePrinted = tool.dataset.state === "stale";
    if (tool.dataset.state === "current") printAlone(tool);
    if (tool.dataset.state === "refused") announce(say("nothing_to_print"));
  }

  /**
   * @param {typeof start} changed
   * @param {number} pause
   */
  function change(changed, pause = 0) {
    draft = changed;
    isToBePrinted = false;
    if (editor.area.value !== draft.text) editor.area.value = draft.text;
    editor.numberLines();
    fitHelp(tool, draft.text);
    status.mark("stale");
    const isStart = draft.text === start.text && draft.folder === start.folder;
    steps.save(isStart ? [] : Object.entries(draft).filter(([name, value]) => name === "text" || value !== start.folder));
    clearTimeout(timer);
    timer = setTimeout(compute, pause);
  }

  /** @param {typeof start} other */
  function replaceDraft(other) {
    steps.note();
    change(other);
    replaceAddress(withoutViews(tool));
  }

  /** @param {DOMStringMap} button */
  function download({ download: ending, table: id }) {
    if (ending === "yaml") return saveFile("scenario.yaml", draft.text);
    const onReply = (/** @type {any} */ reply) => reply.is === "file" && saveFile(`${id ?? "tables"}.${ending}`, reply.text);
    downloader.ask({ request: { download: { draft, id } }, onReply, onFailure });
  }

  editor.area.addEventListener("input", () => {
    steps.note("text");
    change({ ...draft, text: editor.area.value }, TYPING_PAUSE);
  });
  part(tool, "[data-reset]").addEventListener("click", () => replaceDraft(start));
  part(tool, "[data-print]").addEventListener("click", printWhenCurrent);
  tool.addEventListener("click", (event) => {
    const [button, example] = [targetOf(event, "[data-download]"), targetOf(event, "[data-example]")];
    if (button) download(button.dataset);
    if (example) {
      replaceDraft({ ...draft, text: example.dataset.example ?? "" });
      leaveExamples(tool, example);
    }
  });
  followAddress(() => {
    const { text, folder } = { ...start, ...Object.fromEntries(stateOf(tool.id)) };
    if (text !== draft.text || folder !== draft.folder) change({ text, folder });
  });
  fitHelp(tool, draft.text);
  engine.warmUp();
}
