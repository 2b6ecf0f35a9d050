// The engine in a worker. Only the newest request counts: an older one that takes long is stopped.
import { say } from "./language.js";
import { load } from "./load.js";
import { serveRequests } from "./worker.js";

/** @typedef {{request: object, onReply: (reply: any) => void, onFailure: (reason: string) => void}} Job */

const engineUrls = { engine: "", kit: "", ...document.currentScript?.dataset };
/** In milliseconds. Starting a new worker takes about as long. */
const PATIENCE = 60;

/** @typedef {"engine" | "scenario-engine"} EngineName The first answers calculators, and the second whole scenarios. */

/** @type {Partial<Record<EngineName, Promise<{module: WebAssembly.Module, kit: object}>>>} */
const compiling = {};

/** Safari also switches WebAssembly off in its Lockdown Mode. */
const isBrowserTooOld = () => !("DecompressionStream" in window && "WebAssembly" in window);

/** @param {EngineName} name */
async function compileEngine(name) {
  const url = engineUrls.engine.replace(/engine\.js$/, `${name}.js`);
  const [packed, kit] = await Promise.all([load(name, url), load("kit", engineUrls.kit)]);
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  return { module: await WebAssembly.compile(await unpacked.arrayBuffer()), kit };
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Job | undefined} The one whose replies count. */
  #newest;
  /** @type {Job | undefined} */
  #running;
  #isStarting = false;
  /** Whether the engine has trapped since the newest request was made. */
  #hasTrapped = false;
  #timer = 0;
  #name;

  /** @param {EngineName} name */
  constructor(name) {
    this.#name = name;
  }

  get isReady() {
    return Boolean(this.#worker);
  }

  /** Loads the engine before it is needed. A failure is told when it is. */
  warmUp() {
    if (!this.#worker && !this.#isStarting) this.#start();
  }

  /** @param {Job} job */
  ask(job) {
    this.#newest = job;
    this.#hasTrapped = false;
    if (!this.#worker) this.warmUp();
    else if (!this.#running) this.#run(job);
    else this.#timer ||= setTimeout(() => this.#restart(), PATIENCE);
  }

  async #start() {
    this.#isStarting = true;
    try {
      const { module, kit } = await (compiling[this.#name] ??= compileEngine(this.#name));
      // `file://` allows no worker from a file.
      const worker = new Worker(URL.createObjectURL(new Blob([`(${serveRequests})()`], { type: "text/javascript" })));
      worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(JSON.parse(data));
      worker.onerror = () => this.#fail(say("no_engine"));
      worker.postMessage(module);
      this.#worker = worker;
      this.#run({ request: { kit }, onReply() {}, onFailure() {} });
    } catch {
      delete compiling[this.#name];
      this.#fail(say(isBrowserTooOld() ? "old_browser" : "no_engine"));
    }
    this.#isStarting = false;
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    [this.#worker, this.#running, this.#timer] = [undefined, undefined, 0];
  }

  #restart() {
    this.#timer = 0;
    // A new worker would only have to read the kit again.
    if (this.#running && "kit" in this.#running.request) return;
    this.#stop();
    this.warmUp();
  }

  /** WebKit sometimes traps on a request that it otherwise answers, so each gets one more try, in code compiled afresh. */
  #retryAfterTrap() {
    this.#hasTrapped = true;
    delete compiling[this.#name];
    this.#stop();
    this.warmUp();
  }

  /** @param {string} reason */
  #fail(reason) {
    const job = this.#newest;
    this.#newest = undefined;
    this.#stop();
    job?.onFailure(reason);
  }

  /** @param {Job} job */
  #run(job) {
    this.#running = job;
    this.#worker?.postMessage(JSON.stringify(job.request));
  }

  /** @param {any} reply */
  #receive(reply) {
    const job = this.#running;
    if (reply.is === "trap" && !this.#hasTrapped) return this.#retryAfterTrap();
    if (reply.fault) return this.#fail(`${say("broke_off")} ${reply.fault[0].cause}`);
    if (job === this.#newest) job?.onReply(reply);
    if (reply.is !== "done") return;
    clearTimeout(this.#timer);
    [this.#running, this.#timer] = [undefined, 0];
    if (job === this.#newest) this.#newest = undefined;
    if (this.#newest) this.#run(this.#newest);
  }
}
