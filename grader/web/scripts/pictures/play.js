// An explanation (see runtime/explainer.h): its picture, the optimal play to step through, and the DP table.

import { fill, html } from "../base/dom.js";
import { counted } from "../base/format.js";
import { column, disclosure, enable, iconButton, table } from "../base/widgets.js";
import { arcsPicture } from "./arcs.js";
import { takesPicture } from "./takes.js";

/** @import { Explanation, Input, Move } from "../types.js" */
/** @typedef {{element: HTMLElement, show: (step: number) => void}} Picture  `step` counts the moves made */

const MAX_DRAWN_VALUES = 200;

/**
 * The moves say how the row is drawn: with arcs if any goes from one place to another.
 * @param {Explanation} explanation
 * @param {Input} input
 */
function pictureOf({ picture, moves = [] }, input) {
  const values = Object.values(input).find((value) => Array.isArray(value));
  if (!picture || !values?.length || values.length > MAX_DRAWN_VALUES || values.some(Array.isArray)) return undefined;
  return (moves.some((move) => move.to !== undefined) ? arcsPicture : takesPicture)(values.map(String), moves);
}

/**
 * @param {Move[]} moves
 * @param {Picture | undefined} picture
 */
function stepper(moves, picture) {
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const slider = html("input", { type: "range", min: 0, max: moves.length, value: 0, "aria-label": "Moves made" });
  const position = html("span", { class: "position" });
  const back = [
    iconButton("first", "To the start", () => go(0)),
    iconButton("previous", "Previous move", () => go(slider.valueAsNumber - 1)),
  ];
  const forward = [
    iconButton("next", "Next move", () => go(slider.valueAsNumber + 1)),
    iconButton("last", "To the end", () => go(moves.length)),
  ];

  /** @param {number} step */
  function go(step) {
    slider.valueAsNumber = step;
    picture?.show(step);
    fill(caption, step ? moves[step - 1].text : "Step through the optimal play.");
    fill(position, `${step} / ${moves.length}`);
    for (const control of back) enable(control, step > 0);
    for (const control of forward) enable(control, step < moves.length);
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  go(0);
  return [caption, html("div", { class: "stepper" }, back, forward, slider, position)];
}

/** @param {NonNullable<Explanation["table"]>} filled */
function dpTable({ title, rows, columns, cells }) {
  const body = html("tbody", {}, rows.map((label, row) =>
    html("tr", {}, html("th", { scope: "row" }, label), cells[row]?.map((cell) => html("td", {}, cell)))));
  return disclosure("The DP table", html("p", { class: "muted" }, title),
    html("div", { class: "matrix" }, table(title, [html("td"), ...columns.map((label) => column(label))], body)));
}

/**
 * @param {Explanation} explanation
 * @param {Input} input
 */
export function explanationView(explanation, input) {
  const { summary, moves = [], moves_left_out: leftOut = 0 } = explanation;
  const picture = pictureOf(explanation, input);
  picture?.show(0);
  return html("div", { class: "stack" },
    (picture || moves.length > 0) &&
      html("div", { class: "play" }, picture?.element, moves.length > 0 && stepper(moves, picture)),
    leftOut > 0 && html("p", { class: "muted" }, `The play goes on for ${counted(leftOut, "more move")}.`),
    summary && html("p", {}, summary),
    explanation.table && dpTable(explanation.table));
}
