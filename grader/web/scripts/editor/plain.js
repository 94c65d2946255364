// The editor without CodeMirror. Marks are listed under the text.

import { fill, html } from "../base/dom.js";

/** @import { Editor, EditorOptions } from "./editor.js" */

/**
 * @param {HTMLElement} host
 * @param {EditorOptions} options
 * @returns {Editor}
 */
export function plainEditor(host, { text, label, readOnly, onChange }) {
  const area = html("textarea", {
    class: "plain-editor", "aria-label": label, readonly: readOnly, wrap: "off", spellcheck: "false",
    autocapitalize: "off",
  }, text);
  const notes = html("div");
  const changed = () => {
    fill(notes);
    onChange?.();
  };
  area.addEventListener("input", changed);
  fill(host, area, notes);
  return {
    keyHelp: "",
    text: () => area.value,
    open(other) {
      area.value = other;
      fill(notes);
    },
    setText(replacement) {
      area.focus();
      area.select();
      // Only this call keeps a text area's undo history.
      if (document.activeElement === area && document.execCommand("insertText", false, replacement)) return;
      area.value = replacement;
      changed();
    },
    mark(marks) {
      fill(notes, marks.map((mark) =>
        html("div", { class: `line-note ${mark.isError ? "bad" : "warn"}` }, `Line ${mark.line}: ${mark.text}`)));
    },
    goTo(line) {
      const lines = area.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
      area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
      area.focus();
    },
  };
}
