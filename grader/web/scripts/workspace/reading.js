// The pane beside the editor: the statement, the latest result, guidance and past submissions.

import { getProblem } from "../api.js";
import { fill, html } from "../base/dom.js";
import { attempt } from "../base/form.js";
import { prose } from "../base/prose.js";
import { createTabs } from "../base/tabs.js";
import { button, difficultyBadge, emptyNotice } from "../base/widgets.js";
import { historyView } from "../results/history.js";
import { followUpsView, hintsView } from "./guidance.js";

/** @import { Problem } from "../types.js" */

/**
 * @param {string} user
 * @param {Problem} problem
 * @param {HTMLElement} writingPane  under this one on a narrow screen
 */
export function createReadingPane(user, problem, writingPane) {
  const solved = html("span", { class: "badge good", hidden: problem.progress.verdict !== "AC" }, "Solved");
  const result = html("div", {}, emptyNotice("Run your code on an input of your own, or submit it to be judged."));
  const followUps = html("div", {}, followUpsView(problem));
  const history = html("div");
  const loadHistory = () => attempt(history, () => historyView({ problem: problem.id, user }, false));
  const hasFollowUps = problem.follow_ups.length > 0 || problem.editorial_html;
  const tabs = createTabs("About this problem", [
    { id: "statement", label: "Statement", content: prose(problem.statement_html) },
    { id: "result", label: "Result", content: result },
    ...(problem.hints.length ? [{ id: "hints", label: "Hints", content: hintsView(problem.hints) }] : []),
    ...(hasFollowUps ? [{ id: "follow-ups", label: "Follow-ups", content: followUps }] : []),
    { id: "history", label: "History", content: history, onShow: loadHistory },
  ]);
  const element = html("div", { class: "card reading" },
    html("div", { class: "pane-heading row" }, html("h1", {}, problem.title),
      html("div", { class: "row pushed" }, solved, difficultyBadge(problem.difficulty),
        button("Editor ↓", () => writingPane.scrollIntoView(), { class: "slim to-editor" }))),
    tabs.element);
  return {
    element,
    /** @param {HTMLElement} view */
    showResult(view) {
      fill(result, view);
      tabs.show("result");
      result.parentElement?.scrollTo(0, 0);
      // On a phone the panes are stacked, and this one is above the buttons.
      scrollTo(0, 0);
    },
    /** Solving unlocks the editorial. If it cannot be had now, the next visit brings it. */
    markSolved() {
      solved.hidden = false;
      getProblem(problem.id).then((unlocked) => fill(followUps, followUpsView(unlocked)), () => {});
    },
  };
}
