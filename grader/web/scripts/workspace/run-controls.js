// Under the editor: the user's own input, and the buttons and keys that run and submit.

import { html } from "../base/dom.js";
import { recall, remember } from "../base/storage.js";
import { button } from "../base/widgets.js";
import { storageKey } from "./draft.js";
import { createReplacedTexts } from "./replaced.js";

/** @import { Problem, Visit } from "../types.js" */

const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
const MAX_INPUT_ROWS = 5;

/**
 * @param {Visit} visit
 * @param {Problem} problem
 */
function inputField(visit, problem) {
  const { examples } = problem;
  const key = storageKey("input", visit, problem);
  const area = html("textarea", {
    id: "own-input", spellcheck: "false", autocapitalize: "off",
    placeholder: examples[0]?.input ?? "Each argument, as name = value",
  });
  const fit = () => (area.rows = Math.min(MAX_INPUT_ROWS, area.value.split("\n").length));
  const keep = () => {
    fit();
    remember(key, area.value);
  };
  area.value = recall(key) ?? examples[0]?.input ?? "";
  area.addEventListener("input", keep);
  fit();

  const replaced = createReplacedTexts(storageKey("replaced-inputs", visit, problem), "Earlier inputs",
    ({ text }) => set(text), visit.signal);

  /** @param {string} text */
  function set(text) {
    const isTyped = area.value !== text && !examples.some(({ input }) => input === area.value);
    if (isTyped && !replaced.keep(area.value)) return;
    area.value = text;
    keep();
  }

  const heading = html("div", { class: "row examples" },
    html("label", { for: area.id, class: "small" }, "My input"),
    replaced.opener,
    examples.map(({ input }, index) => button(`Example ${index + 1}`, () => set(input), { class: "quiet slim" })));
  return { area, heading, set };
}

/**
 * Neither button waits for the other, since a run in a long queue must not keep a submission past its deadline.
 * @param {Visit} visit
 * @param {Problem} problem
 * @param {{run: (input: string) => Promise<void>, submit: () => Promise<void>, keyHelp: string}} options
 */
export function createRunControls(visit, problem, { run, submit, keyHelp }) {
  // A problem that is only a folder of tests has no function, and no reference to answer a new input.
  const canRun = problem.starters.function !== undefined;
  const input = inputField(visit, problem);
  const runButton = button("Run", () => run(input.area.value),
    { title: `Run on my input (${MODIFIER}+Shift+Enter)`, "aria-keyshortcuts": "Control+Shift+Enter" });
  const submitButton = button("Submit", submit,
    { class: "primary", title: `Submit (${MODIFIER}+Enter)`, "aria-keyshortcuts": "Control+Enter" });

  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.target instanceof HTMLAnchorElement) return;
    if (document.querySelector("dialog")) return;
    event.preventDefault();
    const runs = event.shiftKey || event.target === input.area;
    if (!event.repeat && (canRun || !runs)) (runs ? runButton : submitButton).click();
  }, { capture: true, signal: visit.signal });

  const keys = html("p", { class: "keys muted" },
    html("span", { class: "in-editor" }, `${MODIFIER}+Enter submits`, canRun && ", with Shift runs"),
    html("span", { class: "in-input" }, `${MODIFIER}+Enter runs on this input`), html("span", {}, keyHelp));
  return {
    element: html("div", { class: "run-controls" },
      canRun ? [input.heading, input.area] : [],
      html("div", { class: "actions" }, keys, canRun && runButton, submitButton)),
    /** @param {string} text */
    useInput(text) {
      input.set(text);
      input.area.focus();
    },
  };
}
