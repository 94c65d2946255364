// Everyone's best score on each problem.

import { getScoreboard, GRADEBOOK } from "../api.js";
import { addressOf } from "../base/address.js";
import { html } from "../base/dom.js";
import { counted } from "../base/format.js";
import { column, emptyNotice, table } from "../base/widgets.js";

/** @import { Progress, Screen, Standing, Visit } from "../types.js" */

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

/**
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function scoreboardScreen({ session }) {
  const { problems, rows } = await getScoreboard();
  const headings = [
    column("Rank", "number"), column("User", "user"), column("Score", "number"), column("Solved", "number"),
    ...problems.map((id) => column(html("a", { href: addressOf("problems", id) }, id))),
  ];
  const body = html("tbody", {}, rows.map((standing) => row(standing, problems, session.user)));
  const element = html("div", { class: "page wide" },
    html("div", { class: "heading row" }, html("h1", {}, "Scoreboard"),
      session.owner && html("a", { class: "button pushed", href: GRADEBOOK, download: "gradebook.csv" },
        "Export the gradebook"),
      session.feedback === "verdict" && !session.owner &&
        html("p", { class: "muted small pushed" }, "In an exam you see only your own scores.")),
    html("div", { class: "card scoreboard" },
      rows.length ? table("Scores", headings, body) : emptyNotice("No one has submitted yet.")));
  return { title: "Scoreboard", element };
}
