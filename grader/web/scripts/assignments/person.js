// The owner's view of one person in an assignment: each attempt with what changed, extra time and overrides.

import { getSubmission, invite, listParticipants, setTerms } from "../api.js";
import { addressOf } from "../base/address.js";
import { diffLines } from "../base/diff.js";
import { fill, html } from "../base/dom.js";
import { attempt, form } from "../base/form.js";
import { clock, counted } from "../base/format.js";
import { keepFresh, liveRows } from "../base/refresh.js";
import { button, emptyNotice, field, stateBadge } from "../base/widgets.js";
import { newestSubmissions } from "../results/history.js";
import { numberIn, numberInput, timeInput } from "./definition.js";
import { linkRow } from "./invitations.js";
import { personBadge } from "./overview.js";
import { REFRESH_MS, when } from "./parts.js";

/** @import { Assignment, Participant, Screen, SubmissionSummary } from "../types.js" */
/** @typedef {SubmissionSummary & {previous?: number, sinceStartMs?: number, isCounted: boolean}} Step */

const CONTEXT_LINES = 2;
const MOST_STEPS = 1000;
/** Earlier changes are fetched when they are opened. */
const OPEN_STEPS = 12;

/**
 * @param {string | undefined} before
 * @param {string} after
 */
function changesView(before, after) {
  const changes = diffLines(before ?? after, after);
  const isNear = changes.map((_, index) => before === undefined ||
    changes.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some(({ kind }) => kind !== "kept"));
  if (!isNear.includes(true)) return html("p", { class: "muted small" }, "Nothing changed.");
  const tags = /** @type {const} */ ({ kept: "span", removed: "del", added: "ins" });
  return html("pre", { class: "verbatim unwrapped changes", tabindex: 0 }, changes.map(({ kind, text }, index) => {
    if (isNear[index]) return html(tags[kind], {}, `${text}\n`);
    return isNear[index - 1] !== false && html("span", { class: "muted" }, "…\n");
  }));
}

/**
 * @param {Step} step
 * @param {boolean} isOpen
 */
function stepView(step, isOpen) {
  const { id, problem, previous, score, sinceStartMs, submitted_at: submittedAt } = step;
  const changes = html("div");
  const details = html("details", { open: isOpen && previous !== undefined },
    html("summary", {}, previous === undefined ? "The source" : "What changed"), changes);
  details.addEventListener("toggle", () => details.open && attempt(changes, async () => {
    const [after, before] = await Promise.all([getSubmission(id), previous ? getSubmission(previous) : undefined]);
    return changesView(before?.source, after.source);
  }));
  return html("li", { class: "stack tight" },
    html("div", { class: "row" },
      html("b", { title: when(submittedAt) }, sinceStartMs === undefined ? when(submittedAt) : clock(sinceStartMs)),
      html("span", {}, problem), stateBadge(step),
      score !== undefined && html("span", { class: "muted small" }, `${score} / 100`, step.isCounted && " · counts"),
      html("a", { class: "pushed small", href: addressOf("submissions", id) }, `Full report #${id}`)),
    details);
}

/**
 * @param {Assignment} assignment
 * @param {Participant} person
 * @param {() => Promise<void>} refresh
 */
function termsCard({ id, problems = [] }, { name, terms }, refresh) {
  const minutes = numberInput(terms.extra_minutes, 0, "0");
  const due = timeInput(terms.due);
  const points = problems.map((problem) => numberInput(terms.points?.[problem.id], 0, "as judged", "any"));
  const link = html("div", { class: "outcome" });
  const renew = () => attempt(link, async () => {
    if (!confirm(`Make a new link for ${name}? The earlier ones stop working. The clock and the work stay.`)) return [];
    return html("ul", { class: "links" }, linkRow(await invite(id, name, true)));
  });
  return html("section", { class: "card padded stack" }, html("h2", {}, "Extend and override"),
    form([
      field("Extra minutes", minutes, "On their clock, and past the due and closing times."),
      field("Their own due time", due.input),
      ...problems.map((problem, index) =>
        field(`Points for ${problem.title}`, points[index], `Out of ${problem.max_points}.`)),
    ], "Save", async () => {
      await setTerms(id, name, {
        ...terms, extra_minutes: numberIn(minutes), due: due.read(),
        points: Object.fromEntries(points.flatMap((input, index) =>
          (input.value === "" ? [] : [[problems[index].id, input.valueAsNumber]]))),
      });
      await refresh();
      return html("p", { class: "notice good" }, "Saved.");
    }),
    html("div", {}, button("Make a new link", renew, { class: "slim" })), link);
}

/**
 * @param {Assignment} assignment
 * @param {string} name
 * @returns {Promise<Screen>}
 */
export async function personScreen(assignment, name) {
  const { id, title, minutes, max_points: maxPoints } = assignment;
  const summary = html("p", { class: "row muted small" });
  const timeline = html("ol", { class: "timeline" });
  const empty = emptyNotice("Nothing has been submitted.");
  let openFromId = 0;
  const showSteps = liveRows(timeline, (/** @type {Step} */ step) => step.id,
    (step) => stepView(step, step.id >= openFromId));

  async function refresh() {
    const person = (await listParticipants(id)).participants.find((each) => each.name === name);
    if (!person) throw new Error(`${name} has no part in this assignment.`);
    const { started_at: started, ends_at: ends, points, work } = person;
    const { submissions } = started ? await newestSubmissions({ assignment: id, user: name }, MOST_STEPS)
      : { submissions: [] };
    openFromId = submissions[OPEN_STEPS - 1]?.id ?? 0;
    fill(summary, personBadge(person), [
      `${points} of ${counted(maxPoints, "point")}`, started && `started ${when(started)}`,
      ends && `until ${when(ends)}`,
    ].filter(Boolean).join(" · "));
    showSteps(submissions.map((submission, index) => ({
      ...submission,
      previous: submissions.slice(index + 1).find(({ problem }) => problem === submission.problem)?.id,
      sinceStartMs: minutes && started ? submission.submitted_at - started : undefined,
      isCounted: work.some((done) => done.submission === submission.id),
    })).reverse());
    empty.hidden = submissions.length > 0;
    return person;
  }

  const person = await refresh();
  const element = html("div", { class: "page broad stack loose" },
    html("div", { class: "stack tight" },
      html("a", { class: "small", href: addressOf("assignments", id) }, `← ${title}`), html("h1", {}, name), summary),
    html("div", { class: "beside" },
      html("section", { class: "card padded stack" }, html("h2", {}, "Attempts"), timeline, empty),
      termsCard(assignment, person, () => refresh().then(() => {}))));
  keepFresh(element, REFRESH_MS, refresh);
  return { title: name, element };
}
