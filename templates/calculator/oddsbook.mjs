// Exact combat odds for Risk and Civilization IV, in a browser or in Node. oddsbook.d.mts describes the interface.
// A build appends the constants WORDS and ENGINE.

/** @import {Failure, Options, Result} from "./oddsbook.d.mts" */
/** @typedef {{memory: WebAssembly.Memory, room_for: (length: number) => number, run: () => void}} Exports */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {((request: string) => any[]) | undefined} It is kept between calls, since it has parsed the game's data. */
let engine;

async function compile() {
  const binary = atob(ENGINE);
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < packed.length; at++) packed[at] = binary.charCodeAt(at);
  const unpacked = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}

/** Starts an engine, and gives a function that takes a request as JSON and gives its replies. */
async function start() {
  /** @type {any[]} */
  let replies = [];
  const reply = (/** @type {number} */ start, /** @type {number} */ length) =>
    replies.push(JSON.parse(new TextDecoder().decode(new Uint8Array(exported.memory.buffer, start >>> 0, length))));
  const instance = await WebAssembly.instantiate(await (compiling ??= compile()), { page: { reply } });
  const exported = /** @type {Exports} */ (instance.exports);
  return (/** @type {string} */ request) => {
    const bytes = new TextEncoder().encode(request);
    const start = exported.room_for(bytes.length) >>> 0;
    new Uint8Array(exported.memory.buffer).set(bytes, start);
    replies = [];
    exported.run();
    return replies;
  };
}

/**
 * @param {string} cause
 * @param {string | null} help
 * @returns {Failure}
 */
function failure(cause, help = null) {
  return { faults: [{ severity: "error", cause, help, file: "", position: null }] };
}

/**
 * Keeps JSON from turning a value into `null` or `{}`, which in a scenario would mean "use the default".
 * @param {string} key
 * @param {unknown} value
 */
function asData(key, value) {
  if (value instanceof Map) return Object.fromEntries(value);
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (["Object", "Array", "String", "Number", "Boolean", "Null", "Undefined"].includes(kind)) return value;
  throw new TypeError(`${key ? `\`${key}\`` : "it"} is a ${kind}, and not plain data`);
}

/**
 * Gives a scenario's or a file's text. An object becomes JSON, which is YAML too.
 * @param {unknown} input
 */
function textOf(input) {
  if (typeof input === "string") return input;
  if (input instanceof ArrayBuffer || input instanceof Uint8Array) return new TextDecoder("utf-8", { fatal: true }).decode(input);
  if (typeof input !== "object" || input === null) throw new TypeError(`${String(input)} is neither YAML nor an object`);
  return JSON.stringify(input, asData, 2);
}

/**
 * Gives the words for a code such as `de` or `de-AT`.
 * @param {string} code
 */
function wordsFor(code) {
  const wanted = code.toLowerCase().replace("_", "-");
  const found = [wanted, wanted.split("-")[0]].find((known) => Object.keys(WORDS).includes(known));
  return found && WORDS[found];
}

/**
 * Works out the tables of a scenario. It never throws: bad input gives `{faults}`.
 * @param {unknown} scenario
 * @param {Options} [options]
 * @returns {Promise<Result>}
 */
export async function tables(scenario, options) {
  let request;
  try {
    const { language = "en", files = {}, ...others } = options ?? {};
    const [unknown] = Object.keys(others);
    if (unknown) return failure(`unknown option \`${unknown}\``, "the options are `language` and `files`");
    const words = wordsFor(language);
    if (!words) return failure(`there are no words for \`${language}\``, `use one of: ${Object.keys(WORDS).join(", ")}`);
    const named = files instanceof Map ? [...files] : Object.entries(files);
    const texts = Object.fromEntries(named.map(([name, file]) => [name, textOf(file)]));
    request = JSON.stringify({ tables: { scenario: textOf(scenario), language: words, files: texts } });
  } catch (error) {
    return failure(`the input cannot be read: ${error}`);
  }
  try {
    const ask = engine ?? (await start());
    // An engine that breaks off, as it does without memory, is not used again.
    engine = undefined;
    const [{ document, remarks, faults, fault }] = ask(request);
    engine = ask;
    if (fault) return failure(fault[0].cause);
    if (faults) return { faults };
    return { ...JSON.parse(document), ...(remarks.length > 0 && { remarks }) };
  } catch (error) {
    return failure(`the engine broke off: ${error}`);
  }
}
