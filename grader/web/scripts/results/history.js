// A list of submissions, newest first, a page at a time. New ones appear, and verdicts arrive in place.

import { listSubmissions } from "../api.js";
import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { moment } from "../base/format.js";
import { keepFresh, liveRows } from "../base/refresh.js";
import { button, column, emptyNotice, personName, stateBadge, table } from "../base/widgets.js";

/** @import { Place } from "../base/place.js" */
/** @import { Filter, SubmissionSummary } from "../types.js" */

const REFRESH_MS = 2000;
const PAGE = 50;
const LARGEST_PAGE = 200;

/**
 * @param {SubmissionSummary} submission
 * @param {{user: boolean, problem: boolean}} shown
 */
function row(submission, shown) {
  const { id, user, problem, assignment, score, submitted_at: submittedAt } = submission;
  return html("tr", {},
    html("th", { scope: "row" }, html("a", { href: addressOf("submissions", id) }, `#${id}`)),
    shown.user && html("td", {}, personName(user, addressOf("submissions", "", { user }))),
    shown.problem && html("td", {}, html("a", { href: addressOf("problems", problem, { assignment }) }, problem),
      assignment && html("span", { class: "muted small" }, ` in ${assignment}`)),
    html("td", {}, html("a", { href: addressOf("submissions", id) }, stateBadge(submission))),
    html("td", { class: "number" }, score),
    html("td", { class: "number muted small when" }, moment(new Date(submittedAt))));
}

/**
 * The newest `count` that match.
 * @param {Filter} filter
 * @param {number} count
 */
export async function newestSubmissions(filter, count) {
  /** @type {SubmissionSummary[]} */
  const submissions = [];
  let next;
  do {
    const limit = String(Math.min(LARGEST_PAGE, count - submissions.length));
    const page = await listSubmissions({ ...filter, limit, before: next?.toString() });
    submissions.push(...page.submissions);
    next = page.next;
  } while (next !== undefined && submissions.length < count);
  return { submissions, hasOlder: next !== undefined };
}

/**
 * @param {Filter} filter
 * @param {boolean} showUsers
 * @param {Place} place
 */
export async function historyView(filter, showUsers, place) {
  const shown = { user: showUsers, problem: !filter.problem };
  const headings = [
    column("Id"), ...(shown.user ? [column("User")] : []), ...(shown.problem ? [column("Problem")] : []),
    column("Verdict"), column("Score", "number"), column("Submitted", "number"),
  ];
  const body = html("tbody");
  const list = table("Submissions", headings, body);
  const empty = emptyNotice(filter.verdict ? "No submission has this verdict." : "No submissions yet.");
  const outcome = html("div", { class: "outcome" });
  const showRows = liveRows(body, (/** @type {SubmissionSummary} */ { id }) => id, (item) => row(item, shown));
  const older = button("Show older", () => attempt(outcome, async () => {
    const count = body.children.length;
    place.rows = count + PAGE;
    await refresh();
    body.children[count]?.querySelector("a")?.focus();
  }), { class: "quiet older" });

  async function refresh() {
    const wanted = place.rows;
    const { submissions, hasOlder } = await newestSubmissions(filter, wanted ?? PAGE);
    if (wanted !== place.rows) return;
    showRows(submissions);
    older.hidden = !hasOlder;
    list.hidden = !submissions.length;
    empty.hidden = submissions.length > 0;
  }

  await refresh();
  const element = html("div", { class: "history" }, list, empty, older, outcome);
  keepFresh(element, REFRESH_MS, refresh);
  return element;
}
