// The playground: a scenario that is computed as it is typed.
import { followAddress, setState, stateOf } from "./address.js";
import { element, part, targetOf } from "./dom.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { Status } from "./status.js";

/** In milliseconds. Half a word is mostly a fault, which need not flash up. */
const TYPING_PAUSE = 250;

/**
 * @param {string} name
 * @param {string} text
 */
function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLElement} tool */
function printAlone(tool) {
  document.body.classList.add("prints-findings");
  addEventListener("afterprint", () => document.body.classList.remove("prints-findings"), { once: true });
  tool.scrollIntoView();
  print();
}

/** @param {HTMLElement} tool */
export function setUpPlayground(tool) {
  const [editor, engine, downloader] = [new Editor(tool), new Engine(), new Engine()];
  const start = { text: editor.area.defaultValue, folder: tool.dataset.folder ?? "" };
  const status = new Status(tool, compute);
  const onFailure = (/** @type {string} */ reason) => status.fail(reason);
  let [draft, timer] = [start, 0];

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
    };
    engine.ask({ request: { play: { anchor: tool.id, draft } }, onReply, onFailure });
  }

  /**
   * @param {typeof start} changed
   * @param {number} pause
   */
  function change(changed, pause = 0) {
    draft = changed;
    if (editor.area.value !== draft.text) editor.area.value = draft.text;
    editor.numberLines();
    status.mark("stale");
    const isStart = draft.text === start.text && draft.folder === start.folder;
    setState(tool.id, isStart ? [] : Object.entries(draft).filter(([name, value]) => name === "text" || value !== start.folder));
    clearTimeout(timer);
    timer = setTimeout(compute, pause);
  }

  /** @param {DOMStringMap} button */
  function download({ download: ending, table: id }) {
    if (ending === "yaml") return saveFile("scenario.yaml", draft.text);
    const onReply = (/** @type {any} */ reply) => reply.is === "file" && saveFile(`${id ?? "tables"}.${ending}`, reply.text);
    downloader.ask({ request: { download: { draft, id } }, onReply, onFailure });
  }

  const examples = /** @type {HTMLSelectElement} */ (part(tool, "select"));
  examples.addEventListener("change", () => {
    // An entry in the history, so that Back brings back what the example replaces.
    history.pushState(history.state, "");
    if (examples.value) change({ ...draft, text: examples.value });
  });
  editor.area.addEventListener("input", () => change({ ...draft, text: editor.area.value }, TYPING_PAUSE));
  part(tool, "[data-reset]").addEventListener("click", () => {
    history.pushState(history.state, "");
    change(start);
  });
  part(tool, "[data-print]").addEventListener("click", () => printAlone(tool));
  tool.addEventListener("click", (event) => {
    const button = targetOf(event, "[data-download]");
    if (button) download(button.dataset);
  });
  followAddress(() => {
    const { text, folder } = { ...start, ...Object.fromEntries(stateOf(tool.id)) };
    if (text !== draft.text || folder !== draft.folder) change({ text, folder });
  });
  engine.warmUp();
}
