// A row of jump lengths, with an arc for each jump, faint until it is made, and a band under all within reach.

import { fill, html, svg } from "../base/dom.js";

/** @import { Move } from "../types.js" */
/** @import { Picture } from "./play.js" */

const GAP = 6;
const SMALLEST_SCALE = 0.75;
const ARC_ROOM = 58;
const CELL_HEIGHT = 42;
const HEIGHT = ARC_ROOM + CELL_HEIGHT + 28;

/**
 * @param {number} fromX
 * @param {number} toX
 * @param {string} state
 */
function arc(fromX, toX, state) {
  const base = ARC_ROOM - 4;
  const top = base - Math.min(64, 22 + Math.abs(toX - fromX) / 4);
  return svg("g", { class: `arc ${state}` },
    svg("path", { d: `M${fromX} ${base}C${fromX} ${top} ${toX} ${top} ${toX} ${base - 6}` }),
    svg("polygon", { points: `${toX - 4.5},${base - 8} ${toX + 4.5},${base - 8} ${toX},${base}` }));
}

/**
 * @param {string[]} values
 * @param {Move[]} moves
 * @returns {Picture}
 */
export function arcsPicture(values, moves) {
  const cellWidth = Math.max(42, 16 + 10 * Math.max(...values.map((value) => value.length)));
  /** @param {number} index */
  const leftOf = (index) => 2 + index * (cellWidth + GAP);
  /** @param {number} index */
  const middleOf = (index) => leftOf(index) + cellWidth / 2;
  const width = leftOf(values.length);
  const drawing = svg("svg", {
    class: "jumps", width, viewBox: `0 0 ${width} ${HEIGHT}`, role: "img",
    "aria-label": `Jump lengths: ${values.join(", ")}`,
  });
  drawing.style.minWidth = `${width * SMALLEST_SCALE}px`;
  const allJumps = moves.filter((move) => move.action === "jump");
  const element = html("div", { class: "scrolls", tabindex: 0 }, drawing);

  /**
   * @param {number} index
   * @param {string} state
   */
  const cell = (index, state) => svg("g", { class: `cell ${state}` },
    svg("rect", { x: leftOf(index), y: ARC_ROOM, width: cellWidth, height: CELL_HEIGHT, rx: 8 }),
    svg("text", { x: middleOf(index), y: ARC_ROOM + 27 }, values[index]),
    svg("text", { class: "index", x: middleOf(index), y: HEIGHT - 4 }, index));

  /** @param {number} from */
  function reachBand(from) {
    const last = Math.min(values.length - 1, from + Number(values[from]));
    return last > from && svg("rect", {
      class: "reach", x: leftOf(from + 1), y: ARC_ROOM + CELL_HEIGHT + 5, width: leftOf(last) - leftOf(from) - GAP,
      height: 4, rx: 2,
    });
  }

  return {
    element,
    show(step) {
      const jumps = moves.slice(0, step).filter((move) => move.action === "jump");
      const here = jumps.at(-1)?.to ?? 0;
      const visited = new Set(jumps.map((move) => move.from));
      /** @param {number} order */
      const stateOf = (order) => (order >= jumps.length ? "ahead" : order === jumps.length - 1 ? "latest" : "made");
      fill(drawing,
        values.map((_, index) => cell(index, index === here ? "here" : visited.has(index) ? "visited" : "")),
        reachBand(here),
        allJumps.map(({ from = 0, to = 0 }, order) => arc(middleOf(from) + 5, middleOf(to) - 5, stateOf(order))));
      element.scrollLeft = (middleOf(here) * element.scrollWidth) / width - element.clientWidth / 2;
    },
  };
}
