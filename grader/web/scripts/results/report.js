// A judged submission: the verdict, then why, then the tests and the measured growth.

import { html } from "../base/dom.js";
import { counted, duration, memory, raisePowers, verdictTitle, verdictTone } from "../base/format.js";
import { button, column, disclosure, paragraph, table, verdictBadge } from "../base/widgets.js";
import { growthPlot } from "../pictures/growth.js";
import { explanationView } from "../pictures/play.js";
import { faultView, warningsView } from "./findings.js";
import { inputFacts } from "./input.js";
import { banner, fact, outcomeView, section } from "./parts.js";

/** @import { Complexity, Counterexample, Failure, GroupReport, Report, TestReport } from "../types.js" */
/** @typedef {{goToLine: (line: number) => void, useInput?: (text: string) => void}} Actions */

/** @param {Report} report */
function verdictBanner({ verdict, score, max_score: maxScore, tests = [], failure }) {
  /** @param {"cpu_ms" | "memory_kib"} measure */
  const most = (measure) => tests.reduce((high, test) => Math.max(high, test[measure]), 0);
  const cost = `at most ${duration(most("cpu_ms"))} and ${memory(most("memory_kib"))}`;
  const passed = `${counted(tests.length, "test")} · ${cost}`;
  const detail = verdict === "AC" && tests.length ? passed : failure?.test ? `First failure: ${failure.test}` : "";
  return banner(verdictTone(verdict), verdictTitle(verdict), detail,
    score !== undefined && html("p", { class: "score" }, html("b", {}, score), ` / ${maxScore}`));
}

/**
 * @param {Counterexample} counterexample
 * @param {Actions} actions
 */
function counterexampleView(counterexample, { useInput }) {
  const { input, input_text: inputText, explanation } = counterexample;
  return section("Counterexample",
    useInput && button("Use as my input", () => useInput(inputText), { class: "slim pushed" }),
    outcomeView(inputFacts(input, inputText), counterexample, true),
    explanation && explanationView(explanation, input));
}

/**
 * Folded away when a counterexample tells the same story on a smaller input.
 * @param {Failure} failure
 * @param {boolean} folded
 */
function failureView(failure, folded) {
  const parts = outcomeView([fact(failure.shape ? `Input (${failure.shape})` : "Input", failure.input)], failure, true);
  const element = html("div", { class: "stack" }, parts);
  return folded ? disclosure("The test that failed first", element) : element;
}

/** @param {GroupReport} group */
function groupView({ name, verdict, passed, total, score, max_score: maxScore }) {
  return html("li", { class: verdictTone(verdict) },
    html("span", {}, name),
    html("progress", { value: passed, max: total || 1, "aria-label": name }),
    html("span", { class: "number muted small" }, `${passed} of ${total}`),
    html("span", { class: "number small points" }, maxScore > 0 && `${score} / ${maxScore}`));
}

/** @param {TestReport[]} tests */
function testTable(tests) {
  const headings = [column("Test"), column("Verdict"), column("CPU", "number"), column("Memory", "number")];
  return table("Tests", headings, html("tbody", {}, tests.map((test) => html("tr", {},
    html("th", { scope: "row" }, test.name),
    html("td", {}, verdictBadge(test.verdict)),
    html("td", { class: "number" }, duration(test.cpu_ms)),
    html("td", { class: "number" }, memory(test.memory_kib))))));
}

/** @param {Report} report */
function testsView({ groups = [], tests = [], checks = [], seed }) {
  if (!tests.length) return undefined;
  const charged = groups.find((group) => group.passed === group.total && group.score < group.max_score);
  return section("Tests", undefined,
    html("ul", { class: "groups" }, groups.map(groupView)),
    charged && html("p", { class: "muted small" },
      `A failure in the examples, the sweep or the sanitizers counts against “${charged.name}”.`),
    disclosure("Every test", testTable(tests)),
    html("p", { class: "muted small" }, `Checks that ran: ${checks.join(", ")}.`, seed && ` Seed:\xa0${seed}.`));
}

/** @param {Complexity} complexity */
function complexityView({ time, space, best_time: bestTime, best_space: bestSpace, advice, points = [] }) {
  /**
   * @param {string} measured
   * @param {string | undefined} best
   */
  const growth = (measured, best) => html("p", { class: "growth" }, html("b", {}, raisePowers(measured)),
    best && html("span", { class: "muted small" },
      best === measured ? "the best known" : `best: ${raisePowers(best)}`));
  return section("Measured growth", undefined,
    html("dl", { class: "facts" },
      fact("Time", growth(time, bestTime), "half"), fact("Space", growth(space, bestSpace), "half")),
    advice && paragraph(raisePowers(advice)),
    growthPlot(points));
}

/**
 * @param {Report} report
 * @param {Actions} actions
 */
export function reportView(report, actions) {
  const { failure, counterexample, complexity } = report;
  return html("div", { class: "report stack loose" },
    verdictBanner(report),
    failure && !counterexample && failureView(failure, false),
    faultView(report, actions.goToLine),
    counterexample && html("div", { class: "stack" },
      counterexampleView(counterexample, actions), failure && failureView(failure, true)),
    warningsView(report),
    complexity && complexityView(complexity),
    testsView(report));
}
