// The handle between two panes, moved by dragging or by the arrow keys.

import { html } from "./dom.js";
import { recall, remember } from "./storage.js";

const PERCENT = { min: 25, initial: 46, max: 70, step: 3 };

/** @param {HTMLElement} panes  gets the first pane's width as --split */
export function splitter(panes) {
  const handle = html("div", {
    class: "splitter", role: "separator", tabindex: 0, "aria-label": "Width of the left pane",
    "aria-orientation": "vertical", "aria-valuemin": PERCENT.min, "aria-valuemax": PERCENT.max,
  });

  /** @param {number} wanted */
  function moveTo(wanted) {
    const percent = Math.min(PERCENT.max, Math.max(PERCENT.min, wanted)).toFixed(1);
    handle.ariaValueNow = percent;
    panes.style.setProperty("--split", `${percent}%`);
    remember(["split"], percent);
  }

  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (handle.hasPointerCapture(event.pointerId)) moveTo((100 * event.clientX) / panes.clientWidth);
  });
  handle.addEventListener("keydown", (event) => {
    const change = { ArrowLeft: -PERCENT.step, ArrowRight: PERCENT.step }[event.key];
    if (change) moveTo(Number(handle.ariaValueNow) + change);
  });
  moveTo(Number(recall(["split"])) || PERCENT.initial);
  return handle;
}
