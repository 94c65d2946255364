// An assignment as the person who sits it sees it: the rules, Start, and then the problems under the clock.

import { getAssignment, startAssignment } from "../api.js";
import { addressOf, revisit } from "../base/address.js";
import { html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { keepFresh, liveRows } from "../base/refresh.js";
import { button, progressMark } from "../base/widgets.js";
import { overviewScreen } from "./overview.js";
import { attemptsUsed, createCountdown, pointsBadge, REFRESH_MS, rulesView, when } from "./parts.js";
import { personScreen } from "./person.js";

/** @import { Assignment, Screen, Visit } from "../types.js" */
/** @typedef {NonNullable<Assignment["problems"]>[0]} AssignedProblem */

/**
 * @param {Assignment} assignment
 * @param {AssignedProblem} problem
 */
function problemEntry(assignment, { id, title, max_points: maxPoints, work }) {
  return html("li", {}, html("a", { href: addressOf("problems", id, { assignment: assignment.id }) },
    progressMark(work),
    html("span", { class: "name" }, html("b", {}, title)),
    html("span", { class: "standing muted small" }, attemptsUsed(assignment, work)),
    html("span", { class: "level muted small" }, pointsBadge(work) ?? "0", ` / ${maxPoints}`)));
}

/** @param {Assignment} assignment */
function nextStep({ id, phase, opens_at: opens = 0, released }) {
  const outcome = html("div", { class: "outcome" });
  if (phase === "upcoming") return html("p", { class: "notice neutral" }, `It opens ${when(opens)}.`);
  if (phase === "over") {
    return html("p", { class: "notice neutral" }, "It has ended, and all that you submitted in time counts.",
      released && " The full reports are under Submissions.");
  }
  return phase === "ready" && [
    html("div", { class: "row" },
      button("Start", () => attempt(outcome, () => startAssignment(id).then(revisit)), { class: "primary large" }),
      html("span", { class: "muted small" },
        "The problems appear, and your clock starts. Only what you submit counts.")),
    outcome,
  ];
}

/**
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function assignmentScreen(visit) {
  const first = await getAssignment(visit.id);
  const person = visit.query.get("person");
  if (visit.session.owner) return person ? personScreen(first, person) : overviewScreen(first);
  const countdown = createCountdown();
  const list = html("ul", { class: "problems assigned-problems" });
  const showProblems = liveRows(list, (/** @type {AssignedProblem} */ { id }) => id,
    (problem) => problemEntry(first, problem));
  const element = html("div", { class: "page medium stack" },
    html("div", { class: "row" }, html("h1", {}, first.title), html("span", { class: "pushed" }, countdown.element)),
    first.problems && html("div", { class: "card" }, list),
    html("section", { class: "card padded stack" }, html("h2", {}, "The rules"), rulesView(first), nextStep(first)));
  /** @param {Assignment} assignment */
  const fixedPart = (assignment) => JSON.stringify({ ...assignment, now: 0, problems: undefined });

  /** @param {Assignment} assignment */
  function show(assignment) {
    if (fixedPart(assignment) !== fixedPart(first) && element.isConnected) revisit();
    countdown.follow(assignment);
    showProblems(assignment.problems ?? []);
  }

  show(first);
  keepFresh(element, REFRESH_MS, () => getAssignment(first.id).then(show));
  return { title: first.title, element };
}
