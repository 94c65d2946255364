// How two texts differ, line by line.

/** @typedef {{kind: "kept" | "removed" | "added", text: string}} Change */

/** Past this, the part that differs is shown as replaced whole. */
const MAX_CELLS = 1_000_000;

/**
 * By the longest common subsequence.
 * @param {string[]} left
 * @param {string[]} right
 */
function align(left, right) {
  const fits = left.length * right.length <= MAX_CELLS;
  const width = right.length + 1;
  const common = new Uint16Array(fits ? (left.length + 1) * width : 0);
  /** @type {(i: number, j: number) => number} */
  const at = (i, j) => common[i * width + j] ?? 0;
  for (let i = left.length - 1; fits && i >= 0; i--) {
    for (let j = right.length - 1; j >= 0; j--) {
      common[i * width + j] = left[i] === right[j] ? at(i + 1, j + 1) + 1 : Math.max(at(i + 1, j), at(i, j + 1));
    }
  }
  /** @type {Change[]} */
  const changes = [];
  for (let i = 0, j = 0; i < left.length || j < right.length;) {
    if (left[i] === right[j]) {
      changes.push({ kind: "kept", text: left[i++] });
      j++;
    } else if (j === right.length || (i < left.length && at(i + 1, j) >= at(i, j + 1))) {
      changes.push({ kind: "removed", text: left[i++] });
    } else {
      changes.push({ kind: "added", text: right[j++] });
    }
  }
  return changes;
}

/**
 * @param {string} before
 * @param {string} after
 * @returns {Change[]}
 */
export function diffLines(before, after) {
  const [left, right] = [before, after].map((text) => text.split(/\r\n?|\n/));
  const shorter = Math.min(left.length, right.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && left[head] === right[head]) head++;
  while (head + tail < shorter && left.at(-1 - tail) === right.at(-1 - tail)) tail++;
  /** @type {(text: string) => Change} */
  const kept = (text) => ({ kind: "kept", text });
  return [
    ...left.slice(0, head).map(kept),
    ...align(left.slice(head, left.length - tail), right.slice(head, right.length - tail)),
    ...left.slice(left.length - tail).map(kept),
  ];
}

/**
 * Where a line of `before` is in `after`; for one that was rewritten, where it would be. Lines count from 1.
 * @param {string} before
 * @param {string} after
 * @param {number} line
 */
export function followLine(before, after, line) {
  let from = 0;
  let to = 0;
  for (const { kind } of diffLines(before, after)) {
    if (kind !== "added" && ++from === line) break;
    if (kind !== "removed") to++;
  }
  return Math.min(to + 1, after.split("\n").length);
}
