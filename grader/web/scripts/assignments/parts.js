// What the screens of an assignment share: its clock, its rules in words, and how work is shown.

import { announce, fill, html } from "../base/dom.js";
import { clock, counted, moment } from "../base/format.js";

/** @import { Assignment, Phase, Work } from "../types.js" */

export const REFRESH_MS = 5000;
const TICK_MS = 500;
const WARNING_MS = 5 * 60 * 1000;

/** @type {Record<Phase, [string, string]>} */
const PHASES = {
  upcoming: ["Not open yet", "neutral"], ready: ["Not started", "neutral"], running: ["Under way", "accent"],
  over: ["Ended", "neutral"],
};

/** @param {Phase} phase */
export const phaseBadge = (phase) => html("span", { class: `badge ${PHASES[phase][1]}` }, PHASES[phase][0]);

/** @param {number} ms */
export const when = (ms) => moment(new Date(ms));

/** Counts down by the server's clock, whatever this machine's says. */
export function createCountdown() {
  const element = html("span", { class: "countdown", role: "timer" });
  let offsetMs = 0;
  /** @type {number | undefined} */
  let endsAt;
  let said = "";
  const now = () => Date.now() + offsetMs;

  function tick() {
    element.hidden = endsAt === undefined;
    if (endsAt === undefined) return;
    const leftMs = endsAt - now();
    const warning = leftMs <= 0 ? "Time is up" : leftMs < WARNING_MS ? "Less than five minutes are left" : "";
    fill(element, leftMs > 0 ? [html("b", {}, clock(leftMs)), " left"] : html("b", {}, warning));
    element.classList.toggle("bad", warning !== "");
    if (warning && warning !== said) announce(warning);
    said = warning;
  }

  const timer = setInterval(() => (element.isConnected ? tick() : clearInterval(timer)), TICK_MS);
  return {
    element,
    now,
    /** @param {Assignment} assignment */
    follow(assignment) {
      offsetMs = assignment.now - Date.now();
      endsAt = ["running", "over"].includes(assignment.phase) ? assignment.ends_at : undefined;
      tick();
    },
  };
}

/** @param {Assignment["rules"]} rules */
function codeRules({ std, warnings, banned = [], leaks }) {
  return [
    std && `It is compiled as ${std}.`, warnings === "error" && "Warnings are errors.",
    banned.length > 0 && `It may not use ${banned.join(", ")}.`, leaks === "fail" && "It must free all its memory.",
  ].filter(Boolean).join(" ");
}

/** @param {Assignment} assignment */
export function rulesView(assignment) {
  const { minutes, attempts, seconds_between_attempts: pause, late_percent_per_day: penalty } = assignment;
  const { opens_at: opens, due_at: due, closes_at: closes } = assignment;
  const limit = attempts ? `${attempts} for each problem` : "As many as you like";
  const rules = {
    Problems: `${assignment.problem_count}, for ${counted(assignment.max_points, "point")}. In C.`,
    Time: minutes && `${counted(minutes, "minute")} from Start${closes ? ", or until it closes" : ""}. No pauses.`,
    Opens: opens && when(opens),
    Due: due && `${when(due)}${penalty ? `. Each day begun after that costs ${penalty}%.` : ""}`,
    Closes: closes && when(closes),
    Attempts: `${limit}${pause ? `, ${counted(pause, "second")} apart` : ""}. The best counts; runs are free.`,
    Feedback: assignment.feedback === "verdict" && !assignment.released
      ? "Verdicts and scores. The tests stay hidden."
      : "Full reports, with the input that fails.",
    Code: codeRules(assignment.rules),
  };
  return html("dl", { class: "rules" }, Object.entries(rules).map(([name, text]) =>
    text ? html("div", {}, html("dt", {}, name), html("dd", {}, text)) : undefined));
}

/**
 * @param {Assignment} assignment
 * @param {Work} work
 */
export function attemptsUsed({ attempts: allowed }, { attempts }) {
  return allowed ? `${Math.max(0, allowed - attempts)} of ${counted(allowed, "attempt")} left`
    : counted(attempts, "attempt");
}

/** @param {Work} work */
export function pointsBadge({ attempts, points, verdict, waiting, overridden, late }) {
  if (!attempts && !overridden) return undefined;
  const tone = verdict === "AC" ? "good" : points > 0 ? "warn" : "neutral";
  const notes = [waiting && "waiting", overridden && "overridden", late && "late"].filter(Boolean).join(", ");
  return html("span", { class: "earned" },
    html("span", { class: `badge ${tone}` }, verdict || overridden ? points : "…"),
    notes && html("span", { class: "muted small" }, notes));
}
