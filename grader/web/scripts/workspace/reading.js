// The pane beside the editor: the statement, the latest result, guidance and past submissions.

import { getProblem } from "../api.js";
import { fill, html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { prose } from "../base/prose.js";
import { createTabs } from "../base/tabs.js";
import { button, difficultyBadge, emptyNotice } from "../base/widgets.js";
import { historyView } from "../results/history.js";
import { storageKey } from "./draft.js";
import { followUpsView, hintsView } from "./guidance.js";

/** @import { Problem, Visit } from "../types.js" */

const isTyping = () => document.activeElement?.closest(".editor, textarea");

/**
 * @param {Visit} visit
 * @param {Problem} problem
 * @param {HTMLElement} writingPane  under this one on a narrow screen
 */
export function createReadingPane(visit, problem, writingPane) {
  const solved = html("span", { class: "badge good", hidden: problem.progress.verdict !== "AC" }, "Solved");
  const result = html("div", {}, emptyNotice("Run your code on an input of your own, or submit it to be judged."));
  const followUps = html("div", {}, followUpsView(problem));
  const history = html("div");
  const filter = { problem: problem.id, user: visit.session.user, assignment: problem.assignment };
  const loadHistory = () => attempt(history, () => historyView(filter, false, {}));
  const hints = hintsView(problem.hints, storageKey("hints", visit, problem));
  const hasFollowUps = problem.follow_ups.length > 0 || problem.editorial_html;
  const tabs = createTabs("About this problem", [
    { id: "statement", label: "Statement", content: prose(problem.statement_html) },
    { id: "result", label: "Result", content: result },
    ...(problem.hints.length ? [{ id: "hints", label: "Hints", content: hints }] : []),
    ...(hasFollowUps ? [{ id: "follow-ups", label: "Follow-ups", content: followUps }] : []),
    { id: "history", label: "History", content: history, onShow: loadHistory },
  ], visit.place);
  const element = html("div", { class: "card reading" },
    html("div", { class: "pane-heading row" }, html("h1", {}, problem.title),
      html("div", { class: "row pushed" }, solved, difficultyBadge(problem.difficulty),
        button("Editor ↓", () => writingPane.scrollIntoView(), { class: "slim to-editor" }))),
    tabs.element);
  // On a phone the panes are stacked, and the result is out of sight of someone who types.
  const latest = button("", () => {
    tabs.show("result");
    element.scrollIntoView();
  }, { class: "quiet to-result", hidden: true });
  return {
    element,
    latest,
    result,
    /** For the moment at which the user asks for a result, and no later one. */
    turnToResult() {
      tabs.show("result");
      if (!isTyping()) scrollTo(0, 0);
    },
    /** @type {(view: HTMLElement, title: string, isNew: boolean) => void} Moves neither the page nor the tab. */
    showResult(view, title, isNew) {
      const top = writingPane.getBoundingClientRect().top;
      fill(result, view);
      if (isTyping()) scrollBy(0, writingPane.getBoundingClientRect().top - top);
      result.parentElement?.scrollTo(0, 0);
      if (isNew) tabs.flag("result");
      fill(latest, `${title} ↑`);
      latest.hidden = false;
    },
    /** Solving unlocks the editorial. If it cannot be had now, the next visit brings it. */
    markSolved() {
      solved.hidden = false;
      getProblem(problem.id, problem.assignment).then((unlocked) => fill(followUps, followUpsView(unlocked)), () => {});
    },
  };
}
