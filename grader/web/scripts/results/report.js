// A judged submission: the verdict, then why, then the tests and the measured growth.

import { html } from "../base/dom.js";
import { counted, duration, memory, raisePowers, sentence, verdictTitle, verdictTone } from "../base/format.js";
import { button, column, disclosure, paragraph, table, verdictBadge } from "../base/widgets.js";
import { growthPlot } from "../pictures/growth.js";
import { explanationView } from "../pictures/play.js";
import { faultView, warningsView } from "./findings.js";
import { outcomeView } from "./outcome.js";
import { banner, fact, section } from "./parts.js";

/** @import { Complexity, Counterexample, Failure, GroupReport, Report, TestReport } from "../types.js" */

/**
 * @typedef {object} Actions
 * @property {import("../types.js").Problem} [problem]  unless it is no longer served
 * @property {(line: number) => void} goToLine
 * @property {(text: string) => void} [useInput]
 * @property {(problem: string) => string} [addressOfNext]  of a follow-up
 * @property {HTMLElement} [hints]
 */

/** @param {Report} report */
function verdictBanner({ verdict, score, max_score: maxScore, tests = [], failure, exam }) {
  /** @param {"cpu_ms" | "memory_kib"} measure */
  const most = (measure) => tests.reduce((high, test) => Math.max(high, test[measure]), 0);
  const cost = `at most ${duration(most("cpu_ms"))} and ${memory(most("memory_kib"))}`;
  const passed = `${counted(tests.length, "test")} · ${cost}`;
  const failed = failure?.test && failure.test !== "hidden" ? `First failure: ${failure.test}` : "";
  const detail = verdict === "AC" && tests.length && !exam ? passed : failed;
  return banner(verdictTone(verdict), verdictTitle(verdict), detail,
    score !== undefined && html("p", { class: "score" }, html("b", {}, score), ` / ${maxScore}`));
}

/**
 * @param {Counterexample} counterexample
 * @param {Actions} actions
 */
function counterexampleView(counterexample, { problem, useInput }) {
  const { input, input_text: inputText, explanation } = counterexample;
  return section("Counterexample",
    useInput && button("Use as my input", () => useInput(inputText), { class: "slim pushed" }),
    outcomeView(counterexample, { text: inputText, values: input }, true, problem),
    explanation && explanationView(explanation, input));
}

/**
 * Folded away when a counterexample tells the same story on a smaller input.
 * @param {Failure} failure
 * @param {boolean} folded
 * @param {Actions} actions
 */
function failureView(failure, folded, { problem }) {
  const label = failure.shape ? `Input (${failure.shape})` : "Input";
  const parts = outcomeView(failure, { text: failure.input, label }, true, problem);
  const element = html("div", { class: "stack" }, parts);
  return folded ? disclosure("The test that failed first", element) : element;
}

/**
 * @param {GroupReport} group
 * @param {TestReport[]} tests
 */
function groupView({ name, verdict, passed, total, score, max_score: maxScore }, tests) {
  // An exam lists no hidden test, and does not say how many of a failed group passed.
  const listed = tests.filter((test) => test.group === name).length;
  const reach = !listed && !passed ? counted(total, "test")
    : listed && listed < total ? `stopped at ${listed} of ${total}` : `${passed} of ${total}`;
  return html("li", { class: verdictTone(verdict) },
    html("span", {}, name),
    html("progress", { value: passed, max: total || 1, "aria-label": name }),
    html("span", { class: "number muted small" }, reach),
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
function testsView({ groups = [], tests = [], checks = [], seed, exam }) {
  if (!tests.length && !checks.includes("tests")) return undefined;
  const charged = groups.find((group) => group.passed === group.total && group.score < group.max_score);
  return section("Tests", undefined,
    html("ul", { class: "groups" }, groups.map((group) => groupView(group, tests))),
    charged && html("p", { class: "muted small" },
      `A failure in the examples, the sweep, the sanitizers or fuzzing counts against “${charged.name}”.`),
    tests.length > 0 && disclosure(exam ? "The examples" : "Every test", testTable(tests)),
    !exam && html("p", { class: "muted small" }, `Checks that ran: ${checks.join(", ")}.`,
      seed && ` Seed:\xa0${seed}.`));
}

/**
 * With a link for each problem that it names.
 * @param {string} advice
 * @param {Actions} actions
 */
function adviceView(advice, { problem, addressOfNext }) {
  return html("p", {}, sentence(raisePowers(advice)).split(/([\w-]+)/).map((word) =>
    (addressOfNext && problem?.harder?.includes(word) ? html("a", { href: addressOfNext(word) }, word) : word)));
}

/**
 * @param {Complexity} complexity
 * @param {Actions} actions
 */
function complexityView(complexity, actions) {
  const { time, space, best_time: bestTime, best_space: bestSpace, advice, points = [] } = complexity;
  /**
   * @param {string} measured
   * @param {string | undefined} best
   */
  const growth = (measured, best) => html("p", { class: "growth" }, html("b", {}, raisePowers(measured)),
    complexity.at_least && html("span", { class: "small" }, "or more"),
    best && html("span", { class: "muted small" },
      best === measured ? "the best known" : `best: ${raisePowers(best)}`));
  return section("Measured growth", undefined,
    html("dl", { class: "facts" },
      fact("Time", growth(time, bestTime), "half"), fact("Space", growth(space, bestSpace), "half")),
    advice && adviceView(advice, actions),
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
    report.partial && paragraph(`This verdict is not final. ${report.partial}`, { class: "notice warn" }),
    failure && !counterexample && failureView(failure, false, actions),
    faultView(report, actions.goToLine),
    counterexample && html("div", { class: "stack" },
      counterexampleView(counterexample, actions), failure && failureView(failure, true, actions)),
    actions.hints,
    warningsView(report),
    complexity && complexityView(complexity, actions),
    testsView(report));
}
