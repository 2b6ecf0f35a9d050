// Changes a form into a newer one and leaves alone what stays, so that focus, folds and a phone's keyboard do too.

/** @param {Node} node */
const identityOf = (node) => (node instanceof Element ? `${node.tagName} ${node.id}` : "text");

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphAttributes(old, fresh) {
  // A fold is the reader's to open and close, unless it hides a fault.
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open || Boolean(fresh.querySelector(".fault")));
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

/**
 * @param {Node} parent
 * @param {Node} fresh
 */
function morphChildren(parent, fresh) {
  const wanted = new Set([...fresh.childNodes].map(identityOf));
  for (const old of [...parent.childNodes]) if (!wanted.has(identityOf(old))) old.remove();
  let old = parent.firstChild;
  for (const node of [...fresh.childNodes]) {
    while (old instanceof Text && node instanceof Element) old = removeAndGoOn(old);
    if (!old || identityOf(old) !== identityOf(node)) {
      parent.insertBefore(node, old);
      continue;
    }
    if (!(old instanceof Element && node instanceof Element)) {
      old.nodeValue = node.nodeValue;
    } else if (!old.isEqualNode(node)) {
      morphAttributes(old, node);
      morphChildren(old, node);
    }
    old = old.nextSibling;
  }
  while (old) old = removeAndGoOn(old);
}

/** @param {ChildNode} node */
function removeAndGoOn(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} html
 * @param {Element | null} typedIn Keeps its text, which may have spaces or a comma that the engine has evened out.
 */
export function morphForm(form, html, typedIn) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  morphChildren(form, fresh.content);
  for (const field of form.elements) {
    if (field instanceof HTMLSelectElement) field.selectedIndex = [...field.options].findIndex((option) => option.defaultSelected);
    if (!(field instanceof HTMLInputElement)) continue;
    field.checked = field.defaultChecked;
    if (field.type === "text" && field !== typedIn && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}
