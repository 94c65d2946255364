// The problems, with the user's progress.

import { listProblems } from "../api.js";
import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { counted } from "../base/format.js";
import { difficultyBadge, emptyNotice, icon } from "../base/widgets.js";

/** @import { ProblemSummary, Screen } from "../types.js" */

/** @param {ProblemSummary} problem */
const isSolved = (problem) => problem.progress.verdict === "AC";

/** @param {ProblemSummary} problem */
function standing(problem) {
  const { attempts, score = 0 } = problem.progress;
  if (isSolved(problem)) return "Solved";
  return attempts ? `${score} / 100 in ${counted(attempts, "attempt")}` : "";
}

/** @param {ProblemSummary} problem */
function entry(problem) {
  const state = isSolved(problem) ? "solved good" : problem.progress.attempts ? "tried warn" : "";
  return html("li", {}, html("a", { href: addressOf("problems", problem.id) },
    html("span", { class: `state ${state}` }, isSolved(problem) && icon("check")),
    html("span", { class: "name" }, html("b", {}, problem.title), " ", html("code", { class: "muted" }, problem.id)),
    html("span", { class: "standing muted small" }, standing(problem)),
    html("span", { class: "level" }, difficultyBadge(problem.difficulty))));
}

/** @returns {Promise<Screen>} */
export async function problemsScreen() {
  const { problems } = await listProblems();
  const solved = problems.filter(isSolved).length;
  const element = html("div", { class: "page" },
    html("div", { class: "heading row" }, html("h1", {}, "Problems"),
      html("label", { class: "tally pushed good muted small" }, `${solved} of ${problems.length} solved`,
        html("progress", { value: solved, max: problems.length || 1 }))),
    html("div", { class: "card" }, problems.length
      ? html("ul", { class: "problems" }, problems.map(entry))
      : emptyNotice("This server has no problems.")));
  return { title: "Problems", element };
}
