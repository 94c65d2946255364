// Typed text that a button replaced, kept in the browser, with the way back to it.

import { openDialog } from "../base/dialog.js";
import { html } from "../base/dom.js";
import { moment } from "../base/format.js";
import { recallJson, remember, watchOtherTabs } from "../base/storage.js";
import { button, verbatim } from "../base/widgets.js";

/** @typedef {{text: string, style?: string, at: number}} Replaced */

const MOST_KEPT = 50;

/**
 * @param {string[]} key
 * @param {string} title
 * @param {(replaced: Replaced) => void} restore
 * @param {AbortSignal} signal
 */
export function createReplacedTexts(key, title, restore, signal) {
  /** @returns {Replaced[]} newest first */
  const all = () => recallJson(key) ?? [];
  const opener = button(title, () => {
    const dialog = openDialog(title, html("ul", { class: "replaced stack" }, all().map((replaced) =>
      html("li", { class: "stack tight" },
        html("div", { class: "row" },
          html("span", { class: "muted small" }, `Replaced ${moment(new Date(replaced.at))}`),
          button("Restore", () => {
            dialog.close();
            restore(replaced);
          }, { class: "slim pushed" })),
        verbatim(replaced.text, "unwrapped")))));
  }, { class: "quiet slim" });
  const update = () => (opener.hidden = all().length === 0);
  update();
  watchOtherTabs(key, update, signal);
  return {
    opener,
    /**
     * @param {string} text
     * @param {string} [style]
     * @returns {boolean} whether it may be replaced now
     */
    keep(text, style) {
      if (!text.trim()) return true;
      const others = all().filter((replaced) => replaced.text !== text || replaced.style !== style);
      const isKept = remember(key, JSON.stringify([{ text, style, at: Date.now() }, ...others].slice(0, MOST_KEPT)));
      update();
      return isKept || confirm("This browser cannot keep a copy of what you typed. Replace it all the same?");
    },
  };
}
