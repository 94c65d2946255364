// A modal dialog, which keeps the keyboard inside it and gives the focus back.

import { html } from "./dom.js";
import { iconButton } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/**
 * It closes by its `close`, by Escape, or when the screen changes.
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function openDialog(title, ...children) {
  const dialog = html("dialog", { class: "card padded", "aria-label": title });
  dialog.append(html("div", { class: "stack" },
    html("div", { class: "row unwrapped" }, html("h2", {}, title),
      html("span", { class: "pushed" }, iconButton("cross", "Close", () => dialog.close()))),
    ...children));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
