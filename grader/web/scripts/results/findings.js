// What the compiler and the sanitizers said of the source: in a report, and as marks in the editor.

import { html } from "../base/dom.js";
import { button, disclosure, paragraph, verbatim } from "../base/widgets.js";
import { section } from "./parts.js";

/** @import { Mark } from "../editor/editor.js" */
/** @import { Findings } from "../types.js" */

const MAX_MARKS = 20;

/**
 * Wrapping would part the carets from what they point at.
 * @param {string} output
 */
const compilerText = (output) => verbatim(output, "unwrapped");

/**
 * @param {Findings} findings
 * @returns {Mark[]}
 */
export function marksOf({ diagnosis, compiler_messages: messages = [] }) {
  const marks = messages.map(({ line = 0, text, is_error: isError }) => ({ line, text, isError }));
  if (diagnosis) marks.unshift({ line: diagnosis.line ?? 0, text: diagnosis.message, isError: true });
  marks.sort((a, b) => Number(b.isError) - Number(a.isError));
  return marks.filter((mark) => mark.line > 0).slice(0, MAX_MARKS);
}

/**
 * @param {Findings} findings
 * @param {(line: number) => void} goToLine
 */
export function faultView(findings, goToLine) {
  const { verdict, diagnosis, compiler_output: compilerOutput } = findings;
  const [first] = marksOf(findings);
  const jump = first?.isError &&
    button(`Go to line ${first.line}`, () => goToLine(first.line), { class: "slim pushed", "data-line": first.line });
  if (verdict === "CE") return compilerOutput && section("The compiler says", jump, compilerText(compilerOutput));
  return diagnosis && section("The fault", jump, paragraph(diagnosis.message),
    diagnosis.source_line && verbatim(diagnosis.source_line.trim()));
}

/** @param {Findings} findings */
export function warningsView({ verdict, warnings = [], compiler_output: compilerOutput }) {
  const parts = warnings.map((warning) => paragraph(warning, { class: "notice warn" }));
  const compiler = verdict !== "CE" && compilerOutput &&
    disclosure("Compiler warnings", compilerText(compilerOutput));
  return (parts.length > 0 || compiler) && html("div", { class: "stack" }, parts, compiler);
}
