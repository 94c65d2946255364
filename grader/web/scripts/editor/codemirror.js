// The editor on CodeMirror 5, whose files .make/web.mk links into vendor/.

import { html } from "../base/dom.js";

/** @import { Editor, EditorOptions, Mark } from "./editor.js" */

const MODE = "text/x-csrc";
const ADD_ONS = ["clike", "matchbrackets", "closebrackets", "comment"];
const MAX_HANG_COLUMNS = 16;

/**
 * @param {HTMLElement} element  a script or a style sheet; it goes first, so that the page's own styles win
 * @returns {Promise<boolean>}
 */
function load(element) {
  return new Promise((resolve) => {
    element.addEventListener("load", () => resolve(true));
    element.addEventListener("error", () => resolve(false));
    document.head.prepend(element);
  });
}

/** @param {string} name */
const loadScript = (name) => load(html("script", { src: `vendor/${name}.js` }));

async function loadFiles() {
  if (!(await loadScript("codemirror"))) return false;
  const styles = load(html("link", { rel: "stylesheet", href: "vendor/codemirror.css" }));
  return (await Promise.all([styles, ...ADD_ONS.map(loadScript)])).every(Boolean);
}

/** @type {Promise<boolean> | undefined} */
let loading;

/** Resolves to whether CodeMirror can be used. */
export function loadCodeMirror() {
  return (loading ??= loadFiles());
}

/**
 * Tab indents, but straight after Escape it moves the focus, so that the keyboard is never trapped.
 * @param {CodeMirror.Editor} view
 */
function indentWithTab(view) {
  let leaving = false;
  view.on("focus", () => (leaving = false));
  view.on("keydown", (_, event) => {
    if (!["Tab", "Shift"].includes(event.key)) leaving = event.key === "Escape";
  });
  /** @param {string} command */
  const unlessLeaving = (command) => (leaving ? CodeMirror.Pass : view.execCommand(command));
  view.addKeyMap({
    Tab: () => unlessLeaving(view.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": () => unlessLeaving("indentLess"),
  });
}

/**
 * The rest of a wrapped line is set deeper than its start, so that the code's shape can still be read.
 * @param {CodeMirror.Editor} view
 */
function hangWrappedLines(view) {
  view.on("renderLine", (_, { text }, element) => {
    // A negative indent would move the tab stops of the first row.
    const columns = text.includes("\t") ? 0 : Math.min(MAX_HANG_COLUMNS, text.search(/[^ ]|$/) + 2);
    element.style.setProperty("--hang", `${columns}ch`);
  });
}

/**
 * @param {CodeMirror.Editor} view
 * @param {Mark} mark
 * @returns {() => void} what removes it
 */
function addMark(view, { line, text, isError }) {
  const tone = isError ? "bad" : "warn";
  const handle = view.addLineClass(line - 1, "background", `marked-line ${tone}`);
  const note = view.addLineWidget(handle, html("div", { class: `line-note ${tone}` }, text), { noHScroll: true });
  return () => {
    view.removeLineClass(handle, "background");
    note.clear();
  };
}

/**
 * @param {HTMLElement} host
 * @param {EditorOptions} options
 * @returns {Editor}
 */
export function richEditor(host, { text, label, readOnly = false, onChange }) {
  const view = CodeMirror(host, {
    value: text,
    mode: MODE,
    theme: "grader",
    lineNumbers: true,
    lineWrapping: true,
    indentUnit: 4,
    cursorBlinkRate: matchMedia("(prefers-reduced-motion)").matches ? 0 : CodeMirror.defaults.cursorBlinkRate,
    matchBrackets: true,
    autoCloseBrackets: true,
    screenReaderLabel: label,
    readOnly,
    extraKeys: { Tab: false, "Shift-Tab": false, "Ctrl-/": "toggleComment", "Cmd-/": "toggleComment" },
  });
  // On a phone the field is an editable div, which CodeMirror hides from screen readers.
  if (view.getOption("inputStyle") === "contenteditable") {
    view.getInputField().setAttribute("role", "textbox");
    view.getInputField().setAttribute("aria-multiline", "true");
  }
  if (!readOnly) indentWithTab(view);
  hangWrappedLines(view);
  // CodeMirror measures itself, which it cannot do until the host is in the page.
  new ResizeObserver(() => view.refresh()).observe(host);

  /** @type {(() => void)[]} */
  const removers = [];
  const clearMarks = () => removers.splice(0).forEach((remove) => remove());
  view.on("changes", () => {
    clearMarks();
    onChange?.();
  });
  return {
    keyHelp: "Esc, then Tab, leaves the editor",
    text: () => view.getValue(),
    open(other) {
      clearMarks();
      view.swapDoc(CodeMirror.Doc(other, MODE));
    },
    setText: (replacement) => view.setValue(replacement),
    mark(marks) {
      clearMarks();
      const inside = marks.filter((mark) => mark.line <= view.lineCount());
      removers.push(...inside.map((mark) => addMark(view, mark)));
    },
    goTo(line) {
      view.focus();
      view.setCursor(line - 1, 0);
      view.scrollIntoView(null, 80);
    },
  };
}
