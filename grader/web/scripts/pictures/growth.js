// Measured steps against input size. Both axes are logarithmic, so each power of n is a straight line.

import { html, svg } from "../base/dom.js";
import { compact, counted } from "../base/format.js";
import { column, disclosure, table } from "../base/widgets.js";

/** @import { GrowthPoint } from "../types.js" */
/** @typedef {{at: (value: number) => number, low: number, high: number}} Scale */

const FRAME = { width: 440, height: 230, left: 46, right: 406, top: 14, bottom: 188 };
const GUIDES = [{ power: 1, label: "n" }, { power: 2, label: "n²" }];
const MAX_TICKS = 6;

/**
 * @param {number} low
 * @param {number} high
 * @param {number} start  where `low` is drawn
 * @param {number} end
 * @returns {Scale}
 */
function logScale(low, high, start, end) {
  return { low, high, at: (value) => start + ((end - start) * Math.log(value / low)) / Math.log(high / low) };
}

/**
 * @template T
 * @param {T[]} ticks
 */
function thinned(ticks) {
  return ticks.filter((_, index) => index % Math.ceil(ticks.length / MAX_TICKS) === 0);
}

/**
 * How steps would grow from the first point if they followed a power of n.
 * @param {GrowthPoint} first
 * @param {Scale} x
 * @param {Scale} y
 */
function guides(first, x, y) {
  return GUIDES.map(({ power, label }) => {
    const size = Math.min(x.high, first.size * (y.high / first.steps) ** (1 / power));
    const end = { x2: x.at(size), y2: y.at(first.steps * (size / first.size) ** power) };
    return svg("g", { class: "guide" },
      svg("line", { x1: x.at(first.size), y1: y.at(first.steps), ...end }),
      svg("text", { x: end.x2 + 9, y: end.y2 + 4 }, label));
  });
}

/** @param {GrowthPoint[]} points  at least two, by rising size */
function plot(points) {
  const decades = points.map((point) => Math.log10(point.steps));
  const lowest = Math.floor(Math.min(...decades));
  const highest = Math.floor(Math.max(...decades)) + 1;
  const x = logScale(points[0].size, points[points.length - 1].size, FRAME.left + 8, FRAME.right);
  const y = logScale(10 ** lowest, 10 ** highest, FRAME.bottom, FRAME.top);
  const levels = thinned(Array.from({ length: highest - lowest + 1 }, (_, index) => 10 ** (lowest + index)));
  const label = "Steps against input size; the figures follow in a table";
  return svg("svg", { class: "plot", viewBox: `0 0 ${FRAME.width} ${FRAME.height}`, role: "img", "aria-label": label },
    levels.map((level) => svg("g", { class: "level" },
      svg("line", { x1: FRAME.left, x2: FRAME.right, y1: y.at(level), y2: y.at(level) }),
      svg("text", { x: FRAME.left - 8, y: y.at(level) + 4 }, compact(level)))),
    thinned(points).map(({ size }) => svg("text", { x: x.at(size), y: FRAME.bottom + 18 }, compact(size))),
    svg("text", { x: (FRAME.left + FRAME.right) / 2, y: FRAME.height - 4 }, "steps, by input size n"),
    guides(points[0], x, y),
    svg("polyline", { points: points.map(({ size, steps }) => `${x.at(size)},${y.at(steps)}`).join(" ") }),
    points.map(({ size, steps }) => svg("circle", { cx: x.at(size), cy: y.at(steps), r: 3.5 },
      svg("title", {}, `n = ${size}: ${counted(steps, "step")}`))));
}

/** @param {GrowthPoint[]} points */
function figures(points) {
  const rows = points.map(({ size, steps, bytes }) => html("tr", {},
    [size, steps, bytes].map((value) => html("td", { class: "number" }, value.toLocaleString("en")))));
  const headings = ["Size", "Steps", "Bytes"].map((label) => column(label, "number"));
  return disclosure("The measurements", table("Measurements", headings, html("tbody", {}, rows)));
}

/**
 * Nothing, if there are too few points to draw a line through.
 * @param {GrowthPoint[]} measured
 */
export function growthPlot(measured) {
  const points = measured
    .map(({ size, steps, bytes }) => ({ size: Number(size), steps: Number(steps), bytes: Number(bytes) }))
    .filter((point) => point.size > 0 && point.steps > 0);
  return new Set(points.map((point) => point.size)).size < 2 ? [] : [plot(points), figures(points)];
}
