// One submission: its report beside its source.

import { followSubmission, getProblem, getSubmission, rejudge } from "../api.js";
import { addressOf, revisit } from "../base/address.js";
import { fill, html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { moment } from "../base/format.js";
import { splitter } from "../base/splitter.js";
import { button } from "../base/widgets.js";
import { createEditor } from "../editor/editor.js";
import { marksOf } from "../results/findings.js";
import { createProgress } from "../results/progress.js";
import { reportView } from "../results/report.js";
import { followUpAddress } from "../workspace/guidance.js";

/** @import { Screen, Visit } from "../types.js" */

/**
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function submissionScreen({ session, id, signal }) {
  const submission = await getSubmission(id);
  const { assignment } = submission;
  const problem = await getProblem(submission.problem, assignment).catch(() => undefined);
  const title = `Submission #${submission.id}`;
  const host = html("div", { class: "editor" });
  const editor = await createEditor(host, { text: submission.source, label: "Submitted source", readOnly: true });

  const result = html("div");
  attempt(result, async () => {
    const progress = createProgress("Loading");
    fill(result, progress.element);
    const report = submission.report ?? (await followSubmission(submission.id, signal, progress.show)).report;
    if (!report) return undefined;
    editor.mark(marksOf(report));
    return reportView(report,
      { problem, goToLine: editor.goTo, addressOfNext: problem && ((next) => followUpAddress(problem, next)) });
  });

  const outcome = html("div", { class: "outcome" });
  const judgeAgain = () => attempt(outcome, () => rejudge({ submission: submission.id }).then(revisit));
  const editing = addressOf("problems", submission.problem, { assignment, from: String(submission.id) });
  const element = html("div", { class: "panes" });
  fill(element,
    html("div", { class: "card reading" },
      html("div", { class: "pane-heading" }, html("h1", {}, title),
        html("p", { class: "muted small" },
          html("a", { href: addressOf("problems", submission.problem, { assignment }) }, submission.problem),
          ` · ${submission.user} · ${moment(new Date(submission.submitted_at))}`)),
      html("div", { class: "pane-body", tabindex: 0 }, outcome, result)),
    splitter(element),
    html("div", { class: "card writing" },
      html("div", { class: "toolbar row" }, html("code", { class: "file-name" }, submission.name),
        html("div", { class: "row pushed" },
          session.owner && button("Rejudge", judgeAgain, { class: "slim" }),
          problem && html("a", { class: "button slim", href: editing }, "Open in the editor"))),
      host));
  return { title, element };
}
