// The user's submissions. The owner sees everyone's, and can have them judged again.

import { listAssignments, listProblems, listUsers, rejudge } from "../api.js";
import { addressOf, revisit } from "../base/address.js";
import { announce, html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { counted, VERDICT_TITLES } from "../base/format.js";
import { button, select } from "../base/widgets.js";
import { historyView } from "../results/history.js";

/** @import { Filter, Screen, Visit } from "../types.js" */

/** @type {(ids: string[]) => [string, string][]} */
const selfLabelled = (ids) => ids.map((id) => [id, id]);

/**
 * @param {Filter} filter
 * @param {string} name  of the part of the filter that it sets
 * @param {string} label
 * @param {string} all  the label of no choice
 * @param {[string, string][]} choices
 */
function chooser(filter, name, label, all, choices) {
  const chosen = filter[name];
  const unlisted = chosen && !choices.some(([value]) => value === chosen) ? selfLabelled([chosen]) : [];
  const list = select([["", all], ...unlisted, ...choices], chosen, { "aria-label": label, hidden: !choices.length });
  // The arrow keys change a closed list at every press, so it keeps the focus across the reload.
  list.autofocus = document.activeElement?.ariaLabel === label;
  list.addEventListener("change", () => {
    location.hash = addressOf("submissions", "", { ...filter, [name]: list.value || undefined });
  });
  return list;
}

/**
 * @param {Filter} filter
 * @param {HTMLElement} outcome
 */
function rejudgeButton(filter, outcome) {
  const words = { verdict: "with the verdict", user: "by", problem: "to", assignment: "in" };
  const whose = Object.entries(words).map(([name, word]) => (filter[name] ? ` ${word} ${filter[name]}` : "")).join("");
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
export async function submissionsScreen({ session, query, place }) {
  const filter = Object.fromEntries(
    [...query].filter(([name, value]) => value && ["problem", "user", "verdict", "assignment"].includes(name)));
  const [{ problems }, { assignments }, { users }, list] = await Promise.all([
    listProblems(), listAssignments(), session.owner ? listUsers() : { users: [] },
    historyView(filter, session.owner, place),
  ]);
  const title = filter.user ? `Submissions by ${filter.user}` : session.owner ? "All submissions" : "My submissions";
  const outcome = html("div", { class: "outcome" });
  const element = html("div", { class: "page" },
    html("div", { class: "heading row" }, html("h1", {}, title),
      session.owner && html("div", { class: "pushed" }, rejudgeButton(filter, outcome))),
    html("div", { class: "filters" },
      chooser(filter, "user", "Person", "Everyone", selfLabelled(users.map(({ user }) => user))),
      session.assignment === undefined && chooser(filter, "assignment", "Assignment", "All work",
        assignments.map(({ id, title: name }) => [id, name])),
      chooser(filter, "problem", "Problem", "All problems", selfLabelled(problems.map(({ id }) => id))),
      chooser(filter, "verdict", "Verdict", "All verdicts", Object.entries(VERDICT_TITLES))),
    outcome,
    html("div", { class: "card" }, list));
  return { title, element };
}
