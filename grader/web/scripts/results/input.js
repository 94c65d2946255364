// A problem's arguments, of any type, one fact each.

import { html } from "../base/dom.js";
import { column, table } from "../base/widgets.js";
import { fact } from "./parts.js";

const MAX_MATRIX_SIDE = 24;

/**
 * Strings are quoted, since spaces and emptiness matter. A number with too many digits for JSON arrives as a string
 * too, and only the input's text tells the two apart.
 * @param {unknown} value
 * @param {string} inputText
 * @returns {string}
 */
function literal(value, inputText) {
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, inputText)).join(", ")}]`;
  const json = JSON.stringify(value);
  return /^"-?\d[\d.e+-]{15,}"$/.test(json) && !inputText.includes(json) ? String(value) : json;
}

/**
 * @param {unknown} value
 * @returns {value is unknown[][]}
 */
function isSmallMatrix(value) {
  /** @type {(list: unknown) => list is unknown[]} */
  const fits = (list) => Array.isArray(list) && list.length > 0 && list.length <= MAX_MATRIX_SIDE;
  return fits(value) && value.every(fits);
}

/**
 * @param {string} name
 * @param {string[][]} rows
 */
function matrix(name, rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const headings = [html("td"), ...Array.from({ length: width }, (_, index) => column(index))];
  const body = html("tbody", {}, rows.map((row, index) =>
    html("tr", {}, html("th", { scope: "row" }, index), row.map((cell) => html("td", {}, cell)))));
  return html("div", { class: "matrix" }, table(name, headings, body));
}

/**
 * @param {import("../types.js").Input} input
 * @param {string} inputText
 */
export function inputFacts(input, inputText) {
  /** @param {unknown} value */
  const text = (value) => literal(value, inputText);
  return Object.entries(input).map(([name, value]) =>
    fact(name, isSmallMatrix(value) ? matrix(name, value.map((row) => row.map(text))) : text(value), "parameter"));
}
