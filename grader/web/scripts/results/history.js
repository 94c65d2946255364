// A list of submissions, newest first, a page at a time.

import { listSubmissions } from "../api.js";
import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { moment } from "../base/format.js";
import { button, column, emptyNotice, enable, table, verdictBadge } from "../base/widgets.js";

/** @import { SubmissionSummary } from "../types.js" */

/**
 * @param {SubmissionSummary} submission
 * @param {{user: boolean, problem: boolean}} shown
 */
function row({ id, user, problem, state, verdict, score, submitted_at: submittedAt }, shown) {
  const badge = state === "done" && verdict
    ? verdictBadge(verdict)
    : html("span", { class: "badge neutral" }, state === "queued" ? "Queued" : "Running");
  return html("tr", {},
    html("th", { scope: "row" }, html("a", { href: addressOf("submissions", id) }, `#${id}`)),
    shown.user && html("td", {}, html("a", { href: addressOf("submissions", "", { user }) }, user)),
    shown.problem && html("td", {}, html("a", { href: addressOf("problems", problem) }, problem)),
    html("td", {}, html("a", { href: addressOf("submissions", id) }, badge)),
    html("td", { class: "number" }, score),
    html("td", { class: "number muted small" }, moment(new Date(submittedAt))));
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
  const older = button("Show older", async () => {
    enable(older, false);
    await attempt(outcome, async () => {
      page = await listSubmissions({ ...filter, before: String(page.next) });
      addPage()[0]?.querySelector("a")?.focus();
    });
    enable(older, true);
  }, { class: "quiet older" });

  function addPage() {
    const rows = page.submissions.map((submission) => row(submission, shown));
    body.append(...rows);
    older.hidden = page.next === undefined;
    return rows;
  }

  addPage();
  return html("div", { class: "history" }, table("Submissions", headings, body), older, outcome);
}
