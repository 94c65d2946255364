// Above the workspace in an assignment: its other problems, the attempts that are left, and the clock.

import { getAssignment } from "../api.js";
import { addressOf } from "../base/address.js";
import { fill, html } from "../base/dom.js";
import { clock } from "../base/format.js";
import { keepFresh, liveRows } from "../base/refresh.js";
import { progressMark } from "../base/widgets.js";
import { attemptsUsed, createCountdown, REFRESH_MS } from "./parts.js";

/** @import { Assignment, Problem } from "../types.js" */

const TICK_MS = 1000;

/** @param {Problem} problem */
export async function createAssignmentBar({ id: current, assignment: id }) {
  if (id === undefined) return undefined;
  let assignment = await getAssignment(id);
  const countdown = createCountdown();
  const attempts = html("span", { class: "muted small" });
  const links = html("nav", { class: "chips", "aria-label": "Problems" });
  const showLinks = liveRows(links, (/** @type {NonNullable<Assignment["problems"]>[0]} */ problem) => problem.id,
    (problem) => html("a",
      { href: addressOf("problems", problem.id, { assignment: id }), "aria-current": problem.id === current && "page" },
      progressMark(problem.work), problem.title));
  const element = html("div", { class: "assignment-bar" },
    html("a", { class: "title", href: addressOf("assignments", id) }, assignment.title), links,
    html("div", { class: "row pushed" }, attempts, countdown.element));

  function showAttempts() {
    const work = assignment.problems?.find((problem) => problem.id === current)?.work;
    if (!work || assignment.phase !== "running") return fill(attempts);
    const waitMs = (work.last_attempt_at ?? 0) + 1000 * (assignment.seconds_between_attempts ?? 0) - countdown.now();
    const mustWait = waitMs > 0 && work.attempts !== assignment.attempts;
    return fill(attempts, attemptsUsed(assignment, work), mustWait && ` · the next in ${clock(waitMs + 999)}`);
  }

  /** @param {Assignment} latest */
  function show(latest) {
    assignment = latest;
    countdown.follow(assignment);
    showLinks(assignment.problems ?? []);
    showAttempts();
  }

  const refresh = () => getAssignment(id).then(show);
  show(assignment);
  keepFresh(element, REFRESH_MS, refresh);
  keepFresh(element, TICK_MS, async () => showAttempts());
  return { element, refresh };
}
