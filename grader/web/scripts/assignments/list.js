// The assignments that the user can see.

import { listAssignments } from "../api.js";
import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { counted } from "../base/format.js";
import { emptyNotice } from "../base/widgets.js";
import { phaseBadge, when } from "./parts.js";

/** @import { Assignment, Screen, Visit } from "../types.js" */

/** @param {Assignment} assignment */
export function outline({ problem_count: count, minutes, feedback, phase, opens_at: opens, due_at: due, closes_at }) {
  return [
    counted(count, "problem"), minutes && counted(minutes, "minute"), feedback === "verdict" && "exam",
    phase === "upcoming" && opens && `opens ${when(opens)}`,
    due ? `due ${when(due)}` : closes_at && `closes ${when(closes_at)}`,
  ].filter(Boolean).join(" · ");
}

/**
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function assignmentsScreen({ session }) {
  const { assignments } = await listAssignments();
  const entries = assignments.map((assignment) =>
    html("li", {}, html("a", { href: addressOf("assignments", assignment.id) },
      html("span", {}, html("b", {}, assignment.title),
        html("span", { class: "topics muted small" }, outline(assignment))),
      phaseBadge(assignment.phase))));
  const none = session.owner
    ? "Set homework, an exam or a hiring screen: choose problems and a time, then send each person a link."
    : "There are no assignments.";
  const element = html("div", { class: "page" },
    html("div", { class: "heading row" }, html("h1", {}, "Assignments"),
      session.owner && html("a", { class: "button primary pushed", href: addressOf("edit") }, "New assignment")),
    html("div", { class: "card" },
      entries.length ? html("ul", { class: "problems assignments" }, entries) : emptyNotice(none)));
  return { title: "Assignments", element };
}
