// The small parts that several screens share.

import { html, svg } from "./dom.js";
import { sentence, verdictTitle, verdictTone } from "./format.js";

/** @import { Attributes, Child } from "./dom.js" */

const ICONS = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  cross: "M6.5 6.5l11 11m0-11-11 11",
  alert: "M12 6v7.5m0 4.4v.1",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  theme: "M12 4a8 8 0 1 0 8 8 6 6 0 0 1-8-8z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/**
 * It acts once for a double click, whose second half may land on whatever took the first button's place, and not
 * again until the promise that `onClick` gives has settled.
 * @param {Child | Child[]} label
 * @param {() => unknown} onClick
 * @param {Attributes} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => {
    if (element.ariaDisabled === "true" || (event.detail > 1 && !attributes["data-repeats"])) return;
    const work = onClick();
    if (!(work instanceof Promise)) return;
    enable(element, false);
    work.finally(() => enable(element, true));
  });
  return element;
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} onClick
 */
export function iconButton(name, label, onClick) {
  return button(icon(name), onClick,
    { class: "quiet square", "aria-label": label, title: label, "data-repeats": true });
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus on the button.
 * @param {HTMLButtonElement} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.ariaDisabled = String(!enabled);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  return html("label", { class: "field" }, html("span", {}, label), control, help && html("small", {}, help));
}

/**
 * @param {string} label
 * @param {HTMLInputElement} box
 */
export function checkbox(label, box) {
  return html("label", { class: "checkbox" }, box, label);
}

/**
 * @param {Record<string, string> | string[][]} labels  by value
 * @param {string | undefined} chosen
 * @param {Attributes} [attributes]
 */
export function select(labels, chosen, attributes = {}) {
  return html("select", attributes, (Array.isArray(labels) ? labels : Object.entries(labels)).map(([value, label]) =>
    html("option", { value, selected: value === chosen }, label)));
}

/** @param {string} verdict */
export function verdictBadge(verdict) {
  return html("span", { class: `badge ${verdictTone(verdict)}` }, verdictTitle(verdict));
}

/** @param {{state: string, verdict?: string}} submission */
export function stateBadge({ state, verdict }) {
  if (state === "done" && verdict) return verdictBadge(verdict);
  return html("span", { class: "badge neutral" }, state === "queued" ? "Queued" : "Running");
}

/** @param {{attempts: number, verdict?: string}} progress */
export function progressMark({ attempts, verdict }) {
  const state = verdict === "AC" ? "solved good" : attempts ? "tried warn" : "";
  return html("span", { class: `state ${state}` }, verdict === "AC" && icon("check"));
}

/**
 * Cut short where it would push a table's other columns away.
 * @param {string} name
 * @param {string} [href]
 */
export function personName(name, href) {
  return html(href ? "a" : "span", { class: "person", href, title: name }, name);
}

/**
 * One of the grader's messages, in which backticks stand around code.
 * @param {string} text
 * @param {Attributes} [attributes]
 */
export function paragraph(text, attributes = {}) {
  const pieces = sentence(text).split(/`([^`\n]+)`/);
  return html("p", attributes, pieces.map((piece, index) => (index % 2 ? html("code", {}, piece) : piece)));
}

/** @param {unknown} error */
export function errorNotice(error) {
  const message = error instanceof Error ? error.message : String(error);
  return paragraph(message, { class: "notice bad", role: "alert" });
}

/** @param {(Child | Child[])[]} children */
export function emptyNotice(...children) {
  return html("p", { class: "empty" }, ...children);
}

/**
 * Text as a program wrote it.
 * @param {string} text
 * @param {string} [className]
 */
export function verbatim(text, className = "") {
  return html("pre", { class: `verbatim ${className}`, tabindex: 0 }, text);
}

/**
 * @param {string} summary
 * @param {(Child | Child[])[]} children
 */
export function disclosure(summary, ...children) {
  return html("details", {}, html("summary", {}, summary), ...children);
}

/**
 * A table that scrolls sideways on a narrow screen.
 * @param {string} label
 * @param {HTMLElement[]} headings
 * @param {HTMLElement} body
 */
export function table(label, headings, body) {
  const head = html("thead", {}, html("tr", {}, headings));
  return html("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": label },
    html("table", {}, head, body));
}

/**
 * @param {Child} label
 * @param {string} [className]
 */
export function column(label, className) {
  return html("th", { scope: "col", class: className }, label);
}

/** @param {string | undefined} difficulty */
export function difficultyBadge(difficulty) {
  const tone = difficulty && { easy: "good", medium: "warn", hard: "bad" }[difficulty];
  return difficulty && html("span", { class: `badge difficulty ${tone ?? "neutral"}` }, difficulty);
}
