// The address holds what the reader has set: `#table?rows=axe&other:cell=3/4` has two tables' states, and leads to the first.
// Nothing is kept elsewhere, so that the site's script and the calculators' can both use it.

/** @typedef {[string, string][]} State */
/** @typedef {{anchor: string, states: Map<string, State>}} Address */

// In the state of an entry of the history, `oddsbook` marks one that is as the page left it, and `stepOf` names the
// calculator or the playground whose step has made it.

/**
 * In a calculator's state: the inputs that it does not name stay as they are.
 * @type {[string, string]}
 */
export const KEEP_THE_REST = ["rest", "kept"];

/** @param {string} text */
function decodeAnchor(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * @param {string} hash
 * @returns {Address}
 */
export function parseAddress(hash = location.hash) {
  const [written, ...query] = hash.slice(1).split("?");
  const address = { anchor: decodeAnchor(written), states: new Map() };
  for (const [name, value] of new URLSearchParams(query.join("?"))) {
    const colon = name.lastIndexOf(":");
    const owner = colon < 0 ? address.anchor : name.slice(0, colon);
    if (!address.states.has(owner)) address.states.set(owner, []);
    address.states.get(owner).push([name.slice(colon + 1), value]);
  }
  return address;
}

/** @param {string} text */
const encodePart = (text) => encodeURIComponent(text).replace(/%(2C|2F|3A|40)/g, decodeURIComponent);

/** @param {State} state */
export const queryOf = (state) => state.map((pair) => pair.map(encodePart).join("=")).join("&");

/** @param {Address} address */
export function hashOf({ anchor, states }) {
  /** @type {State} */
  const pairs = [];
  for (const [owner, state] of states) {
    for (const [name, value] of state) pairs.push([owner === anchor ? name : `${owner}:${name}`, value]);
  }
  return `#${encodePart(anchor)}${pairs.length ? `?${queryOf(pairs)}` : ""}`;
}

/**
 * @param {Address} address
 * @param {string} stepOf The owner of a step that Back is to undo. Without one, the present entry of the history is changed.
 */
export function replaceAddress(address, stepOf = "") {
  const hash = hashOf(address);
  const url = hash === "#" ? location.pathname + location.search : hash;
  try {
    if (stepOf) history.pushState({ oddsbook: true, stepOf }, "", url);
    else history.replaceState({ ...history.state, oddsbook: true }, "", url);
  } catch {
    // Safari refuses after a hundred changes in quick succession. A later one goes through.
  }
  dispatchEvent(new Event("oddsbook:address"));
}

let announcedHash = location.hash;
for (const name of ["hashchange", "oddsbook:address"]) addEventListener(name, () => (announcedHash = location.hash));

/** Tells whether the reader has gone to another address, of which the browser has not yet told the page. */
export const isAddressChanging = () => location.hash !== announcedHash;

/** @param {string} owner */
export const stateOf = (owner) => parseAddress().states.get(owner) ?? [];

/**
 * @param {string} owner
 * @param {State} state
 * @param {{isStep?: boolean, leadsTo?: string}} how Whether Back is to undo it, and the anchor if that is not the owner.
 */
export function setState(owner, state, { isStep = false, leadsTo = owner } = {}) {
  const { anchor, states } = parseAddress();
  replaceAddress({ anchor: state.length ? leadsTo : anchor, states: states.set(owner, state) }, isStep ? owner : "");
}

/**
 * Calls `apply` now, and whenever the reader goes to another address within the page.
 * It is told whether the address is new, rather than one that is reloaded or gone back to.
 * @param {(isNew: boolean) => void} apply
 */
export function followAddress(apply) {
  apply(!history.state?.oddsbook);
  history.replaceState({ ...history.state, oddsbook: true }, "");
  addEventListener("hashchange", (event) => {
    const isNew = !history.state?.oddsbook;
    if (isNew) {
      // A link to a heading should not undo the filters and inputs of the page.
      const [before, now] = [parseAddress(new URL(event.oldURL).hash), parseAddress()];
      if (now.states.has(now.anchor)) history.replaceState({ stepOf: now.anchor }, "");
      replaceAddress({ anchor: now.anchor, states: new Map([...before.states, ...now.states]) });
    }
    apply(isNew);
  });
}
