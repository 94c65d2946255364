// Running and submitting, and the latest result of either, which outlasts a reload.

import * as api from "../api.js";
import { followLine } from "../base/diff.js";
import { announce, html } from "../base/dom.js";
import { verdictTitle } from "../base/format.js";
import { recallJson, remember } from "../base/storage.js";
import { button, errorNotice } from "../base/widgets.js";
import { marksOf } from "../results/findings.js";
import { createProgress } from "../results/progress.js";
import { reportView } from "../results/report.js";
import { runTitle, runView } from "../results/run.js";
import { storageKey } from "./draft.js";
import { followUpAddress, mistakeHintsView } from "./guidance.js";
import { createOutbox } from "./outbox.js";

/** @import { Explanation, Findings, Input, Problem, Run, Visit } from "../types.js" */
/** @typedef {{source: string, input: string, run: Run, explanation?: Explanation & {input: Input}}} KeptRun */
/** @typedef {{view: HTMLElement, title: string, findings: Findings, source: string}} Result */
/** @typedef {ReturnType<typeof createProgress>} ProgressView */

/** A run that is larger is not worth the room that drafts need. */
const MAX_KEPT_RUN_LENGTH = 100_000;

export class Results {
  /** The text that the result on show is about. */
  #source = "";
  #latestTurn = 0;
  /** @type {Map<string, number>} Submissions by their text. */
  #unjudged = new Map();
  /** @type {(text: string) => void} */
  useInput = () => {};
  /** After a submission is stored, and again when it is judged. */
  onSubmission = () => {};

  /**
   * @param {Visit} visit
   * @param {Problem} problem
   * @param {Awaited<ReturnType<typeof import("./draft.js").createDraft>>} draft
   * @param {ReturnType<typeof import("./reading.js").createReadingPane>} pane
   */
  constructor(visit, problem, { editor, host }, pane) {
    this.visit = visit;
    this.problem = problem;
    this.editor = editor;
    this.pane = pane;
    this.outbox = createOutbox(storageKey("outbox", visit, problem), problem);
    this.latestKey = storageKey("latest", visit, problem);
    host.addEventListener("edited", () => this.#renumber());
  }

  /** @param {number} line  of the text that was judged */
  #lineNow(line) {
    return followLine(this.#source, this.editor.text(), line);
  }

  /** @param {number} line */
  #goToLine = (line) => this.editor.goTo(this.#lineNow(line));

  #renumber() {
    for (const jump of this.pane.result.querySelectorAll("[data-line]")) {
      jump.textContent = `Go to line ${this.#lineNow(Number(jump.getAttribute("data-line")))}`;
    }
  }

  /**
   * Shows first the progress and then what came of it, unless something newer has been asked for.
   * @param {string} label
   * @param {boolean} isAsked  by the user, just now
   * @param {(progress: ProgressView) => Promise<Result>} obtain
   */
  async #show(label, isAsked, obtain) {
    const turn = ++this.#latestTurn;
    const isWanted = () => turn === this.#latestTurn && !this.visit.signal.aborted;
    const progress = createProgress(label);
    if (isAsked) this.pane.turnToResult();
    this.pane.showResult(progress.element, label, false);
    if (isAsked) announce(label);
    try {
      const { view, title, findings, source } = await obtain(progress);
      if (!isWanted()) return;
      this.#source = source;
      this.pane.showResult(view, title, isAsked);
      this.#renumber();
      if (isAsked) announce(title);
      if (this.editor.text() === source) this.editor.mark(marksOf(findings));
    } catch (error) {
      if (isWanted()) this.pane.showResult(errorNotice(error), "It failed", isAsked);
    }
  }

  /** @param {KeptRun} kept */
  #resultOfRun({ source, input, run, explanation }) {
    const view = runView(run, input, explanation, { problem: this.problem, goToLine: this.#goToLine });
    return { view, title: runTitle(run), findings: run, source };
  }

  /**
   * @param {number} id
   * @param {ProgressView} progress
   */
  async #resultOfSubmission(id, progress) {
    const { visit, problem } = this;
    const submission = await api.followSubmission(id, visit.signal, progress.show);
    const { report, source } = submission;
    if (!report) throw new Error(`Submission #${id} ended without a report.`);
    if (report.verdict === "AC") {
      problem.progress = { ...problem.progress, verdict: "AC", submission: id };
      this.pane.markSolved();
    }
    this.onSubmission();
    const view = reportView(report, {
      problem,
      goToLine: this.#goToLine,
      useInput: (text) => this.useInput(text),
      addressOfNext: (next) => followUpAddress(problem, next),
      hints: mistakeHintsView(submission, storageKey("mistake-hints", visit, problem)),
    });
    return { view, title: verdictTitle(report.verdict), findings: report, source };
  }

  /** @param {string} input */
  run(input) {
    const { problem } = this;
    const source = this.editor.text();
    return this.#show("Running", true, async () => {
      // The run stands without its explanation, and reports a bad input itself.
      const explaining = problem.can_explain ? api.explain(problem, input).catch(() => undefined) : undefined;
      const [run, explanation] = await Promise.all([api.run(problem, source, input), explaining]);
      const kept = { source, input, run, explanation };
      const json = JSON.stringify(kept);
      remember(this.latestKey, json.length <= MAX_KEPT_RUN_LENGTH ? json : "null");
      return this.#resultOfRun(kept);
    });
  }

  /**
   * Resolves once the submission is stored or refused. A text that is still being judged is not sent again.
   * @returns {Promise<void>}
   */
  submit(source = this.editor.text()) {
    return new Promise((resolve) => this.#show("Submitting", true, async (progress) => {
      const id = this.#unjudged.get(source) ??
        await this.outbox.send(source, progress.showUnconfirmed).finally(resolve);
      resolve();
      this.#unjudged.set(source, id);
      remember(this.latestKey, JSON.stringify(id));
      this.onSubmission();
      return this.#resultOfSubmission(id, progress).finally(() => this.#unjudged.delete(source));
    }));
  }

  restore() {
    /** @type {KeptRun | number | null} */
    const latest = recallJson(this.latestKey);
    const unconfirmed = this.outbox.pendingSource();
    if (unconfirmed !== undefined) {
      this.pane.turnToResult();
      this.pane.showResult(html("div", { class: "stack" },
        html("p", { class: "notice warn" }, "The server has not said whether it stored your last submission. ",
          "Sending it again cannot make it count twice."),
        html("div", {}, button("Send it again", () => this.submit(unconfirmed), { class: "primary" }))),
      "Not confirmed", false);
    } else if (latest) {
      this.#show("Loading", false, async (progress) =>
        (typeof latest === "number" ? this.#resultOfSubmission(latest, progress) : this.#resultOfRun(latest)));
    }
  }
}
