// The parts that reports and runs are built from.

import { html } from "../base/dom.js";
import { icon, verbatim } from "../base/widgets.js";

/** @import { Child } from "../base/dom.js" */

/** @type {Record<string, "check" | "cross" | undefined>} */
const SIGNS = { good: "check", bad: "cross" };

/**
 * @param {string} tone
 * @param {string} title
 * @param {string} detail
 * @param {Child} [aside]
 */
export function banner(tone, title, detail, aside) {
  return html("div", { class: `banner ${tone}` },
    html("span", { class: "sign" }, icon(SIGNS[tone] ?? "alert")),
    html("div", {}, html("h2", {}, title), detail && html("p", { class: "muted small" }, detail)),
    aside);
}

/**
 * @param {string} title
 * @param {Child} action  shown beside the title
 * @param {(Child | Child[])[]} children
 */
export function section(title, action, ...children) {
  return html("section", { class: "stack" }, html("div", { class: "row" }, html("h3", {}, title), action), ...children);
}

/**
 * A value under its name; nothing if there is no value.
 * @param {string} name
 * @param {string | HTMLElement | undefined} value
 * @param {string} [className]
 */
export function fact(name, value, className = "") {
  if (value === undefined) return undefined;
  return html("div", { class: `fact ${className}` }, html("dt", {}, name),
    html("dd", {}, typeof value === "string" ? verbatim(value.trimEnd() || "(nothing)") : value));
}
