// Where a submission is on its way to a verdict.

import { fill, html } from "../base/dom.js";
import { counted } from "../base/format.js";

/** @import { Submission } from "../types.js" */

/** @type {Record<string, {label: string, from: number, to: number} | undefined>} Each stage's share of the bar. */
const STAGES = {
  compiling: { label: "Compiling", from: 5, to: 15 },
  testing: { label: "Testing", from: 15, to: 80 },
  analysing: { label: "Analysing", from: 80, to: 100 },
};

/** @param {Submission | undefined} submission */
function describe(submission) {
  if (!submission) return { label: "Waiting for the server", detail: "Your submission is stored.", percent: 0 };
  const { state, ahead, progress } = submission;
  const stage = progress && STAGES[progress.stage];
  if (state === "queued") return { label: "Queued", detail: ahead ? `${ahead} ahead of yours` : "", percent: 2 };
  if (!stage) return { label: "Starting", detail: "", percent: 4 };
  return {
    label: stage.label,
    detail: progress.stage === "testing" && progress.total
      ? `${progress.done} of ${counted(progress.total, "test")}`
      : "",
    percent: stage.from + ((stage.to - stage.from) * progress.done) / (progress.total || 1),
  };
}

/** @param {string} firstLabel */
export function createProgress(firstLabel) {
  const heading = html("h2", {}, firstLabel);
  const bar = html("progress", { max: 100, value: 0, "aria-label": "Progress" });
  const note = html("p", { class: "muted small" });
  return {
    element: html("div", { class: "waiting" }, html("span", { class: "spinner" }), heading, bar, note),
    /** @param {Submission | undefined} submission  nothing while the server is away */
    show(submission) {
      const { label, detail, percent } = describe(submission);
      fill(heading, label);
      fill(note, detail);
      bar.value = percent;
    },
    showUnconfirmed() {
      fill(heading, "Waiting for the server");
      fill(note, "It has not said whether it stored your submission. The page keeps asking; it cannot count twice.");
    },
  };
}
