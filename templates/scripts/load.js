// `file://` allows scripts but no `fetch`, so data comes as a script that calls `oddsbookLoaded`.
import { element } from "./dom.js";

/** @type {Map<string, Promise<any>>} */
const loading = new Map();

/**
 * Gives a data script's content to whoever loads it. The page's script and the calculators' each have a copy of this
 * module, so the data travels by the script's own element.
 * @param {string} name
 * @param {unknown} data
 */
export function handOver(name, data) {
  document.currentScript?.dispatchEvent(new CustomEvent(`oddsbook:data:${name}`, { detail: data }));
}

/**
 * Loads each name once. After a failure it tries afresh.
 * @param {string} name
 * @param {string} src
 */
export function load(name, src) {
  const known = loading.get(name);
  if (known) return known;
  window.oddsbookLoaded = handOver;
  const promise = new Promise((resolve, reject) => {
    const script = element("script", { src });
    let hasArrived = false;
    script.addEventListener(`oddsbook:data:${name}`, (event) => {
      hasArrived = true;
      resolve(/** @type {CustomEvent} */ (event).detail);
    });
    script.onload = script.onerror = () => {
      script.remove();
      if (hasArrived) return;
      loading.delete(name);
      reject(new Error(`cannot load ${src}`));
    };
    document.head.append(script);
  });
  loading.set(name, promise);
  return promise;
}
