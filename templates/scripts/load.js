// `file://` allows scripts but no `fetch`, so data comes as a script that calls back.
import { element } from "./dom.js";

/** @type {Map<string, Promise<any>>} */
const loading = new Map();
/** @type {Map<string, unknown>} */
const arrived = new Map();

/**
 * What such a script calls.
 * @param {string} name
 * @param {unknown} data
 */
export function handOver(name, data) {
  arrived.set(name, data);
}

/**
 * Loads each name once. After a failure it tries afresh.
 * @param {string} name
 * @param {string} src
 */
export function load(name, src) {
  const known = loading.get(name);
  if (known) return known;
  const promise = new Promise((resolve, reject) => {
    const script = element("script", { src });
    const finish = () => {
      script.remove();
      if (arrived.has(name)) return resolve(arrived.get(name));
      loading.delete(name);
      reject(new Error(`cannot load ${src}`));
    };
    script.onload = script.onerror = finish;
    document.head.append(script);
  });
  loading.set(name, promise);
  return promise;
}
