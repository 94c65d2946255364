// Statements arrive as HTML that the server rendered from Markdown. Problems can come from anyone's package, so only
// the elements that Markdown makes are copied into the page, and nothing that would load from elsewhere.

import { html } from "./dom.js";

/** @typedef {keyof HTMLElementTagNameMap} Tag */

const KEPT = new Set("p br hr em strong del code pre blockquote ul ol li table thead tbody tr th td".split(" "));

/** @type {Record<string, Tag>} The screen has its own h1. */
const HEADINGS = { h1: "h2", h2: "h2", h3: "h3", h4: "h4", h5: "h4", h6: "h4" };

/**
 * @param {Node} node
 * @returns {(Node | string)[]}
 */
function copy(node) {
  if (node instanceof Text) return [node.data];
  if (!(node instanceof Element)) return [];
  const tag = node.localName;
  const children = [...node.childNodes].flatMap(copy);
  const href = node.getAttribute("href") ?? "";
  if (tag === "img") return [node.getAttribute("alt") ?? ""];
  if (tag === "a" && /^https?:\/\//i.test(href)) {
    return [html("a", { href, target: "_blank", rel: "noreferrer" }, children)];
  }
  if (HEADINGS[tag]) return [html(HEADINGS[tag], {}, children)];
  if (!KEPT.has(tag)) return children;
  const element = html(/** @type {Tag} */ (tag), { start: node.getAttribute("start") ?? undefined }, children);
  return [tag === "table" ? html("div", { class: "scrolls", tabindex: 0 }, element) : element];
}

/** @param {string} markup */
export function prose(markup) {
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  if (body.firstElementChild?.localName === "h1") body.firstElementChild.remove();
  return html("div", { class: "prose" }, [...body.childNodes].flatMap(copy));
}
