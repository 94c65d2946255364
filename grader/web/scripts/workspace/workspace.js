// The screen on which a problem is solved. It joins the reading pane, the draft and the run controls.

import { getProblem, getSubmission } from "../api.js";
import { createAssignmentBar } from "../assignments/bar.js";
import { addressOf } from "../base/address.js";
import { fill, html } from "../base/dom.js";
import { splitter } from "../base/splitter.js";
import { createDraft } from "./draft.js";
import { createRunControls } from "./run-controls.js";
import { createReadingPane } from "./reading.js";
import { Results } from "./results.js";

/** @import { Problem, Screen, Submission, Visit } from "../types.js" */

/**
 * A source that did not compile has no style, so it goes to the draft that it looks like.
 * @param {Submission} submission
 * @param {Problem} problem
 */
function styleOf({ source, report }, { function: name }) {
  return report?.style ?? (/\bmain\s*\(/.test(source) && !(name && source.includes(name)) ? "stdin" : "function");
}

/**
 * The code that solved an earlier problem, with this one's starter after it if it asks for another function.
 * @param {Submission} accepted
 * @param {Problem} problem
 */
function carriedOver(accepted, problem) {
  const fits = styleOf(accepted, problem) === "stdin" || accepted.source.includes(problem.function ?? "");
  return fits ? accepted.source : `${accepted.source.trimEnd()}\n\n${problem.starters.function}`;
}

/**
 * With ?from=ID, that submission's source replaces the draft; with ?start=ID, it is the first draft.
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function workspaceScreen(visit) {
  const { query } = visit;
  const [from, start] = [query.get("from"), query.get("start")];
  const [problem, earlier] = await Promise.all([
    getProblem(visit.id, query.get("assignment") ?? undefined),
    from ? getSubmission(from) : start ? getSubmission(start).catch(() => undefined) : undefined,
  ]);
  const [draft, bar] = await Promise.all([createDraft(visit, problem), createAssignmentBar(problem)]);
  visit.signal.throwIfAborted();
  if (earlier) {
    history.replaceState(history.state, "", addressOf("problems", problem.id, { assignment: problem.assignment }));
    const text = from ? earlier.source : carriedOver(earlier, problem);
    if (from || draft.isUntouched) draft.replace(text, styleOf(earlier, problem));
  }
  const writingPane = html("div", { class: "card writing" }, draft.toolbar, draft.host);
  const pane = createReadingPane(visit, problem, writingPane);
  const results = new Results(visit, problem, draft, pane);
  const runControls = createRunControls(visit, problem, {
    run: (input) => results.run(input),
    submit: () => results.submit(),
    keyHelp: draft.editor.keyHelp,
  });
  results.useInput = runControls.useInput;
  results.onSubmission = () => bar?.refresh().catch(() => {});
  results.restore();
  writingPane.append(runControls.element, pane.latest);
  const panes = html("div", { class: "panes" });
  fill(panes, pane.element, splitter(panes), writingPane);
  return { title: problem.title, element: bar ? html("div", { class: "assigned" }, bar.element, panes) : panes };
}
