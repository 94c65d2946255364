// The parts that reports and runs are built from.

import { html } from "../base/dom.js";
import { icon, paragraph, verbatim } from "../base/widgets.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Outcome } from "../types.js" */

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

/**
 * The input, both answers and the prints.
 * @param {(HTMLElement | undefined)[]} input  facts
 * @param {Outcome} outcome
 * @param {boolean} isWrong
 */
export function outcomeView(input, { expected, got, message, output }, isWrong) {
  const facts = [
    ...input,
    fact("Expected", expected, "half"),
    fact("Your answer", got, isWrong ? "half bad" : "half"),
    fact("Your prints", output || undefined),
  ];
  const saysNothingMore = message === "The answer is wrong." && expected !== undefined;
  return [
    message && !saysNothingMore && paragraph(message),
    facts.some(Boolean) && html("dl", { class: "facts" }, facts),
  ];
}
