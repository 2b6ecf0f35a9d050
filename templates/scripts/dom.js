// Making and finding elements.

/**
 * Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {Found[]}
 */
export function every(root, selector) {
  return /** @type {Found[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * For what the template always has.
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 */
export function part(root, selector) {
  return /** @type {Found} */ (root.querySelector(selector));
}

/**
 * @template {Element} [Found=HTMLElement]
 * @param {Event} event
 * @param {string} selector
 */
export function targetOf(event, selector) {
  return /** @type {Found | null} */ (event.target instanceof Element ? event.target.closest(selector) : null);
}
