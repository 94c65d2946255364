// The editor with its toolbar. The browser keeps a draft for each user, problem and style.

import { fill, html } from "../base/dom.js";
import { recall, remember, watchOtherTabs } from "../base/storage.js";
import { button } from "../base/widgets.js";
import { createEditor } from "../editor/editor.js";
import { createReplacedTexts } from "./replaced.js";

/** @import { Problem, Style, Visit } from "../types.js" */

/** @type {{id: Style, label: string}[]} */
const STYLES = [{ id: "function", label: "Function" }, { id: "stdin", label: "Program with main" }];

/**
 * What the browser keeps is one user's, on one problem. An assignment starts afresh.
 * @param {string} kind
 * @param {Visit} visit
 * @param {Problem} problem
 */
export function storageKey(kind, { session }, { id, assignment }) {
  return [kind, session.user, assignment === undefined ? id : `${assignment}/${id}`];
}

/**
 * @param {Visit} visit
 * @param {Problem} problem
 */
function styleChooser(visit, problem) {
  const styles = STYLES.filter(({ id }) => problem.starters[id] !== undefined);
  const chosen = recall(storageKey("style", visit, problem));
  return html("select", { class: "slim", "aria-label": "Style", hidden: styles.length === 1 },
    styles.map(({ id, label }) => html("option", { value: id, selected: id === chosen }, label)));
}

/**
 * @param {Visit} visit
 * @param {Problem} problem
 */
export async function createDraft(visit, problem) {
  const chooser = styleChooser(visit, problem);
  const styles = [...chooser.options].map((option) => option.value);
  const draftKey = (style = chooser.value) => [...storageKey("draft", visit, problem), style];
  const starter = () => problem.starters[/** @type {Style} */ (chooser.value)] ?? "";
  const status = html("span", { class: "muted small" });
  const host = html("div", { class: "editor" });
  const replaced = createReplacedTexts(storageKey("replaced-drafts", visit, problem), "Earlier drafts",
    ({ text, style }) => replace(text, style), visit.signal);

  /** @type {Map<string, string>} Drafts by style, in case the browser keeps nothing. */
  const held = new Map();
  const draft = () => held.get(chooser.value) ?? recall(draftKey()) ?? starter();
  const editor = await createEditor(host, {
    text: draft(),
    label: "Your solution",
    onChange() {
      held.set(chooser.value, editor.text());
      fill(status, remember(draftKey(), editor.text()) ? "Draft saved" : "This browser cannot save the draft");
      host.dispatchEvent(new Event("edited"));
    },
  });

  function openStyle() {
    remember(storageKey("style", visit, problem), chooser.value);
    editor.open(draft());
    fill(status);
    host.dispatchEvent(new Event("edited"));
  }

  /** @type {(text: string, style?: string) => void} */
  function replace(text, style = chooser.value) {
    if (style !== chooser.value && styles.includes(style)) {
      chooser.value = style;
      openStyle();
    }
    const old = editor.text();
    if (old !== text && (old === starter() || replaced.keep(old, chooser.value))) editor.setText(text);
  }

  // Otherwise one keystroke in a forgotten tab would save its old text over the newer draft.
  for (const style of styles) {
    watchOtherTabs(draftKey(style), (text) => {
      held.set(style, text);
      if (style === chooser.value) editor.open(text);
    }, visit.signal);
  }

  chooser.addEventListener("change", openStyle);
  const toolbar = html("div", { class: "toolbar row" }, chooser, status,
    html("div", { class: "row pushed" }, replaced.opener,
      button("Reset", () => replace(starter()), { class: "quiet slim", title: "Go back to the starter" })));
  return { toolbar, host, editor, replace, isUntouched: styles.every((style) => recall(draftKey(style)) === null) };
}
