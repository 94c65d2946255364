// The problems, with the user's progress. The owner also chooses which are served.

import { listLibrary, listProblems, serveProblem } from "../api.js";
import { addressOf, revisit } from "../base/address.js";
import { openDialog } from "../base/dialog.js";
import { html } from "../base/dom.js";
import { attempt, form } from "../base/form.js";
import { counted } from "../base/format.js";
import { button, checkbox, difficultyBadge, emptyNotice, progressMark } from "../base/widgets.js";

/** @import { ProblemSummary, Screen, Visit } from "../types.js" */

/** @param {ProblemSummary} problem */
const isSolved = (problem) => problem.progress.verdict === "AC";

/** @param {ProblemSummary} problem */
function standing(problem) {
  const { attempts, score } = problem.progress;
  if (isSolved(problem)) return "Solved";
  if (!attempts) return "";
  return `${score === undefined ? "No score yet" : `${score} / 100`} in ${counted(attempts, "attempt")}`;
}

/** @param {ProblemSummary} problem */
function entry(problem) {
  const { id, title, topics = [], assignment } = problem;
  return html("li", {}, html("a", { href: addressOf("problems", id, { assignment }) },
    progressMark(problem.progress),
    html("span", { class: "name" }, html("b", {}, title), " ", html("code", { class: "muted" }, id),
      html("span", { class: "topics muted small" }, assignment ? `in ${assignment}` : topics.join(" · "))),
    html("span", { class: "standing muted small" }, standing(problem)),
    html("span", { class: "level" }, difficultyBadge(problem.difficulty))));
}

/**
 * @param {ProblemSummary[]} problems
 * @param {string | null} chosen
 */
function topicLinks(problems, chosen) {
  const topics = [...new Set(problems.flatMap((problem) => problem.topics ?? []))].sort();
  return topics.length > 1 && html("nav", { class: "chips", "aria-label": "Topics" }, [undefined, ...topics].map(
    (topic) => html("a",
      { href: addressOf("problems", "", { topic }), "aria-current": (topic ?? null) === chosen && "true" },
      topic ?? "all")));
}

async function chooseProblems() {
  const { problems } = await listLibrary();
  const boxes = problems.map(({ served }) => html("input", { type: "checkbox", checked: served }));
  const dialog = openDialog("Problems for practice",
    html("p", { class: "muted" }, "An assignment may also use those that are not ticked."),
    html("div", {}, button("Tick all", () => boxes.forEach((box) => (box.checked = true)), { class: "slim" })),
    form([html("div", { class: "choices" }, problems.map(({ title }, index) => checkbox(title, boxes[index])))],
      "Save", async () => {
        for (const [index, { id, served }] of problems.entries()) {
          if (boxes[index].checked !== served) await serveProblem(id, !served);
        }
        dialog.close();
        revisit();
      }));
}

/**
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function problemsScreen({ session, query }) {
  const { problems: all } = await listProblems();
  const topic = query.get("topic");
  const problems = all.filter(({ topics }) => !topic || topics?.includes(topic));
  const solved = problems.filter(isSolved).length;
  const outcome = html("div", { class: "outcome" });
  const element = html("div", { class: "page" },
    html("div", { class: "heading row" }, html("h1", {}, "Problems"),
      session.owner && button("Choose problems", () => attempt(outcome, chooseProblems), { class: "quiet slim" }),
      html("label", { class: "tally pushed good muted small" }, `${solved} of ${problems.length} solved`,
        html("progress", { value: solved, max: problems.length || 1 }))),
    outcome,
    topicLinks(all, topic),
    html("div", { class: "card" }, problems.length
      ? html("ul", { class: "problems" }, problems.map(entry))
      : emptyNotice("There are no problems to practise here.")));
  return { title: "Problems", element };
}
