// The code editor: CodeMirror where the server has it, else a plain text area.

import { loadCodeMirror, richEditor } from "./codemirror.js";
import { plainEditor } from "./plain.js";

/** @typedef {{line: number, text: string, isError: boolean}} Mark  lines count from 1 */

/**
 * @typedef {object} Editor
 * @property {() => string} text
 * @property {(text: string) => void} open  starts on another text, with no history
 * @property {(text: string) => void} setText  an edit, which can be undone
 * @property {(marks: Mark[]) => void} mark  replaces the marks; any edit clears them
 * @property {(line: number) => void} goTo  moves the cursor and the focus
 * @property {string} keyHelp  how the keyboard leaves the editor, where Tab does not
 */

/** @typedef {{text: string, label: string, readOnly?: boolean, onChange?: () => void}} EditorOptions */

/**
 * @param {HTMLElement} host  need not be in the page yet
 * @param {EditorOptions} options
 * @returns {Promise<Editor>}
 */
export async function createEditor(host, options) {
  return (await loadCodeMirror()) ? richEditor(host, options) : plainEditor(host, options);
}
