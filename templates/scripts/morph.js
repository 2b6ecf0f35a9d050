// Changes markup into a newer version and leaves alone what stays, so that focus, folds and a phone's keyboard do too,
// and so that the browser has little to lay out again. An element with `data-kept` keeps its old content.

const OF_AN_OPEN_PICKER = ["aria-expanded", "aria-controls", "aria-activedescendant"];

/** @param {Node} node */
const identityOf = (node) => (node instanceof Element ? `${node.tagName} ${node.id}` : "text");

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphAttributes(old, fresh) {
  // A fold is the reader's to open and close, unless it would hide a fault.
  if (old instanceof HTMLDetailsElement && old.open) fresh.setAttribute("open", "");
  // A picker's list stays open, and a group that has the focus keeps it.
  if (old.ariaExpanded === "true") for (const name of OF_AN_OPEN_PICKER) fresh.setAttribute(name, old.getAttribute(name) ?? "");
  if (old.tagName === "FIELDSET" && old.hasAttribute("tabindex")) fresh.setAttribute("tabindex", "-1");
  if (old.tagName === "DIV" && old.classList.contains("goes-on")) fresh.classList.add("goes-on");
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * @param {Node} parent
 * @param {Node} fresh
 */
function morphChildren(parent, fresh) {
  // The site's script has put it there.
  const cue = parent.nodeName === "FIGURE" ? /** @type {Element} */ (parent).querySelector(":scope > .cue") : null;
  cue?.remove();
  if (parent.childNodes.length > 1) {
    const wanted = new Set([...fresh.childNodes].map(identityOf));
    for (const old of [...parent.childNodes]) if (!wanted.has(identityOf(old))) old.remove();
  }
  let old = parent.firstChild;
  for (const node of [...fresh.childNodes]) {
    while (old instanceof Text && node instanceof Element) old = removeAndGoOn(old);
    if (!old || identityOf(old) !== identityOf(node)) {
      parent.insertBefore(node, old);
      continue;
    }
    if (!(old instanceof Element && node instanceof Element)) {
      if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    } else if (!node.hasAttribute("data-kept") && !old.isEqualNode(node)) {
      morphAttributes(old, node);
      if (old.firstChild || node.firstChild) morphChildren(old, node);
    }
    old = old.nextSibling;
  }
  while (old) old = removeAndGoOn(old);
  if (cue && parent instanceof Element) parent.querySelector(":scope > .scroll")?.before(cue);
}

/** @param {ChildNode} node */
function removeAndGoOn(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/**
 * @param {Element} old
 * @param {string} html
 */
export function morph(old, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  morphChildren(old, fresh.content);
}

/** @type {WeakMap<HTMLFormElement, string>} */
const lastForms = new WeakMap();

/**
 * @param {HTMLFormElement} form
 * @param {string} html
 * @param {HTMLInputElement | null} typedIn Keeps its text, which may have spaces or a comma that the engine has evened out.
 */
export function morphForm(form, html, typedIn) {
  // Most keystrokes change nothing but their own field.
  const allElse = typedIn?.type === "text" ? html.replace(` name="${typedIn.name}" value="${typedIn.value}"`, typedIn.name) : html;
  if (typedIn?.type === "text" && lastForms.get(form) === allElse) return;
  lastForms.set(form, allElse);
  morph(form, html);
  for (const field of form.elements) {
    if (field instanceof HTMLSelectElement) field.selectedIndex = [...field.options].findIndex((option) => option.defaultSelected);
    if (!(field instanceof HTMLInputElement)) continue;
    field.checked = field.defaultChecked;
    const isInUse = field === typedIn || field.ariaExpanded === "true";
    if (field.type === "text" && !isInUse && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}
