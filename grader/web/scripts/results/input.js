// A problem's arguments, of any type, one fact each.

import { html } from "../base/dom.js";
import { column, table } from "../base/widgets.js";
import { fact } from "./parts.js";

const MAX_MATRIX_SIDE = 24;

/**
 * Strings are quoted, since spaces and emptiness matter; but an integer too long for JSON arrives as one too.
 * @param {unknown} value
 * @returns {string}
 */
function literal(value) {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  return typeof value === "string" && /^-?[1-9]\d{15,18}$/.test(value) ? value : JSON.stringify(value);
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
 * @param {unknown[][]} rows
 */
function matrix(name, rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const headings = [html("td"), ...Array.from({ length: width }, (_, index) => column(index))];
  const body = html("tbody", {}, rows.map((row, index) =>
    html("tr", {}, html("th", { scope: "row" }, index), row.map((cell) => html("td", {}, literal(cell))))));
  return html("div", { class: "matrix" }, table(name, headings, body));
}

/** @param {import("../types.js").Input} input */
export function inputFacts(input) {
  return Object.entries(input).map(([name, value]) =>
    fact(name, isSmallMatrix(value) ? matrix(name, value) : literal(value), "parameter"));
}
