// Everyone's best score on each problem.

import { getFile, getScoreboard } from "../api.js";
import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { attempt, download } from "../base/form.js";
import { counted } from "../base/format.js";
import { keepFresh, liveRows } from "../base/refresh.js";
import { button, column, emptyNotice, personName, table } from "../base/widgets.js";

/** @import { Progress, Screen, Standing, Visit } from "../types.js" */

const REFRESH_MS = 5000;

/** @param {Progress | undefined} progress */
function scoreCell(progress) {
  if (!progress?.attempts) return html("td");
  const { attempts, score, verdict, submission, failed } = progress;
  const tone = verdict === "AC" ? "good" : score || failed ? "warn" : "neutral";
  const title = failed ? "The grader failed on this; it has no score" : counted(attempts, "attempt");
  const badge = html("span", { class: `badge ${tone}`, title }, score ?? (failed ? "IE" : "…"));
  return html("td", {}, submission ? html("a", { href: addressOf("submissions", submission) }, badge) : badge);
}

/**
 * @param {Standing} standing
 * @param {string[]} problems
 * @param {string} viewer
 */
function row(standing, problems, viewer) {
  const progress = new Map(Object.entries(standing.problems));
  return html("tr", { "aria-current": standing.user === viewer && "true" },
    html("td", { class: "number muted" }, standing.rank),
    html("th", { scope: "row" }, personName(standing.user)),
    html("td", { class: "number" }, html("b", {}, standing.score)),
    html("td", { class: "number" }, standing.solved),
    problems.map((problem) => scoreCell(progress.get(problem))));
}

/** @param {string} viewer */
async function liveBoard(viewer) {
  const first = await getScoreboard();
  const headings = [
    column("Rank", "number"), column("User", "user"), column("Score", "number"), column("Solved", "number"),
    ...first.problems.map((id) => column(html("a", { href: addressOf("problems", id) }, id))),
  ];
  const body = html("tbody");
  const scores = table("Scores", headings, body);
  const empty = emptyNotice("No one has submitted yet.");
  const element = html("div", { class: "card scoreboard" }, scores, empty);
  const showRows = liveRows(body, (/** @type {Standing} */ { user }) => user,
    (standing) => row(standing, first.problems, viewer));

  /** @param {{rows: Standing[]}} board */
  function show({ rows }) {
    showRows(rows);
    scores.hidden = !rows.length;
    empty.hidden = rows.length > 0;
  }

  show(first);
  keepFresh(element, REFRESH_MS, () => getScoreboard().then(show));
  return element;
}

/**
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function scoreboardScreen({ session }) {
  const outcome = html("div", { class: "outcome" });
  const save = () => attempt(outcome, async () => download(await getFile("gradebook.csv"), "gradebook.csv"));
  const element = html("div", { class: "page wide" },
    html("div", { class: "heading row" }, html("h1", {}, "Scoreboard"),
      session.owner && button("Export the gradebook", save, { class: "pushed" }),
      session.feedback === "verdict" && !session.owner &&
        html("p", { class: "muted small pushed" }, "In an exam you see only your own scores.")),
    outcome,
    await liveBoard(session.user));
  return { title: "Scoreboard", element };
}
