// One input with both answers, each drawn as its type suggests.

import { html } from "../base/dom.js";
import { column, paragraph, table, verbatim } from "../base/widgets.js";
import { listPicture, treePicture } from "../pictures/nodes.js";
import { fact } from "./parts.js";

/** @import { Input, Outcome, Problem } from "../types.js" */

const MAX_MATRIX_SIDE = 24;
const MAX_CALLS = 100;
const MAX_DRAWN_ITEMS = 12;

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
 * @param {string | undefined} type
 * @param {unknown} value
 * @param {number} [cycleTo]
 * @returns {HTMLElement[]}
 */
function pictures(type, value, cycleTo) {
  if (!Array.isArray(value)) return [];
  if (type?.endsWith("[]")) {
    return value.length > MAX_DRAWN_ITEMS ? [] : value.flatMap((item) => pictures(type.slice(0, -2), item));
  }
  const picture = type === "list" ? listPicture(value.map(String), cycleTo)
    : type === "tree" ? treePicture(value.map((item) => (item === null ? null : String(item)))) : undefined;
  return picture ? [picture] : [];
}

/**
 * @param {string} text
 * @param {HTMLElement[]} drawn
 */
const withPictures = (text, drawn) =>
  (drawn.length ? html("div", { class: "stack tight" }, verbatim(text), drawn) : text);

/**
 * @param {Input} input
 * @param {string} inputText
 * @param {Problem["parameters"]} parameters
 */
function inputFacts(input, inputText, parameters = []) {
  /** @param {unknown} value */
  const text = (value) => literal(value, inputText);
  return Object.entries(input).map(([name, value]) => {
    const type = parameters.find((parameter) => parameter.name === name)?.type;
    const cycle = parameters.find((parameter) => parameter.cycle_of === name);
    const isGrid = isSmallMatrix(value) && !/^(list|tree|calls)/.test(type ?? "");
    return fact(name, isGrid ? matrix(name, value.map((row) => row.map(text)))
      : withPictures(text(value), pictures(type, value, cycle && Number(input[cycle.name]))), "parameter");
  });
}

/**
 * @param {string | undefined} type
 * @param {string | undefined} printed  as a program prints it
 * @param {string | undefined} typed  as an input is written
 */
function answerView(type, printed, typed) {
  if (typed === undefined) return printed;
  try {
    return withPictures(typed, pictures(type, JSON.parse(typed)));
  } catch {
    return typed; // It was cut short.
  }
}

/**
 * Each call beside what it should have returned and what it did.
 * @param {unknown[][]} calls
 * @param {string} inputText
 * @param {Outcome} outcome
 */
function callsTable(calls, inputText, { expected, got }) {
  // The first reply is the constructor's.
  const [wanted, given] = [expected, got].map((text) => text?.trim().split(/\s+/).slice(1));
  /** @type {(reply: string | undefined, className?: string) => HTMLElement} */
  const cell = (reply, className) => html("td", { class: className }, reply !== "null" && reply);
  const headings = [column("Call"), ...(wanted ? [column("Expected")] : []), ...(given ? [column("Yours")] : [])];
  return html("div", { class: "calls" }, table("Calls", headings, html("tbody", {}, calls.map(([name, ...rest], at) =>
    html("tr", {},
      html("th", { scope: "row" }, `${name}(${rest.map((value) => literal(value, inputText)).join(", ")})`),
      wanted && cell(wanted[at]), given && cell(given[at], wanted && wanted[at] !== given[at] ? "bad" : undefined))))));
}

/**
 * @param {Outcome} outcome
 * @param {boolean} isWrong
 * @param {string | undefined} type
 */
function answerFacts(outcome, isWrong, type) {
  const { output_line: line } = outcome;
  const tone = isWrong ? "half bad" : "half";
  return [
    fact("Expected", answerView(type, outcome.expected, outcome.expected_literal), "half"),
    fact("Your answer", answerView(type, outcome.got, outcome.got_literal), tone),
    fact(`Line ${line}, expected`, outcome.expected_line, "half"), fact(`Line ${line}, yours`, outcome.got_line, tone),
  ];
}

/**
 * The input, both answers and the prints.
 * @param {Outcome} outcome
 * @param {{text?: string, values?: Input, label?: string}} input
 * @param {boolean} isWrong
 * @param {Problem | undefined} problem
 */
export function outcomeView(outcome, { text, values, label = "Input" }, isWrong, problem) {
  const { expected, message, output } = outcome;
  const callsName = problem?.parameters?.find(({ type }) => type === "calls")?.name ?? "";
  const { [callsName]: calls, ...others } = values ?? {};
  const facts = Array.isArray(calls) && calls.length <= MAX_CALLS
    ? [...inputFacts(others, text ?? "", problem?.parameters), fact("Calls", callsTable(calls, text ?? "", outcome))]
    : [
      ...(values ? inputFacts(values, text ?? "", problem?.parameters) : [fact(label, text)]),
      ...answerFacts(outcome, isWrong, problem?.result_type),
    ];
  facts.push(fact("Your prints", output || undefined));
  const saysNothingMore = message === "The answer is wrong." && expected !== undefined;
  return [
    message && !saysNothingMore && paragraph(message),
    facts.some(Boolean) && html("dl", { class: "facts" }, facts),
  ];
}
