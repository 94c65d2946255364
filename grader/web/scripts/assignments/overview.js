// The owner's view of an assignment: who has started, who is stuck, and what each has earned.

import { assignmentPath, getFile, listParticipants, releaseFeedback } from "../api.js";
import { addressOf, revisit } from "../base/address.js";
import { fill, html } from "../base/dom.js";
import { attempt, download } from "../base/form.js";
import { counted } from "../base/format.js";
import { keepFresh, liveRows } from "../base/refresh.js";
import { button, column, disclosure, emptyNotice, personName, select, table } from "../base/widgets.js";
import { invitationsCard } from "./invitations.js";
import { outline } from "./list.js";
import { phaseBadge, pointsBadge, REFRESH_MS, rulesView } from "./parts.js";

/** @import { Assignment, Participant, Screen } from "../types.js" */
/** @typedef {Participant & {minutesLeft?: number}} Row */

/** @type {Record<string, (person: Participant) => boolean>} */
const GROUPS = {
  "Not started": ({ started_at: started }) => started === undefined,
  "Working": ({ phase, started_at: started }) => phase === "running" && started !== undefined,
  "Stuck": ({ stuck }) => stuck,
  "Ended": ({ phase, started_at: started }) => phase === "over" && started !== undefined,
};

/** @param {Participant} person */
export function personBadge({ stuck, phase, started_at: started }) {
  if (stuck) return html("span", { class: "badge bad" }, "Stuck");
  return phaseBadge(started === undefined ? "ready" : phase);
}

/**
 * @param {string} id  the assignment's
 * @param {Row} person
 */
function personRow(id, person) {
  const { name, points, work, minutesLeft } = person;
  return html("tr", {},
    html("th", { scope: "row" }, personName(name, addressOf("assignments", id, { person: name }))),
    html("td", { class: "status" }, personBadge(person),
      minutesLeft !== undefined && html("span", { class: "muted small" }, ` ${minutesLeft}\xa0min left`)),
    html("td", { class: "number" }, html("b", {}, points)),
    work.map((done) => html("td", {}, pointsBadge(done),
      done.attempts > 0 && html("span", { class: "tries muted small" }, counted(done.attempts, "attempt")))));
}

/** @param {Assignment} assignment */
async function peopleCard({ id, problems = [], max_points: maxPoints, minutes }) {
  let latest = await listParticipants(id);
  const tallies = html("dl", { class: "tallies" });
  const search = html("input", { type: "search", placeholder: "Find a person", "aria-label": "Find a person" });
  const group = select(["Everyone", ...Object.keys(GROUPS)].map((name) => [name, name]), "", { "aria-label": "Show" });
  const body = html("tbody");
  const headings = [
    column("Person"), column("Status"), column(`Points of ${maxPoints}`, "number"),
    ...problems.map((problem) =>
      column(html("a", { href: addressOf("problems", problem.id, { assignment: id }) }, problem.title))),
  ];
  const people = table("People", headings, body);
  const empty = emptyNotice("No one is here.");
  const showRows = liveRows(body, (/** @type {Row} */ { name }) => name, (person) => personRow(id, person));

  function show() {
    const { now, participants } = latest;
    fill(tallies, Object.entries(GROUPS).map(([name, belongs]) =>
      html("div", { class: "card" }, html("dt", {}, name), html("dd", {}, participants.filter(belongs).length))));
    const rows = participants
      .filter((person) => GROUPS[group.value]?.(person) ?? true)
      .filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase()))
      .map((person) => (minutes && person.phase === "running" && person.ends_at
        ? { ...person, minutesLeft: Math.ceil((person.ends_at - now) / 60_000) }
        : person));
    showRows(rows);
    people.hidden = !rows.length;
    empty.hidden = rows.length > 0;
  }

  async function refresh() {
    latest = await listParticipants(id);
    show();
  }

  for (const control of [search, group]) control.addEventListener("input", show);
  show();
  const element = html("div", { class: "stack" }, tallies,
    html("div", { class: "filters" }, search, group,
      html("a", { class: "button", href: addressOf("submissions", "", { assignment: id }) }, "All submissions")),
    html("div", { class: "card people" }, people, empty));
  keepFresh(element, REFRESH_MS, refresh);
  return { element, refresh };
}

/**
 * @param {Assignment} assignment
 * @param {HTMLElement} outcome
 */
function releaseButton({ id, released }, outcome) {
  return button(released ? "Withdraw the feedback" : "Release the feedback", () => attempt(outcome, async () => {
    const unfinished = (await listParticipants(id)).participants.filter(({ phase }) => phase !== "over").length;
    const warning = unfinished ? ` The time of ${unfinished} of them has not ended.` : "";
    if (!released && !confirm(`Show everyone their full reports, with hidden tests and the seed?${warning}`)) return;
    await releaseFeedback(id, !released);
    revisit();
  }));
}

/**
 * @param {Assignment} assignment
 * @returns {Promise<Screen>}
 */
export async function overviewScreen(assignment) {
  const { id, title } = assignment;
  const people = await peopleCard(assignment);
  const outcome = html("div", { class: "outcome" });
  /** @type {(label: string, file: string) => HTMLElement} */
  const exporter = (label, file) => button(label,
    () => attempt(outcome, async () => download(await getFile(assignmentPath(id, file)), `${id}-${file}`)));
  const element = html("div", { class: "page broad stack loose" },
    html("div", { class: "stack" },
      html("div", { class: "row" },
        html("div", {}, html("h1", {}, title), html("p", { class: "muted small" }, outline(assignment))),
        html("div", { class: "row pushed" },
          html("a", { class: "button", href: addressOf("edit", id) }, "Change"),
          assignment.feedback === "verdict" && releaseButton(assignment, outcome),
          exporter("Export the sources", "sources.zip"), exporter("Export the gradebook", "gradebook.csv"))),
      outcome,
      disclosure("The rules, as they are shown", rulesView(assignment))),
    people.element,
    invitationsCard(id, () => people.refresh().catch(() => {})));
  return { title, element };
}
