// Builds elements. A string among the children always becomes a text node, which is what keeps users' text inert.

/** @typedef {Node | string | number | false | null | undefined} Child  false, null and undefined are left out */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {(Child | Child[])[]} children */
function toNodes(children) {
  return children.flat().flatMap((child) => {
    if (child === false || child === null || child === undefined || child === "") return [];
    return [child instanceof Node ? child : String(child)];
  });
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function assemble(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...toNodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return assemble(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return assemble(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces what `parent` holds.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...toNodes(children));
}

/**
 * One of the fixed parts of index.html.
 * @param {"top" | "connection" | "screen" | "announcer"} id
 */
export function landmark(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Tells a screen reader of a change that happened away from the focus.
 * @param {string} text
 */
export function announce(text) {
  fill(landmark("announcer"), text);
}
