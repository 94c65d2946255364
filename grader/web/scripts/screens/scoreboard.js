// Everyone's best score on each problem.

import { getScoreboard, GRADEBOOK } from "../api.js";
import { addressOf } from "../base/address.js";
import { fill, html } from "../base/dom.js";
import { counted } from "../base/format.js";
import { keepFresh } from "../base/refresh.js";
import { column, emptyNotice, table } from "../base/widgets.js";

/** @import { Progress, Screen, Standing, Visit } from "../types.js" */

const REFRESH_MS = 5000;

/** @param {Progress | undefined} progress */
function scoreCell(progress) {
  if (!progress?.attempts) return html("td");
  const { attempts, score, verdict, submission } = progress;
  const tone = verdict === "AC" ? "good" : score ? "warn" : "neutral";
  const badge = html("span", { class: `badge ${tone}`, title: counted(attempts, "attempt") }, score ?? "…");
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
    html("th", { scope: "row" }, standing.user),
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
  let shown = "";

  /** @param {{rows: Standing[]}} board */
  function show({ rows }) {
    // New rows would take the keyboard's focus, and a reader's selection, with them.
    if (JSON.stringify(rows) === shown || body.contains(document.activeElement)) return;
    shown = JSON.stringify(rows);
    fill(body, rows.map((standing) => row(standing, first.problems, viewer)));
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
  const element = html("div", { class: "page wide" },
    html("div", { class: "heading row" }, html("h1", {}, "Scoreboard"),
      session.owner && html("a", { class: "button pushed", href: GRADEBOOK, download: "gradebook.csv" },
        "Export the gradebook"),
      session.feedback === "verdict" && !session.owner &&
        html("p", { class: "muted small pushed" }, "In an exam you see only your own scores.")),
    await liveBoard(session.user));
  return { title: "Scoreboard", element };
}
