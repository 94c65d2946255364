// A row of tiles, which players take one by one.

import { fill, html } from "../base/dom.js";

/** @import { Move } from "../types.js" */
/** @import { Picture } from "./play.js" */

const PLAYER_COLOURS = 4;

/** @param {number} player */
const colourOf = (player) => `player-${((player - 1) % PLAYER_COLOURS) + 1}`;

/**
 * What each player holds, or nothing if the tiles are not all integers.
 * @param {string[]} values
 * @param {number[]} players
 * @param {Move[]} takes
 */
function totals(values, players, takes) {
  if (!values.every((value) => /^-?\d+$/.test(value))) return [];
  return players.map((player) => {
    const own = takes.filter((move) => move.player === player);
    const total = own.reduce((sum, move) => sum + BigInt(values[move.index ?? -1] ?? 0), 0n);
    return html("span", { class: `total ${colourOf(player)}` }, `Player ${player} `, html("b", {}, String(total)));
  });
}

/**
 * @param {string[]} values
 * @param {Move[]} moves
 * @returns {Picture}
 */
export function takesPicture(values, moves) {
  const players = [...new Set(moves.flatMap((move) => move.player ?? []))].sort((a, b) => a - b);
  const row = html("ol", { class: "tiles", "aria-label": "The row" });
  const scores = html("div", { class: "totals" });
  return {
    element: html("div", {}, row, scores),
    show(step) {
      const takes = moves.slice(0, step).filter((move) => move.action === "take");
      const taken = new Map(takes.map((move) => [move.index, move]));
      fill(row, values.map((value, index) => {
        const move = taken.get(index);
        const state = move?.player ? `taken ${colourOf(move.player)}` : "";
        return html("li", { class: `tile ${state}`, "aria-current": move && move === moves[step - 1] && "step" },
          html("b", {}, value), html("small", {}, move ? `P${move.player}` : index));
      }));
      fill(scores, totals(values, players, takes));
    },
  };
}
