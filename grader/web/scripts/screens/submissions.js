// The user's submissions. The owner sees everyone's, and can have them judged again.

import { listProblems, rejudge } from "../api.js";
import { addressOf, revisit } from "../base/address.js";
import { announce, html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { counted } from "../base/format.js";
import { button } from "../base/widgets.js";
import { historyView } from "../results/history.js";

/** @import { ProblemSummary, Screen, Visit } from "../types.js" */

/**
 * @param {ProblemSummary[]} problems
 * @param {Record<string, string>} filter
 */
function problemChooser(problems, { problem, ...others }) {
  const chooser = html("select", { "aria-label": "Problem" }, html("option", { value: "" }, "All problems"),
    problems.map(({ id }) => html("option", { value: id, selected: id === problem }, id)));
  // The arrow keys change a closed list at every press, so it keeps the focus across the reload.
  chooser.autofocus = document.activeElement instanceof HTMLSelectElement;
  chooser.addEventListener("change", () => {
    location.hash = addressOf("submissions", "", chooser.value ? { ...others, problem: chooser.value } : others);
  });
  return chooser;
}

/**
 * @param {Record<string, string>} filter
 * @param {HTMLElement} outcome
 */
function rejudgeButton(filter, outcome) {
  const whose = `${filter.user ? ` by ${filter.user}` : ""}${filter.problem ? ` to ${filter.problem}` : ""}`;
  return button("Rejudge these", () => attempt(outcome, async () => {
    if (!confirm(`Judge every submission${whose} again? Verdicts and scores may change.`)) return;
    const { queued } = await rejudge(filter);
    announce(`${counted(queued, "submission")} queued again.`);
    revisit();
  }));
}

/**
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function submissionsScreen({ session, query }) {
  const filter = Object.fromEntries([...query].filter(([name, value]) => value && ["problem", "user"].includes(name)));
  const [{ problems }, list] = await Promise.all([listProblems(), historyView(filter, session.owner)]);
  const title = filter.user ? `Submissions by ${filter.user}` : session.owner ? "All submissions" : "My submissions";
  const outcome = html("div", { class: "outcome" });
  const element = html("div", { class: "page" },
    html("div", { class: "heading row" }, html("h1", {}, title),
      html("div", { class: "row pushed" },
        problemChooser(problems, filter), session.owner && rejudgeButton(filter, outcome))),
    outcome,
    html("div", { class: "card" }, list));
  return { title, element };
}
