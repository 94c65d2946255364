// A list of submissions, newest first, a page at a time. Those not yet judged get their verdicts in place.

import { listSubmissions } from "../api.js";
import { addressOf } from "../base/address.js";
import { fill, html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { moment } from "../base/format.js";
import { keepFresh } from "../base/refresh.js";
import { button, column, emptyNotice, enable, table, verdictBadge } from "../base/widgets.js";

/** @import { SubmissionSummary } from "../types.js" */
/** @typedef {Map<number, (submission: SubmissionSummary) => void>} Unjudged  what updates each one's row, by id */

const REFRESH_MS = 1500;

/**
 * @param {SubmissionSummary} submission
 * @param {{user: boolean, problem: boolean}} shown
 * @param {Unjudged} unjudged
 */
function row(submission, shown, unjudged) {
  const { id, user, problem, submitted_at: submittedAt } = submission;
  const verdictLink = html("a", { href: addressOf("submissions", id) });
  const scoreCell = html("td", { class: "number" });

  /** @param {SubmissionSummary} latest */
  function update({ state, verdict, score }) {
    const isJudged = state === "done" && verdict;
    fill(verdictLink, isJudged
      ? verdictBadge(verdict)
      : html("span", { class: "badge neutral" }, state === "queued" ? "Queued" : "Running"));
    fill(scoreCell, isJudged && score);
    if (isJudged) unjudged.delete(id);
    else unjudged.set(id, update);
  }

  update(submission);
  return html("tr", {},
    html("th", { scope: "row" }, html("a", { href: addressOf("submissions", id) }, `#${id}`)),
    shown.user && html("td", {}, html("a", { href: addressOf("submissions", "", { user }) }, user)),
    shown.problem && html("td", {}, html("a", { href: addressOf("problems", problem) }, problem)),
    html("td", {}, verdictLink),
    scoreCell,
    html("td", { class: "number muted small when" }, moment(new Date(submittedAt))));
}

/**
 * @param {Record<string, string>} filter
 * @param {Unjudged} unjudged
 */
async function updateRows(filter, unjudged) {
  if (!unjudged.size) return;
  const before = String(Math.max(...unjudged.keys()) + 1);
  const { submissions } = await listSubmissions({ ...filter, before, limit: "200" });
  for (const submission of submissions) unjudged.get(submission.id)?.(submission);
}

/**
 * @param {Record<string, string>} filter  by `problem` and `user`
 * @param {boolean} showUsers
 */
export async function historyView(filter, showUsers) {
  let page = await listSubmissions(filter);
  if (!page.submissions.length) return emptyNotice("No submissions yet.");
  const shown = { user: showUsers, problem: !filter.problem };
  const headings = [
    column("Id"), ...(shown.user ? [column("User")] : []), ...(shown.problem ? [column("Problem")] : []),
    column("Verdict"), column("Score", "number"), column("Submitted", "number"),
  ];
  const body = html("tbody");
  const outcome = html("div", { class: "outcome" });
  /** @type {Unjudged} */
  const unjudged = new Map();
  const older = button("Show older", async () => {
    enable(older, false);
    await attempt(outcome, async () => {
      page = await listSubmissions({ ...filter, before: String(page.next) });
      addPage()[0]?.querySelector("a")?.focus();
    });
    enable(older, true);
  }, { class: "quiet older" });

  function addPage() {
    const rows = page.submissions.map((submission) => row(submission, shown, unjudged));
    body.append(...rows);
    older.hidden = page.next === undefined;
    return rows;
  }

  addPage();
  keepFresh(body, REFRESH_MS, () => updateRows(filter, unjudged));
  return html("div", { class: "history" }, table("Submissions", headings, body), older, outcome);
}
