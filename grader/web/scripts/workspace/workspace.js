// The screen on which a problem is solved. It joins the reading pane, the draft and the launcher to the server.

import * as api from "../api.js";
import { addressOf } from "../base/address.js";
import { announce, fill, html } from "../base/dom.js";
import { verdictTitle } from "../base/format.js";
import { splitter } from "../base/splitter.js";
import { errorNotice } from "../base/widgets.js";
import { marksOf } from "../results/findings.js";
import { createProgress } from "../results/progress.js";
import { reportView } from "../results/report.js";
import { runTitle, runView } from "../results/run.js";
import { createDraft } from "./draft.js";
import { createLauncher } from "./launcher.js";
import { createReadingPane } from "./reading.js";

/** @import { Editor } from "../editor/editor.js" */
/** @import { Findings, Problem, Screen, Visit } from "../types.js" */

/**
 * @typedef {object} Workspace
 * @property {Visit} visit
 * @property {Problem} problem
 * @property {Editor} editor
 * @property {ReturnType<typeof createReadingPane>} pane
 */

/** @typedef {{view: HTMLElement, title: string, findings: Findings}} Result */

/**
 * Sends the editor's text off, and shows first the progress and then what came back.
 * @param {Workspace} workspace
 * @param {string} label
 * @param {(source: string, progress: ReturnType<typeof createProgress>) => Promise<Result>} send
 */
async function showResultOf({ visit, editor, pane }, label, send) {
  const source = editor.text();
  const progress = createProgress(label);
  pane.showResult(progress.element);
  announce(label);
  try {
    const { view, title, findings } = await send(source, progress);
    visit.signal.throwIfAborted();
    pane.showResult(view);
    announce(title);
    // After an edit the line numbers may be another text's.
    if (editor.text() === source) editor.mark(marksOf(findings));
  } catch (error) {
    if (!visit.signal.aborted) pane.showResult(errorNotice(error));
  }
}

/**
 * @param {Workspace} workspace
 * @param {string} input
 */
function run(workspace, input) {
  const { problem, editor } = workspace;
  return showResultOf(workspace, "Running", async (source) => {
    // The run stands without its explanation, and reports a bad input itself.
    const explaining = problem.can_explain ? api.explain(problem.id, input).catch(() => undefined) : undefined;
    const [findings, explanation] = await Promise.all([api.run(problem.id, source, input), explaining]);
    return { view: runView(findings, input, explanation, editor.goTo), title: runTitle(findings), findings };
  });
}

/**
 * @param {Workspace} workspace
 * @param {(text: string) => void} useInput
 */
function submit(workspace, useInput) {
  const { visit, problem, editor, pane } = workspace;
  return showResultOf(workspace, "Submitting", async (source, progress) => {
    const { id } = await api.submit(problem.id, source);
    const { report } = await api.followSubmission(id, visit.signal, progress.show);
    if (!report) throw new Error(`Submission #${id} ended without a report.`);
    if (report.verdict === "AC") pane.markSolved();
    const view = reportView(report, { goToLine: editor.goTo, useInput });
    return { view, title: verdictTitle(report.verdict), findings: report };
  });
}

/**
 * With ?from=ID, that submission's source replaces the draft.
 * @param {Visit} visit
 * @returns {Promise<Screen>}
 */
export async function workspaceScreen(visit) {
  const from = visit.query.get("from");
  const [problem, earlier] = await Promise.all([api.getProblem(visit.id), from ? api.getSubmission(from) : undefined]);
  const { elements, editor, replace } = await createDraft(visit, problem);
  visit.signal.throwIfAborted();
  if (earlier) {
    history.replaceState(null, "", addressOf("problems", problem.id));
    // A text area can undo only what was done to it while it was in the page.
    requestAnimationFrame(() => replace(earlier.source, earlier.report?.style));
  }
  const writingPane = html("div", { class: "card writing" }, elements);
  const pane = createReadingPane(visit.session.user, problem, writingPane);
  const workspace = { visit, problem, editor, pane };
  const launcher = createLauncher(visit, problem, {
    run: (input) => run(workspace, input),
    submit: () => submit(workspace, (text) => launcher.useInput(text)),
    keyHelp: editor.keyHelp,
  });
  writingPane.append(launcher.element);
  const element = html("div", { class: "panes" });
  fill(element, pane.element, splitter(element), writingPane);
  return { title: problem.title, element };
}
