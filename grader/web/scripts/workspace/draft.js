// The editor with its toolbar. The browser keeps a draft for each user, problem and style.

import { fill, html } from "../base/dom.js";
import { recall, remember, watchOtherTabs } from "../base/storage.js";
import { button } from "../base/widgets.js";
import { createEditor } from "../editor/editor.js";

/** @import { Problem, Style, Visit } from "../types.js" */

/** @type {{id: Style, label: string}[]} */
const STYLES = [{ id: "function", label: "Function" }, { id: "stdin", label: "Program with main" }];

/**
 * @param {Visit} visit
 * @param {Problem} problem
 */
export async function createDraft({ session: { user }, signal }, problem) {
  const styles = STYLES.filter(({ id }) => problem.starters[id] !== undefined);
  const styleKey = ["style", user, problem.id];
  const chooser = html("select", { class: "slim", "aria-label": "Style", hidden: styles.length === 1 },
    styles.map(({ id, label }) => html("option", { value: id, selected: id === recall(styleKey) }, label)));
  const draftKey = (style = chooser.value) => ["draft", user, problem.id, style];
  const starter = () => problem.starters[/** @type {Style} */ (chooser.value)] ?? "";
  const status = html("span", { class: "muted small" });
  const host = html("div", { class: "editor" });

  /** @type {Map<string, string>} Drafts by style, in case the browser keeps nothing. */
  const held = new Map();
  const draft = () => held.get(chooser.value) ?? recall(draftKey()) ?? starter();
  const editor = await createEditor(host, {
    text: draft(),
    label: "Your solution",
    onChange() {
      held.set(chooser.value, editor.text());
      fill(status, remember(draftKey(), editor.text()) ? "Draft saved" : "This browser cannot save the draft");
    },
  });

  function openStyle() {
    remember(styleKey, chooser.value);
    editor.open(draft());
    fill(status);
  }

  /**
   * @param {string} text
   * @param {Style} [style]
   */
  function replace(text, style) {
    if (styles.some(({ id }) => id === style)) chooser.value = String(style);
    openStyle();
    editor.setText(text);
    fill(status, "Undo brings your draft back");
  }

  // Otherwise one keystroke in a forgotten tab would save its old text over the newer draft.
  for (const { id } of styles) {
    watchOtherTabs(draftKey(id), (text) => {
      held.set(id, text);
      if (id === chooser.value) editor.open(text);
    }, signal);
  }

  chooser.addEventListener("change", openStyle);
  const toolbar = html("div", { class: "toolbar row" }, chooser, status,
    button("Reset", () => replace(starter()), { class: "quiet slim pushed", title: "Go back to the starter" }));
  return { elements: [toolbar, host], editor, replace };
}
