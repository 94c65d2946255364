// A run on the user's own input.

import { html } from "../base/dom.js";
import { duration, memory, verdictTitle, verdictTone } from "../base/format.js";
import { paragraph } from "../base/widgets.js";
import { explanationView } from "../pictures/play.js";
import { faultView, warningsView } from "./findings.js";
import { outcomeView } from "./outcome.js";
import { banner, section } from "./parts.js";

/** @import { Explanation, Input, Run } from "../types.js" */

/**
 * One right answer is not "Accepted"; and without an expected answer, as in an exam, it is not known to be right.
 * @param {Run} run
 */
export function runTitle({ verdict, expected }) {
  if (verdict !== "AC") return verdictTitle(verdict);
  return expected === undefined ? "It ran" : "Right on this input";
}

/**
 * @param {Run} run
 * @param {string} inputText
 * @param {(Explanation & {input: Input}) | undefined} explanation
 * @param {import("./report.js").Actions} actions
 */
export function runView(run, inputText, explanation, { problem, goToLine }) {
  const { verdict, expected, cpu_ms: cpuMs, memory_kib: memoryKib } = run;
  const compiled = verdict !== "CE";
  const tone = verdict === "AC" && expected === undefined ? "neutral" : verdictTone(verdict);
  const cost = compiled && cpuMs !== undefined && memoryKib ? `${duration(cpuMs)} and ${memory(memoryKib)} · ` : "";
  const input = { text: inputText, values: run.arguments };
  return html("div", { class: "report stack loose" },
    banner(tone, runTitle(run), `${cost}Runs are not scored`),
    html("div", { class: "stack" },
      compiled ? outcomeView(run, input, verdict === "WA", problem) : run.message && paragraph(run.message)),
    faultView(run, goToLine),
    warningsView(run),
    compiled && explanation && section("The optimal play", undefined, explanationView(explanation, explanation.input)));
}
