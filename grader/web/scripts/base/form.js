// Forms and buttons that call the server, and say in place what came of it.

import { fill, html } from "./dom.js";
import { enable, errorNotice } from "./widgets.js";

/** @import { Child } from "./dom.js" */

const DOWNLOAD_MS = 60_000;

/**
 * Shows what `work` gives, or its error, in `place`.
 * @param {HTMLElement} place
 * @param {() => Promise<Child | Child[] | void>} work
 */
export async function attempt(place, work) {
  try {
    fill(place, (await work()) ?? []);
  } catch (error) {
    fill(place, errorNotice(error));
  }
}

/**
 * Hands the user a file.
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * @param {Child[]} fields
 * @param {string} action  the button's label
 * @param {() => Promise<Child | void>} onSubmit
 */
export function form(fields, action, onSubmit) {
  const submit = html("button", { class: "primary" }, action);
  const outcome = html("div", { class: "outcome", "aria-live": "polite" });
  const element = html("form", { class: "stack" }, fields, submit, outcome);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.ariaDisabled === "true") return;
    enable(submit, false);
    await attempt(outcome, onSubmit);
    enable(submit, true);
  });
  return element;
}
