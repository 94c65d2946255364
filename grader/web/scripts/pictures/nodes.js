// Linked lists and binary trees, drawn as nodes and links.

import { html, svg } from "../base/dom.js";

/** @typedef {{value: string, depth: number, column: number, children: (TreeNode | undefined)[]}} TreeNode */

const MAX_NODES = 63;
const NODE_HEIGHT = 32;
const LINK = 26;
const CYCLE_ROOM = 24;
const LEVEL_HEIGHT = 50;

/** @param {(string | null)[]} values */
const nodeWidth = (values) => Math.max(NODE_HEIGHT, 14 + 8.5 * Math.max(0, ...values.map((v) => v?.length ?? 0)));

/**
 * @param {number} width
 * @param {number} height
 * @param {string} label
 * @param {SVGElement[]} parts
 */
function drawing(width, height, label, parts) {
  const viewBox = `-2 -2 ${width + 4} ${height + 4}`;
  return html("div", { class: "scrolls", tabindex: 0 },
    svg("svg", { class: "nodes", width: width + 4, viewBox, role: "img", "aria-label": label }, parts));
}

/** @type {(x: number, y: number, width: number, radius: number, value: string) => SVGElement} */
const node = (x, y, width, radius, value) => svg("g", { class: "node" },
  svg("rect", { x, y, width, height: NODE_HEIGHT, rx: radius }),
  svg("text", { x: x + width / 2, y: y + NODE_HEIGHT / 2 + 5 }, value));

/**
 * Nothing for an empty or a long list.
 * @param {string[]} values
 * @param {number} cycleTo  the index that the last node links to, or -1
 */
export function listPicture(values, cycleTo = -1) {
  if (!values.length || values.length > MAX_NODES) return undefined;
  const width = nodeWidth(values);
  const middle = NODE_HEIGHT / 2;
  /** @param {number} index */
  const leftOf = (index) => index * (width + LINK);
  const end = leftOf(values.length);
  const hasCycle = cycleTo >= 0 && cycleTo < values.length;
  const parts = values.flatMap((value, index) => [
    node(leftOf(index), 0, width, 6, value),
    svg("path", {
      d: hasCycle && index === values.length - 1
        ? `M${end - LINK} ${middle}h12V${NODE_HEIGHT + CYCLE_ROOM}H${leftOf(cycleTo) + width / 2}` +
          `V${NODE_HEIGHT + 3}m-4 6l4-6 4 6`
        : `M${leftOf(index) + width} ${middle}h${LINK - 3}m-6-4l6 4-6 4`,
    }),
  ]);
  if (!hasCycle) parts.push(svg("text", { class: "null", x: end + 18, y: middle + 4 }, "NULL"));
  const label = `A list: ${values.join(", ")}${hasCycle ? `, and back to index ${cycleTo}` : ""}`;
  return drawing(end + 36, NODE_HEIGHT + (hasCycle ? CYCLE_ROOM : 0), label, parts);
}

/**
 * Nothing for an empty or a large tree.
 * @param {(string | null)[]} levels  as LeetCode writes them
 */
export function treePicture(levels) {
  const count = levels.filter((value) => value !== null).length;
  if (!levels[0] || count > MAX_NODES) return undefined;
  /** @type {TreeNode[]} */
  const nodes = [{ value: levels[0], depth: 0, column: 0, children: [] }];
  for (let parent = 0, at = 1; parent < nodes.length; parent++) {
    for (const value of [levels[at++], levels[at++]]) {
      const child = value ? { value, depth: nodes[parent].depth + 1, column: 0, children: [] } : undefined;
      nodes[parent].children.push(child);
      if (child) nodes.push(child);
    }
  }
  let columns = 0;
  /** @param {TreeNode | undefined} each */
  function placeInOrder(each) {
    if (!each) return;
    placeInOrder(each.children[0]);
    each.column = columns++;
    placeInOrder(each.children[1]);
  }
  placeInOrder(nodes[0]);
  const width = nodeWidth(levels);
  /** @param {TreeNode} each */
  const leftOf = (each) => each.column * (width / 2 + 10);
  /** @param {TreeNode} each */
  const centre = (each) => `${leftOf(each) + width / 2} ${each.depth * LEVEL_HEIGHT + NODE_HEIGHT / 2}`;
  const links = nodes.flatMap((parent) =>
    parent.children.flatMap((child) => (child ? [svg("path", { d: `M${centre(parent)}L${centre(child)}` })] : [])));
  const boxes = nodes.map((each) => node(leftOf(each), each.depth * LEVEL_HEIGHT, width, NODE_HEIGHT / 2, each.value));
  return drawing(Math.max(...nodes.map(leftOf)) + width, nodes[nodes.length - 1].depth * LEVEL_HEIGHT + NODE_HEIGHT,
    `A tree, by levels: ${levels.map(String).join(", ")}`, [...links, ...boxes]);
}
